package dev.loadstone.engine.steps;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** A routine can leave blanks in a date, time or numc, as {@code date = space} does. They mean no value. */
public final class BlankValues {
    private final int[] slots;
    private final Row initial;

    public BlankValues(List<Field> fields) {
        Set<FieldType.Kind> madeOfDigits = Set.of(FieldType.Kind.DATE, FieldType.Kind.TIME, FieldType.Kind.NUMC);
        slots = IntStream.range(0, fields.size())
                .filter(slot -> madeOfDigits.contains(fields.get(slot).type().kind()))
                .toArray();
        initial = RowType.of(fields).newRow();
    }

    public void makeInitial(Row row) {
        for (int slot : slots) {
            if (row.text(slot).isBlank()) {
                row.setText(slot, initial.text(slot));
            }
        }
    }
}
