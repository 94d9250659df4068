package dev.loadstone.abap.runtime.select;

import dev.loadstone.abap.runtime.value.Run;
import dev.loadstone.abap.runtime.value.Table;
import dev.loadstone.data.row.Row;
import java.util.List;

/** The result of a SELECT with PACKAGE SIZE, a portion at a time. */
public final class Portions {
    private Table portion;
    private final List<Row> rows;
    private final int size;
    private int given;

    private Portions(Table result, int size) {
        portion = Table.of(result.type());
        rows = result.rows();
        this.size = size == 0 ? rows.size() : size;
    }

    public static Portions of(Table result, int size) {
        return new Portions(result, SqlValues.count(size));
    }

    public boolean next(Run run) {
        int from = given;
        given += Math.min(size, rows.size() - given);
        // A new table each time: replacing rows would mark them, and they belong to a buffer.
        portion = Table.of(portion.type());
        portion.adopt(rows.subList(from, given));
        report(run);
        return given > from;
    }

    public Table current() {
        return portion;
    }

    public void report(Run run) {
        Selects.report(run, given);
    }
}
