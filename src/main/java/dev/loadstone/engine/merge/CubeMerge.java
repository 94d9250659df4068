package dev.loadstone.engine.merge;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowIndex;
import dev.loadstone.data.row.RowKey;
import dev.loadstone.data.row.RowType;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Storage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** Adds up a package's rows of equal keys in the first of them. A cube's readers sum by key in any case. */
public final class CubeMerge implements KeyMerge {
    private final RowKey key;
    private final RowSums sums;
    private final boolean exact;

    public CubeMerge(StoreDefinition cube) {
        List<Field> fields = cube.fields();
        key = RowType.ofPackage(fields).key(cube.key());
        sums = new RowSums(fields, slot -> !cube.key().contains(fields.get(slot).name()));
        exact = fields.stream()
                .noneMatch(field ->
                        !cube.key().contains(field.name()) && field.type().storage() == Storage.FLOAT64);
    }

    /** For rows that are about to be stored. Floats round at each addition, so their sum would show the package size. */
    public List<Row> merge(List<Row> rows) {
        return exact ? merge(rows, (kept, absorbed) -> {}) : rows;
    }

    @Override
    public List<Row> merge(List<Row> rows, BiConsumer<Row, Row> listener) {
        RowIndex firstOfKey = new RowIndex(key, rows.size());
        List<Row> merged = new ArrayList<>();
        for (Row row : rows) {
            Row first = firstOfKey.putIfAbsent(row);
            // A sum that does not fit stays two rows, as it would with smaller packages.
            if (first != null && sums.add(first, row)) {
                listener.accept(first, row);
            } else {
                merged.add(row);
            }
        }
        return merged;
    }
}
