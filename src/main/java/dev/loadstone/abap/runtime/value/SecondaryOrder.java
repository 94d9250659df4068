package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.type.TableType;
import dev.loadstone.data.row.Row;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A table's rows in the order of a sorted secondary key. It is sorted anew when it is next used after a larger change.
 * While a loop runs through it, it follows each change instead, so that the loop keeps its place.
 */
final class SecondaryOrder {
    private static final int MOST_INSERTED_SINGLY = 16;

    private final Table origin;
    private final TableType.SecondaryKey secondary;
    private final Supplier<List<Row>> rows;
    private final IndexTable view;
    private final Key key;
    private final Key unchangeable;
    private final WriteCounter watch;

    /** Placed only when the order is next used, since a row may be filled after it is appended. */
    private final List<Row> inserted = new ArrayList<>();

    private long changesSeen;
    private boolean stale = true;
    private boolean deleting;

    /** Rows with the same key stay in the order in which they are supplied. */
    SecondaryOrder(Run run, Table origin, TableType.SecondaryKey secondary, Supplier<List<Row>> rows) {
        this.origin = origin;
        this.rows = rows;
        this.secondary = secondary;
        TableType type = origin.type();
        view = new IndexTable(
                new TableType(TableType.Kind.SORTED, type.row(), secondary.columns(), false, List.of()), this);
        key = new Key(secondary.columns());
        unchangeable = type.kind() == TableType.Kind.STANDARD
                ? key
                : new Key(Stream.concat(type.key().stream(), key.columns().stream())
                        .toList());
        watch = run.watch(type.line(), key);
    }

    boolean isOf(TableType.SecondaryKey other) {
        return secondary.equals(other);
    }

    /** What a loop by this key must leave as it is in its row. */
    Key unchangeable() {
        return unchangeable;
    }

    /** The rows as they are now. */
    Table update() {
        if (stale || (!isInUse() && (changesSeen != watch.changes() || !key.isDirect()))) {
            view.adopt(rows.get());
            changesSeen = watch.changes();
            stale = false;
        } else {
            inserted.forEach(view::add);
        }
        inserted.clear();
        return view;
    }

    private boolean isInUse() {
        return deleting || view.innermost() != null;
    }

    void invalidate() {
        stale = true;
        inserted.clear();
    }

    void inserted(Row row) {
        if (!stale && (isInUse() || inserted.size() < MOST_INSERTED_SINGLY)) {
            inserted.add(row);
        } else {
            invalidate();
        }
    }

    void endBlock(int count) {
        if (!stale) {
            Collections.reverse(inserted.subList(inserted.size() - count, inserted.size()));
        }
    }

    void deleted(Row row) {
        if (stale || !isInUse()) {
            invalidate();
        } else if (!inserted.remove(row)) {
            int position = positionIn(view, row, view.lowerBound(key, row));
            view.remove(position >= 0 ? position : positionIn(view, row, 0));
        }
    }

    void deleteFromOrigin(Row row) {
        deleting = true;
        int position = positionIn(origin, row, 0);
        if (position >= 0) {
            origin.delete(position);
        }
        deleting = false;
    }

    private static int positionIn(Table table, Row row, int from) {
        for (int position = from; position < table.end(); position++) {
            if (row.equals(table.rowOrNull(position))) {
                return position;
            }
        }
        return -1;
    }
}
