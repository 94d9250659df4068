/** Reads a store's rows, its change log and what was published to it. */
package dev.loadstone.data.store.read;
