package dev.loadstone.abap.query;

import dev.loadstone.data.row.Row;
import java.util.List;

/** The rows of an internal table, as the value of a parameter. They are not copies, so it is compared by identity. */
public final class HostRows {
    private final List<Row> rows;

    public HostRows(List<Row> rows) {
        this.rows = rows;
    }

    public List<Row> rows() {
        return rows;
    }
}
