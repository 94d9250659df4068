package dev.loadstone.data.source.table.query;

import dev.loadstone.data.row.RowType;
import java.util.List;
import java.util.Set;

/**
 * What to read from a table.
 *
 * @param type of the rows that are made
 * @param order terms for ORDER BY, in which the table is {@code t}; may be empty
 * @param probe further columns, read as text
 */
public record TableQuery(
        String table, RowType type, List<ColumnValue> values, SqlFragment where, List<String> order, Probe probe) {

    /**
     * What a delta must know about each row besides its fields.
     *
     * @param ofEveryRow the names of the columns that are looked at in all rows
     * @param needed the rows whose other columns are looked at
     * @param flags conditions that are tested for each row
     */
    public record Probe(
            List<SourceColumn> columns, Set<String> ofEveryRow, SqlFragment needed, List<SqlFragment> flags) {
        public static final Probe NONE = new Probe(List.of(), Set.of(), SqlFragment.ALWAYS, List.of());
    }

    /** The flags as the bits of one column of the select list. */
    SqlFragment flagColumn() {
        SqlFragment sum = SqlFragment.of("0");
        for (int place = 0; place < probe.flags().size(); place++) {
            sum = sum.then(" + CASE WHEN ")
                    .then(probe.flags().get(place))
                    .then(" THEN " + (1 << place) + " ELSE 0 END");
        }
        return sum;
    }

    /** From FROM on. */
    SqlFragment tail() {
        return SqlFragment.of(" FROM " + table + " t WHERE ")
                .then(where)
                .then(order.isEmpty() ? "" : " ORDER BY " + String.join(", ", order));
    }
}
