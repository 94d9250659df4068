package dev.loadstone.engine.lookup;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowKey;

/** Finds keys in {@link RowsByKey} for one thread. While they come in their own order, it looks next door first. */
final class KeyFinder {
    private final RowKey key;
    private int last;
    private boolean inOrder;

    /** The key is that of the probes. */
    KeyFinder(RowKey key) {
        this.key = key;
    }

    int placeOf(RowsByKey rows, Row probe) {
        if (inOrder) {
            if (rows.isAt(last + 1, probe, key)) {
                return ++last;
            } else if (rows.isAt(last, probe, key)) {
                return last;
            }
        }
        int place = rows.find(probe, key);
        if (place != RowsByKey.UNKNOWN) {
            inOrder = place == last || place == last + 1;
            last = place;
        }
        return place;
    }
}
