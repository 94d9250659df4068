package dev.loadstone.abap.runtime.value;

import dev.loadstone.data.row.Row;
import java.util.BitSet;

/**
 * Counts the writes to some slots of all rows of one class. A field symbol does not know the table of its row, so this
 * is how an index learns that one of its keys may have changed.
 */
final class WriteCounter {
    private final Class<?> rowClass;
    private final BitSet slots;
    private long changes;

    WriteCounter(Class<?> rowClass, BitSet slots) {
        this.rowClass = rowClass;
        this.slots = slots;
    }

    boolean covers(Class<?> otherClass, BitSet otherSlots) {
        return rowClass == otherClass && slots.equals(otherSlots);
    }

    long changes() {
        return changes;
    }

    void changed(Row row, int slot) {
        if (row.getClass() == rowClass && slots.get(slot)) {
            changes++;
        }
    }

    void overwriting(Row target, Row source) {
        if (target.getClass() != rowClass) {
            return;
        }
        for (int slot = slots.nextSetBit(0); slot >= 0; slot = slots.nextSetBit(slot + 1)) {
            if (!target.get(slot).equals(source.get(slot))) {
                changes++;
                return;
            }
        }
    }
}
