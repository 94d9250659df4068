package dev.loadstone.data.row;

import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;

/** Changes the sign of some numbers of a row, as a before image has them. */
public final class Negation {
    private final int[] slots;

    /** Of the named fields, those that are numbers. */
    public Negation(List<Field> fields, Collection<Name> names) {
        slots = IntStream.range(0, fields.size())
                .filter(slot -> fields.get(slot).type().isNumber()
                        && names.contains(fields.get(slot).name()))
                .toArray();
    }

    /** The least whole number stays as it is, so applying this twice always restores the row. */
    public Row apply(Row row) {
        for (int slot : slots) {
            switch (row.storage(slot)) {
                case INT32 -> row.setInt32(slot, -row.int32(slot));
                case INT64 -> row.setInt64(slot, -row.int64(slot));
                // Subtracting from zero gives no negative zero.
                case FLOAT64 -> row.setFloat64(slot, 0.0 - row.float64(slot));
                case DECIMAL -> row.setDecimal(slot, row.decimal(slot).negate());
                case TEXT, OBJECT -> throw new IllegalArgumentException("Slot " + slot + " holds no number");
            }
        }
        return row;
    }

    /** The first slot whose number has no negation in its type, or -1. */
    public int overflowingSlot(Row row) {
        for (int slot : slots) {
            boolean least = switch (row.storage(slot)) {
                case INT32 -> row.int32(slot) == Integer.MIN_VALUE;
                case INT64 -> row.int64(slot) == Long.MIN_VALUE;
                case FLOAT64, DECIMAL, TEXT, OBJECT -> false;
            };
            if (least) {
                return slot;
            }
        }
        return -1;
    }
}
