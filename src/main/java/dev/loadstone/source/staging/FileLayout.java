package dev.loadstone.source.staging;

import dev.loadstone.model.Field;
import dev.loadstone.model.FieldType;
import dev.loadstone.model.InvalidValue;
import dev.loadstone.model.Values;
import dev.loadstone.row.Row;
import dev.loadstone.row.RowType;
import dev.loadstone.source.RowCollector;
import dev.loadstone.sql.RowDecoder;
import java.util.List;

/** Reads the tuples of a staged file into rows of the source's present fields, which may have changed since. */
final class FileLayout {
    private final RowType type;
    private final List<Field> staged;
    private final RowDecoder decoder;
    private final boolean unchanged;
    /** Per staged field: its slot today, or -1. */
    private final int[] slots;

    FileLayout(RowType type, List<Field> originFields, List<Field> staged) {
        this.type = type;
        this.staged = staged;
        unchanged = originFields.containsAll(staged);
        decoder = new RowDecoder(unchanged ? type : RowType.of(staged), staged);
        slots = staged.stream()
                .mapToInt(field -> Field.indexOf(originFields, field.name()) < 0 ? -1 : type.slotOf(field.name()))
                .toArray();
    }

    Row read(byte[] tuples, int at, RowCollector collector) {
        Row decoded = decoder.decode(tuples, at);
        if (unchanged) {
            return decoded;
        }
        Row row = type.newRow();
        for (int column = 0; column < slots.length; column++) {
            int slot = slots[column];
            if (slot >= 0) {
                try {
                    FieldType today = type.fields().get(slot).type();
                    row.set(slot, convert(staged.get(column).type(), today, decoded.get(column)));
                } catch (InvalidValue invalid) {
                    collector.misfit(slot, invalid);
                }
            }
        }
        return row;
    }

    /** Unlike a rule, this never rounds. */
    private static Object convert(FieldType from, FieldType to, Object value) {
        if (from.equals(to)) {
            return value;
        }
        return Values.parse(to, from.isNumber() ? Values.format(from, value) : (String) value);
    }
}
