package dev.loadstone.abap.runtime.value;

import dev.loadstone.data.row.Row;
import java.util.Arrays;

/** The positions of a table's rows by key, with no object per entry. Rows with one key are chained in their order. */
final class HashIndex {
    private final Table table;
    private final Key key;
    /** Pairs of a hash and the first position plus one, side by side so that a probe touches one cache line. */
    private int[] entries;

    private int[] following = {};
    private int[] lastOfChain = {};
    private int used;
    private int covered;

    HashIndex(Table table, Key key, int expectedRows) {
        this.table = table;
        this.key = key;
        entries = new int[Integer.highestOneBit(Math.max(4, expectedRows) * 2 - 1) * 4];
    }

    /** Enters the row that is about to be put at the position, unless its key is taken. */
    boolean addUnique(Row row, int position) {
        return enter(row, position) < 0;
    }

    /** Enters the rows that were appended since the last call. */
    void catchUp() {
        int end = table.end();
        if (following.length < end) {
            following = Arrays.copyOf(following, end + end / 2);
            lastOfChain = Arrays.copyOf(lastOfChain, following.length);
        }
        for (; covered < end; covered++) {
            Row row = table.rowOrNull(covered);
            int head = row == null ? -1 : enter(row, covered);
            following[covered] = Search.MISS;
            if (head >= 0) {
                following[lastOfChain[head]] = covered;
            }
            lastOfChain[head >= 0 ? head : covered] = covered;
        }
    }

    long bytes() {
        return (long) Integer.BYTES * (entries.length + following.length + lastOfChain.length);
    }

    int first(Row probe) {
        int position = entries[placeOf(probe, key.hash(probe)) + 1] - 1;
        return position < 0 ? Search.MISS : position;
    }

    /** The first position with the probe's key from the given one on. */
    int next(Row probe, int from) {
        Row previous = from > 0 && from <= covered ? table.rowOrNull(from - 1) : null;
        int position = previous != null && key.matches(previous, probe) ? from - 1 : first(probe);
        while (position >= 0 && position < from) {
            position = following[position];
        }
        return position;
    }

    /** Returns the first position that has the row's key already, or -1. */
    private int enter(Row row, int position) {
        int hash = key.hash(row);
        int place = placeOf(row, hash);
        if (entries[place + 1] != 0) {
            return entries[place + 1] - 1;
        }
        entries[place] = hash;
        entries[place + 1] = position + 1;
        if (++used * 4 > entries.length) {
            grow();
        }
        return -1;
    }

    private int placeOf(Row probe, int hash) {
        int mask = entries.length - 2;
        for (int place = (hash << 1) & mask; ; place = (place + 2) & mask) {
            if (entries[place + 1] == 0) {
                return place;
            }
            if (entries[place] == hash) {
                Row row = table.rowOrNull(entries[place + 1] - 1);
                if (row != null && key.matches(row, probe)) {
                    return place;
                }
            }
        }
    }

    private void grow() {
        int[] old = entries;
        entries = new int[old.length * 2];
        int mask = entries.length - 2;
        for (int from = 0; from < old.length; from += 2) {
            if (old[from + 1] != 0) {
                int place = (old[from] << 1) & mask;
                while (entries[place + 1] != 0) {
                    place = (place + 2) & mask;
                }
                entries[place] = old[from];
                entries[place + 1] = old[from + 1];
            }
        }
    }
}
