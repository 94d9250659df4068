/** Deltas of a table by its delta field: which rows are new or changed since the last one. */
package dev.loadstone.data.source.table.delta;
