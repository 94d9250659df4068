/** The buttons and dialogs that make new objects, on whichever screen they appear. */
package dev.loadstone.app.ui.creation;
