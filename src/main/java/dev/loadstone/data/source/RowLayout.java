package dev.loadstone.data.source;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.data.sql.RowDecoder;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Values;
import java.util.List;

/** Reads tuples of other fields into a package's rows: those of a file that is older than its source, or of a member. */
public final class RowLayout {
    private final RowType type;
    private final List<Field> columns;
    private final RowDecoder decoder;
    private final boolean direct;
    /** Per column: its slot in the package, or -1. */
    private final int[] slots;

    /** Of the package's fields, only the wanted ones are filled. */
    public RowLayout(RowType type, List<Field> wanted, List<Field> columns) {
        this.type = type;
        this.columns = columns;
        direct = wanted.containsAll(columns);
        decoder = new RowDecoder(direct ? type : RowType.of(columns), columns);
        slots = columns.stream()
                .mapToInt(field -> Field.indexOf(wanted, field.name()) < 0 ? -1 : type.slotOf(field.name()))
                .toArray();
    }

    public RowDecoder decoder() {
        return decoder;
    }

    /** The package's row for one that the decoder made. Unlike a rule, this never rounds. */
    public Row convert(Row decoded, PackageBuilder collector) {
        if (direct) {
            return decoded;
        }
        Row row = type.newRow();
        for (int column = 0; column < slots.length; column++) {
            int slot = slots[column];
            if (slot < 0) {
                continue;
            }
            FieldType from = columns.get(column).type();
            FieldType to = type.fields().get(slot).type();
            if (from.equals(to)) {
                row.take(slot, decoded, column);
            } else {
                try {
                    Object value = decoded.get(column);
                    row.set(slot, Values.parse(to, from.isNumber() ? Values.format(from, value) : (String) value));
                } catch (InvalidValue invalid) {
                    collector.misfit(slot, invalid);
                }
            }
        }
        return row;
    }
}
