/** The names, locks, partitions, indexes and publications of a store's tables. */
package dev.loadstone.data.store.table;
