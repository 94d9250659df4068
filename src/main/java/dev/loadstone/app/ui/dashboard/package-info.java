/** The screens for managers: overview, trends, costs and the comparison of two requests. */
package dev.loadstone.app.ui.dashboard;
