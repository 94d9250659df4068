package dev.loadstone.abap.runtime.select;

import dev.loadstone.abap.runtime.value.Table;
import dev.loadstone.data.row.Row;
import java.util.ArrayList;
import java.util.List;

/** Gathers the entries of a FOR ALL ENTRIES, or the lines for an INTO TABLE. It lets go of them when they are used. */
public final class SelectedRows {
    private List<Row> rows = new ArrayList<>();

    private SelectedRows() {}

    public static SelectedRows empty() {
        return new SelectedRows();
    }

    public void add(Row row) {
        rows.add(row);
    }

    public void addCopy(Row row) {
        rows.add(row.copy());
    }

    public void replace(Table table) {
        table.adopt(drain());
    }

    public void appendTo(Table table) {
        List<Row> block = drain();
        block.forEach(table::addUnique);
        table.endBlock(block.size());
    }

    List<Row> drain() {
        List<Row> all = rows;
        rows = new ArrayList<>();
        return all;
    }
}
