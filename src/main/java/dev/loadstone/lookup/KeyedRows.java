package dev.loadstone.lookup;

import dev.loadstone.row.Row;
import dev.loadstone.row.RowKey;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Rows grouped by a key, each group in the order of reading. A key with no rows is known to have none. Many threads
 * may read it once it is filled.
 */
final class KeyedRows {
    static final int UNKNOWN = -1;
    /** The hash table's share of a key, at its lowest load. */
    static final int BYTES_PER_KEY = 64;

    private final RowKey key;
    // By place, in parallel arrays: the common key of one row then costs no object and no further cache miss.
    private int[] hashes;
    private int[] sizes;
    private @Nullable Row[] keys;
    private @Nullable Row[] firsts;
    private @Nullable Row[] @Nullable [] others;
    private int keyCount;
    private long rowCount;

    /** The key is that of the rows given to {@link #add}. */
    KeyedRows(RowKey key, int expectedKeys) {
        this.key = key;
        int capacity = Integer.highestOneBit(Math.max(4, expectedKeys) * 2 - 1) * 2;
        hashes = new int[capacity];
        sizes = new int[capacity];
        keys = new Row[capacity];
        firsts = new Row[capacity];
        others = new Row[capacity][];
    }

    /** The key's place, valid until the next key is added, or {@link #UNKNOWN}. */
    int find(Row probe, RowKey probeKey) {
        int place = placeOf(probe, probeKey, probeKey.hash(probe));
        return keys[place] == null ? UNKNOWN : place;
    }

    /** The place of the row's key, which is added if it is new. */
    int add(Row keyRow) {
        if (keyCount * 2 >= keys.length) {
            grow();
        }
        int hash = key.hash(keyRow);
        int place = placeOf(keyRow, key, hash);
        if (keys[place] == null) {
            keys[place] = keyRow;
            hashes[place] = hash;
            keyCount++;
        }
        return place;
    }

    void append(int place, Row row) {
        int index = sizes[place]++ - 1;
        rowCount++;
        if (index < 0) {
            firsts[place] = row;
            return;
        }
        @Nullable Row[] group = others[place];
        if (group == null || index == group.length) {
            group = group == null ? new Row[4] : Arrays.copyOf(group, index * 2);
            others[place] = group;
        }
        group[index] = row;
    }

    /** Takes over the groups of keys that are all new here. */
    void addAll(KeyedRows more) {
        for (int from = 0; from < more.keys.length; from++) {
            Row keyRow = more.keys[from];
            if (keyRow != null) {
                take(add(keyRow), more, from);
            }
        }
        rowCount += more.rowCount;
    }

    @Nullable
    Row first(int place) {
        return place == UNKNOWN ? null : firsts[place];
    }

    int size(int place) {
        return place == UNKNOWN ? 0 : sizes[place];
    }

    Row row(int place, int index) {
        return Objects.requireNonNull(index == 0 ? firsts[place] : Objects.requireNonNull(others[place])[index - 1]);
    }

    int keyCount() {
        return keyCount;
    }

    long rowCount() {
        return rowCount;
    }

    private int placeOf(Row probe, RowKey probeKey, int hash) {
        int mask = keys.length - 1;
        for (int place = hash & mask; ; place = (place + 1) & mask) {
            Row keyRow = keys[place];
            if (keyRow == null || (hashes[place] == hash && key.equal(keyRow, probeKey, probe))) {
                return place;
            }
        }
    }

    private void grow() {
        KeyedRows larger = new KeyedRows(key, keys.length);
        int mask = larger.keys.length - 1;
        for (int from = 0; from < keys.length; from++) {
            if (keys[from] != null) {
                int place = hashes[from] & mask;
                while (larger.keys[place] != null) {
                    place = (place + 1) & mask;
                }
                larger.keys[place] = keys[from];
                larger.hashes[place] = hashes[from];
                larger.take(place, this, from);
            }
        }
        hashes = larger.hashes;
        sizes = larger.sizes;
        keys = larger.keys;
        firsts = larger.firsts;
        others = larger.others;
    }

    private void take(int place, KeyedRows source, int from) {
        sizes[place] = source.sizes[from];
        firsts[place] = source.firsts[from];
        others[place] = source.others[from];
    }
}
