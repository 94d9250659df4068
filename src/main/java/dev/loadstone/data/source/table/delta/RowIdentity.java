package dev.loadstone.data.source.table.delta;

import java.util.List;

/**
 * The columns by which a table's rows are recognized for good.
 *
 * @param key empty if the table has none
 * @param version the key and the stamp if the key is unique, or else all columns that are read
 * @param isUnique whether the database keeps the key unique; a source's {@code key} only gives an order
 */
record RowIdentity(List<String> key, List<String> version, boolean isUnique) {}
