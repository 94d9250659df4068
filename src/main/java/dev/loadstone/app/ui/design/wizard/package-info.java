/** From a file or table to a first load: previews it, and proposes a source, store, transformation and DTP. */
package dev.loadstone.app.ui.design.wizard;
