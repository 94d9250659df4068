/** The advisor's findings for a DTP, and trying its settings. */
package dev.loadstone.app.ui.tuning;
