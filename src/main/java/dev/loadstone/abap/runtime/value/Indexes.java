package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.type.TableType;
import dev.loadstone.data.row.Row;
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
    private final @Nullable InsertionOrder arrivals;
    private List<Entry> entries = List.of();
    private List<SecondaryOrder> orders = List.of();
    private @Nullable SingleValues singleValues;

    private static final class Entry {

        private final Key key;
        private final WriteCounter watch;
        private long changesSeen;
        private long rowsScanned;

        private int rowsMatching;
        private @Nullable HashIndex index;
        /** The frozen table whose rows have the same values in this key. */
        private @Nullable Table lender;

        Entry(Key key, WriteCounter watch) {
            this.key = key;
            this.watch = watch;
            changesSeen = watch.changes();
        }
    }

    Indexes(Table table, @Nullable InsertionOrder arrivals) {
        this.table = table;
        this.arrivals = arrivals;
    }

    void invalidate() {
        entries = List.of();
        orders.forEach(SecondaryOrder::invalidate);
    }

    void inserted(Row row, boolean atEnd) {
        if (!atEnd) {
            entries = List.of();
        }
        for (int index = 0; index < orders.size(); index++) {
            orders.get(index).inserted(row);
        }
        if (arrivals != null) {
            arrivals.add(row);
        }
    }

    void adopted(List<Row> block) {
        if (arrivals != null) {
            block.forEach(arrivals::add);
            arrivals.endBlock(block.size());
        }
    }

    void endBlock(int count) {
        if (arrivals != null) {
            arrivals.endBlock(count);
            orders.forEach(order -> order.endBlock(count));
        }
    }

    void forgetArrivals() {
        if (arrivals != null) {
            arrivals.clear();
        }
    }

    void copyArrivals(Indexes original, List<Row> copies) {
        if (arrivals != null && original.arrivals != null) {
            arrivals.copyFrom(original.arrivals, copies);
        }
    }

    void deleted(Row row) {
        entries = List.of();
        for (int index = 0; index < orders.size(); index++) {
            orders.get(index).deleted(row);
        }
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
        FrozenIndexes frozen = table.frozen();
        if (frozen != null) {
            return frozen.next(key, probe, from);
        }
        Entry entry = entry(run, key);
        if (entry.lender != null) {
            return entry.lender.indexes().next(run, key, probe, from, promised);
        }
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
        Entry entry = entry(run, key);
        for (; entry.rowsMatching < table.end(); entry.rowsMatching++) {
            Row row = table.rowOrNull(entry.rowsMatching);
            if (row != null && !key.matches(row, probe)) {
                return false;
            }
        }
        return true;
    }

    boolean hasOrders() {
        return !orders.isEmpty();
    }

    /** A new list of the rows, as a secondary key has those with equal values. */
    List<Row> inOrderOfArrival() {
        return arrivals == null ? table.rows() : arrivals.latestFirst();
    }

    SingleValues singleValues() {
        if (singleValues == null) {
            singleValues = new SingleValues(table);
        }
        return singleValues;
    }

    SecondaryOrder order(Run run, TableType.SecondaryKey secondary) {
        run.setAppended(null);
        for (SecondaryOrder order : orders) {
            if (order.isOf(secondary)) {
                return order;
            }
        }
        orders = new ArrayList<>(orders);
        orders.add(new SecondaryOrder(run, table, secondary, this::inOrderOfArrival));
        return orders.get(orders.size() - 1);
    }

    private Entry entry(Run run, Key key) {
        run.setAppended(null);
        for (int index = 0; index < entries.size(); index++) {
            Entry entry = entries.get(index);
            if (entry.key.equals(key) || entry.key.columns().equals(key.columns())) {
                if (entry.changesSeen != entry.watch.changes()) {
                    entry.changesSeen = entry.watch.changes();
                    entry.rowsScanned = 0;
                    entry.rowsMatching = 0;
                    entry.index = null;
                    entry.lender = null;
                }
                return entry;
            }
        }
        Entry entry = new Entry(key, run.watch(table.type().line(), key));
        entry.lender = table.untouchedRows();
        entries = new ArrayList<>(entries);
        entries.add(entry);
        return entry;
    }
}
