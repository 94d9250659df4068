package dev.loadstone.data.row;

import org.jspecify.annotations.Nullable;

/** A hash table of rows, one per key, with no object per entry. Many threads may read it once it is filled. */
public final class RowIndex {
    private final RowKey key;
    private @Nullable Row[] rows;
    private int[] hashes;
    private int size;

    public RowIndex(RowKey key, int expectedRows) {
        this.key = key;
        int capacity = Integer.highestOneBit(Math.max(4, expectedRows) * 2 - 1) * 2;
        rows = new Row[capacity];
        hashes = new int[capacity];
    }

    /** Adds the row, unless one with its key is there: then it returns that one. */
    public @Nullable Row putIfAbsent(Row row) {
        int hash = key.hash(row);
        int place = placeOf(row, key, hash);
        Row present = rows[place];
        if (present == null) {
            rows[place] = row;
            hashes[place] = hash;
            if (++size * 2 > rows.length) {
                grow();
            }
        }
        return present;
    }

    public @Nullable Row find(Row probe, RowKey probeKey) {
        return rows[placeOf(probe, probeKey, probeKey.hash(probe))];
    }

    public int size() {
        return size;
    }

    private int placeOf(Row probe, RowKey probeKey, int hash) {
        int mask = rows.length - 1;
        for (int place = hash & mask; ; place = (place + 1) & mask) {
            Row row = rows[place];
            if (row == null || (hashes[place] == hash && key.equal(row, probeKey, probe))) {
                return place;
            }
        }
    }

    private void grow() {
        @Nullable Row[] oldRows = rows;
        int[] oldHashes = hashes;
        rows = new Row[oldRows.length * 2];
        hashes = new int[rows.length];
        int mask = rows.length - 1;
        for (int old = 0; old < oldRows.length; old++) {
            if (oldRows[old] != null) {
                int place = oldHashes[old] & mask;
                while (rows[place] != null) {
                    place = (place + 1) & mask;
                }
                rows[place] = oldRows[old];
                hashes[place] = oldHashes[old];
            }
        }
    }
}
