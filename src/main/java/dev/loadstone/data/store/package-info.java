/** A store's tables and view: how they are made and changed, written, published, rolled back and read. */
package dev.loadstone.data.store;
