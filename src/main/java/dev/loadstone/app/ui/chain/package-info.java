/** The screens of chains: their readiness, and each run as a live graph and a Gantt chart. */
package dev.loadstone.app.ui.chain;
