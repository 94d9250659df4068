/** Rolls publications back, and deletes rows. */
package dev.loadstone.data.store.undo;
