package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.type.TableType;
import dev.loadstone.data.row.Row;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/** The indexes of a frozen table. Each is built whole by the first thread that needs it, and then only read. */
final class FrozenIndexes {
    private static final long BYTES_PER_POSITION = 6;

    private final Table table;
    private final LongAdder bytes;
    private final List<Entry> entries = new CopyOnWriteArrayList<>();
    private final Map<TableType.SecondaryKey, Table> orders = new ConcurrentHashMap<>();

    private record Entry(Key key, HashIndex index) {}

    /** The size of each index is added to the bytes. */
    FrozenIndexes(Table table, LongAdder bytes) {
        this.bytes = bytes;
        this.table = table;
    }

    int next(Key key, Row probe, int from) {
        HashIndex index = known(key);
        return (index != null ? index : build(key)).next(probe, from);
    }

    Table order(TableType.SecondaryKey secondary) {
        return orders.computeIfAbsent(secondary, first -> {
            TableType type =
                    new TableType(TableType.Kind.SORTED, table.type().row(), secondary.columns(), false, List.of());
            List<Row> rows = table.indexes().inOrderOfArrival();
            rows.sort(new Key(secondary.columns()));
            bytes.add(BYTES_PER_POSITION * rows.size());
            return Table.frozenOf(type, rows, bytes);
        });
    }

    private @Nullable HashIndex known(Key key) {
        for (Entry entry : entries) {
            if (entry.key().equals(key) || entry.key().columns().equals(key.columns())) {
                return entry.index();
            }
        }
        return null;
    }

    private synchronized HashIndex build(Key key) {
        HashIndex index = known(key);
        if (index == null) {
            index = new HashIndex(table, key, table.size());
            index.catchUp();
            bytes.add(index.bytes());
            entries.add(new Entry(key, index));
        }
        return index;
    }
}
