package dev.loadstone.engine.lookup;

import dev.loadstone.data.row.Row;

/** A condition of a query, tested in memory on rows that hold no NULL. */
@FunctionalInterface
interface RowTest {
    boolean passes(Row row, Row parameters);
}
