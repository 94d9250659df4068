package dev.loadstone.engine;

import dev.loadstone.model.Field;
import dev.loadstone.model.FieldType;
import dev.loadstone.row.Row;
import dev.loadstone.row.RowType;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** A routine can leave blanks in a date, time or numc, as {@code date = space} does. They mean no value. */
final class BlankValues {
    private final int[] slots;
    private final Row initial;

    BlankValues(List<Field> fields) {
        Set<FieldType.Kind> madeOfDigits = Set.of(FieldType.Kind.DATE, FieldType.Kind.TIME, FieldType.Kind.NUMC);
        slots = IntStream.range(0, fields.size())
                .filter(slot -> madeOfDigits.contains(fields.get(slot).type().kind()))
                .toArray();
        initial = RowType.of(fields).newRow();
    }

    void makeInitial(Row row) {
        for (int slot : slots) {
            if (row.text(slot).isBlank()) {
                row.setText(slot, initial.text(slot));
            }
        }
    }
}
