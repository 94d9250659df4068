package dev.loadstone.abap.runtime;

import dev.loadstone.abap.type.TableType;
import dev.loadstone.row.Row;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The indexes that one table grows by being searched. A key gets a hash index once linear searches for it have cost
 * several times what the index will, and loses it when rows move or a key column may have changed. So a table that
 * keeps changing costs little more than without. Appending keeps an index.
 */
final class Indexes {
    private static final int SMALLEST_INDEXED = 16;
    private static final int SCANS_BEFORE_INDEXING = 4;

    private final Table table;
    private List<Entry> entries = List.of();
    private @Nullable SingleValues singleValues;

    private static final class Entry {
        private final Object owner;
        private final Key key;
        private final Watch watch;
        private long changesSeen;
        private long rowsScanned;
        private int rowsCovered;
        private int rowsMatching;
        private @Nullable HashIndex index;
        private @Nullable IndexTable view;

        Entry(Object owner, Key key, Watch watch) {
            this.owner = owner;
            this.key = key;
            this.watch = watch;
            changesSeen = watch.changes();
        }
    }

    Indexes(Table table) {
        this.table = table;
    }

    void invalidate() {
        entries = List.of();
    }

    /**
     * The first position from the given one on whose row has the probe's key, or {@link Search#MISS}.
     *
     * @param promised whether ABAP itself has an index here, so that it is used even with buffering off
     */
    int next(Run run, Key key, Row probe, int from, boolean promised) {
        if (table.size() < SMALLEST_INDEXED || !(promised || run.indexesTables()) || !key.isDirect()) {
            return scan(run, key, probe, from);
        }
        Entry entry = entry(run, key, key);
        if (entry.index == null && entry.rowsScanned > (long) SCANS_BEFORE_INDEXING * table.size()) {
            entry.index = new HashIndex(table, key, table.size());
        }
        if (entry.index != null) {
            entry.index.catchUp();
            return entry.index.next(probe, from);
        }
        int position = scan(run, key, probe, from);
        entry.rowsScanned += (position < 0 ? table.end() : position + 1) - from;
        return position;
    }

    private int scan(Run run, Key key, Row probe, int from) {
        int end = table.end();
        for (int position = from; position < end; position++) {
            Row row = table.rowOrNull(position);
            if (row != null && key.matches(row, probe)) {
                run.scanned(position - from + 1);
                return position;
            }
        }
        run.scanned(end - from);
        return Search.MISS;
    }

    /** Whether every row has the probe's key. For one key, the probe must always be the same. */
    boolean allMatch(Run run, Key key, Row probe) {
        Entry entry = entry(run, key, key);
        for (; entry.rowsMatching < table.end(); entry.rowsMatching++) {
            Row row = table.rowOrNull(entry.rowsMatching);
            if (row != null && !key.matches(row, probe)) {
                return false;
            }
        }
        return true;
    }

    SingleValues singleValues() {
        if (singleValues == null) {
            singleValues = new SingleValues(table);
        }
        return singleValues;
    }

    Table view(Run run, TableType.SecondaryKey secondary) {
        Entry entry = entry(run, secondary, new Key(secondary.columns()));
        if (entry.view == null || !entry.key.isDirect() || table.end() - entry.rowsCovered > SMALLEST_INDEXED) {
            TableType type =
                    new TableType(TableType.Kind.SORTED, table.type().row(), secondary.columns(), false, List.of());
            entry.view = new IndexTable(type, table);
            entry.view.adopt(table.rows());
            entry.rowsCovered = table.end();
        }
        for (; entry.rowsCovered < table.end(); entry.rowsCovered++) {
            Row row = table.row(entry.rowsCovered);
            int position = entry.view.lowerBound(entry.key, row);
            while (position < entry.view.size() && entry.key.matches(entry.view.row(position), row)) {
                position++;
            }
            entry.view.insert(position, row);
        }
        return entry.view;
    }

    private Entry entry(Run run, Object owner, Key key) {
        run.setAppended(null);
        for (int index = 0; index < entries.size(); index++) {
            Entry entry = entries.get(index);
            if (entry.owner.equals(owner)
                    || (owner instanceof Key
                            && entry.owner instanceof Key
                            && entry.key.columns().equals(key.columns()))) {
                if (entry.changesSeen != entry.watch.changes()) {
                    entry.changesSeen = entry.watch.changes();
                    entry.rowsScanned = 0;
                    entry.rowsMatching = 0;
                    entry.index = null;
                    entry.view = null;
                }
                return entry;
            }
        }
        Entry entry = new Entry(owner, key, run.watch(table.type().line(), key));
        entries = new ArrayList<>(entries);
        entries.add(entry);
        return entry;
    }
}
