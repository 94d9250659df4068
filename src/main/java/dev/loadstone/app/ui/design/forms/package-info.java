/** The forms for connections, libraries, sources, stores and DTPs, and the pieces that they share. */
package dev.loadstone.app.ui.design.forms;
