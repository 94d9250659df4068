package dev.loadstone.engine.lookup;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowKey;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Rows grouped by a key, each group in the order of reading. A key with no rows is known to have none. Many threads
 * may read it once it is filled.
 *
 * <p>Keys have places in the order in which they were added, and the collector keeps their rows in that order too. So a
 * reader that asks in that order, as the loop over a package does, walks through memory and needs no hash.
 */
final class RowsByKey {
    static final int UNKNOWN = -1;
    /** The arrays' share of a key, on average. */
    static final int BYTES_PER_KEY = 64;

    private final RowKey key;
    /** The longs per entry of the table. */
    private final int width;
    /** Open addressing. An entry is a key's hash and its place plus one, then for a key of one slot its code. */
    private long[] table;
    // By place, in parallel arrays: the common key of one row then costs no object.
    private int[] sizes;
    private Row[] keys;
    private @Nullable Row[] firsts;
    private @Nullable Row[] @Nullable [] others;
    private int keyCount;
    private long rowCount;

    /** The key is that of the rows given to {@link #add}. */
    RowsByKey(RowKey key, int expectedKeys) {
        this.key = key;
        int capacity = Integer.highestOneBit(Math.max(4, expectedKeys) * 2 - 1);
        width = key.isOneSlot() ? 2 : 1;
        table = new long[capacity * 2 * width];
        sizes = new int[capacity];
        keys = new Row[capacity];
        firsts = new Row[capacity];
        others = new Row[capacity][];
    }

    /** The key's place, or {@link #UNKNOWN}. */
    int find(Row probe, RowKey probeKey) {
        long code = codeOf(probe, probeKey);
        return placeIn(code == RowKey.NO_CODE ? entryOf(probe, probeKey, probeKey.hash(probe)) : entryOf(code));
    }

    /**
     * The place of each probe's key. The codes come first: the second loop is then so short that the processor waits
     * for several entries of a large table at once.
     */
    int[] findAll(List<Row> probes, RowKey probeKey) {
        long[] codes = new long[probes.size()];
        for (int index = 0; index < codes.length; index++) {
            codes[index] = codeOf(probes.get(index), probeKey);
        }
        int[] places = new int[codes.length];
        for (int index = 0; index < codes.length; index++) {
            long code = codes[index];
            places[index] = code == RowKey.NO_CODE ? find(probes.get(index), probeKey) : placeIn(entryOf(code));
        }
        return places;
    }

    boolean isAt(int place, Row probe, RowKey probeKey) {
        return place < keyCount && key.equal(keys[place], probeKey, probe);
    }

    /** The place of the row's key, which is added if it is new. */
    int add(Row keyRow) {
        if (keyCount == keys.length) {
            grow();
        }
        long code = codeOf(keyRow, key);
        int hash = code == RowKey.NO_CODE ? key.hash(keyRow) : hashOf(code);
        int entry = code == RowKey.NO_CODE ? entryOf(keyRow, key, hash) : entryOf(code);
        if (table[entry] == 0) {
            table[entry + width - 1] = code;
            keys[keyCount++] = keyRow;
            table[entry] = ((long) hash << Integer.SIZE) | keyCount;
        }
        return placeIn(entry);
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
    void addAll(RowsByKey more) {
        for (int from = 0; from < more.keyCount; from++) {
            int place = add(more.keys[from]);
            sizes[place] = more.sizes[from];
            firsts[place] = more.firsts[from];
            others[place] = more.others[from];
        }
        rowCount += more.rowCount;
    }

    Row key(int place) {
        return keys[place];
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

    private long codeOf(Row row, RowKey rowKey) {
        return width == 1 ? RowKey.NO_CODE : rowKey.code(row);
    }

    private static int hashOf(long code) {
        return (int) ((code * 0x9E3779B97F4A7C15L) >>> Integer.SIZE);
    }

    private int placeIn(int entry) {
        return (int) table[entry] - 1;
    }

    private int entryOf(long code) {
        int mask = table.length - 1;
        int entry = (hashOf(code) * width) & mask;
        while (table[entry + 1] != code && table[entry] != 0) {
            entry = (entry + width) & mask;
        }
        return entry;
    }

    private int entryOf(Row probe, RowKey probeKey, int hash) {
        int mask = table.length - 1;
        for (int entry = (hash * width) & mask; ; entry = (entry + width) & mask) {
            long held = table[entry];
            if (held == 0
                    || ((int) (held >> Integer.SIZE) == hash && key.equal(keys[(int) held - 1], probeKey, probe))) {
                return entry;
            }
        }
    }

    private void grow() {
        int capacity = keys.length * 2;
        sizes = Arrays.copyOf(sizes, capacity);
        keys = Arrays.copyOf(keys, capacity);
        firsts = Arrays.copyOf(firsts, capacity);
        others = Arrays.copyOf(others, capacity);
        long[] old = table;
        table = new long[old.length * 2];
        int mask = table.length - 1;
        for (int from = 0; from < old.length; from += width) {
            if (old[from] != 0) {
                int entry = ((int) (old[from] >> Integer.SIZE) * width) & mask;
                while (table[entry] != 0) {
                    entry = (entry + width) & mask;
                }
                System.arraycopy(old, from, table, entry, width);
            }
        }
    }
}
