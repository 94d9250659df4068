package dev.loadstone.engine.lookup;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Copies some slots of a row to a row of another type. */
final class Projection {
    private final RowType target;
    private final int[] slots;
    private final boolean identity;

    /** One source slot per field of the target. */
    Projection(int sourceWidth, int[] slots, RowType target) {
        this(slots, target, Arrays.equals(slots, IntStream.range(0, sourceWidth).toArray()));
    }

    private Projection(int[] slots, RowType target, boolean identity) {
        this.target = target;
        this.slots = slots.clone();
        this.identity = identity;
    }

    /** One that never gives back its source. */
    static Projection copying(int[] slots, RowType target) {
        return new Projection(slots, target, false);
    }

    /** A row that can be kept: a new one, or the source if it has the target's shape. */
    Row apply(Row source) {
        return identity ? source : into(target.newRow(), source);
    }

    /** As {@link #apply}, but fills the given row in place of a new one. */
    Row into(Row row, Row source) {
        if (identity) {
            return source;
        }
        for (int slot = 0; slot < slots.length; slot++) {
            row.take(slot, source, slots[slot]);
        }
        return row;
    }
}
