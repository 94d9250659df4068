package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.type.Structure;
import dev.loadstone.data.row.Row;

/**
 * Ties a structure to the data object whose bytes it shows. Generated code reads and writes a row's fields directly, so
 * {@link RowStatus} has the row filled anew whenever a field symbol reaches it, and passes each write on.
 */
final class CastRow {
    private final Run run;
    private final Cell base;
    private final Row row;
    private final int offset;
    private final Structure type;

    private CastRow(Run run, Cell base, Row row, int offset, Structure type) {
        this.run = run;
        this.base = base;
        this.row = row;
        this.offset = offset;
        this.type = type;
    }

    static void tie(Run run, Cell base, Row row, int offset, Structure type) {
        row.standing = new CastRow(run, base, row, offset, type);
        int[] offsets = MemoryImage.offsetsIn(type);
        for (int slot = 0; slot < type.size(); slot++) {
            if (type.typeAt(slot) instanceof Structure nested) {
                tie(run, base, (Row) row.object(slot), offset + offsets[slot], nested);
            }
        }
    }

    /** False if the data object is gone. */
    boolean refresh() {
        boolean present = base.isBound();
        if (present) {
            new MemoryImage(base).readInto(row, offset, type);
        }
        return present;
    }

    void written(int slot) {
        Casts.write(run, base, offset + MemoryImage.offsetsIn(type)[slot], row.get(slot), type.typeAt(slot));
    }

    void overwrite(Row values) {
        Casts.write(run, base, offset, values, type);
    }
}
