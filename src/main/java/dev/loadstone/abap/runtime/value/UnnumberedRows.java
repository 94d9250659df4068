package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.type.TableType;
import dev.loadstone.data.row.Row;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** A package without RECORD, as SAP's exits have it. A row that stays in its table gets its RECORD back afterwards. */
final class UnnumberedRows {
    private final IdentityHashMap<Row, Row> originals = new IdentityHashMap<>();

    Table of(List<Row> given, TableType type) {
        Table table = Table.of(type);
        List<Row> rows = new ArrayList<>(given.size());
        for (Row original : given) {
            Row row = filled(table.newLine(), original);
            originals.put(row, original);
            rows.add(row);
        }
        table.adopt(rows);
        return table;
    }

    /** A new row gets the prototype's RECORD. */
    List<Row> numbered(List<Row> rows, Row prototype) {
        List<Row> numbered = new ArrayList<>(rows.size());
        for (Row row : rows) {
            numbered.add(filled(originals.getOrDefault(row, prototype).copy(), row));
        }
        return numbered;
    }

    private static Row filled(Row target, Row source) {
        for (int slot = Math.min(target.size(), source.size()) - 1; slot >= 0; slot--) {
            target.take(slot, source, slot);
        }
        return target;
    }
}
