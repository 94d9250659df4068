/** The addresses of screens, so that screens link to each other without depending on each other. */
package dev.loadstone.app.ui.paths;
