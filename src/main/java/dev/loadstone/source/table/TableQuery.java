package dev.loadstone.source.table;

import dev.loadstone.row.RowType;
import java.util.List;

/**
 * What to read from a table.
 *
 * @param type of the rows that are made
 * @param order quoted columns; may be empty
 * @param probe further columns, read as text
 */
record TableQuery(
        String table, RowType type, List<ColumnValue> values, Fragment where, List<String> order, Probe probe) {

    /**
     * What a delta must know about each row besides its fields.
     *
     * @param flag a condition that is tested for each row
     * @param needed the rows whose columns are looked at
     */
    record Probe(List<Column> columns, Fragment flag, Fragment needed) {
        static final Probe NONE = new Probe(List.of(), Fragment.ALWAYS, Fragment.ALWAYS);
    }

    /** The flag as a column of the select list. */
    Fragment flagColumn() {
        return Fragment.of("CASE WHEN ").then(probe.flag()).then(" THEN 1 ELSE 0 END");
    }

    /** From FROM on. */
    Fragment tail() {
        return Fragment.of(" FROM " + table + " t WHERE ")
                .then(where)
                .then(order.isEmpty() ? "" : " ORDER BY t." + String.join(", t.", order));
    }
}
