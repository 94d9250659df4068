package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.type.TableType;
import dev.loadstone.data.row.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A hashed table: rows in the order of their insertion, with holes where rows were deleted, and a hash index. */
final class HashedTable extends Table {
    private static final int HOLES_TOLERATED = 16;

    private final List<@Nullable Row> rows = new ArrayList<>();
    private @Nullable HashIndex index;
    private int size;
    private int first;

    HashedTable(TableType type) {
        super(type);
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    int end() {
        return rows.size();
    }

    /** No row is before it, so that taking rows off the front does not walk the holes again and again. */
    int first() {
        return first;
    }

    @Override
    @Nullable
    Row rowOrNull(int position) {
        return rows.get(position);
    }

    @Override
    public Row row(int position) {
        return Objects.requireNonNull(rows.get(position));
    }

    @Override
    public boolean add(Row row) {
        if (rows.size() - size > size + HOLES_TOLERATED && innermost() == null) {
            reset(rows());
        }
        if (!index().addUnique(row, rows.size())) {
            return false;
        }
        rows.add(row);
        size++;
        RowStatus.protect(row, primaryKey());
        indexes().inserted(row, true);
        return true;
    }

    @Override
    public void adopt(List<Row> given) {
        clear();
        index = new HashIndex(this, primaryKey(), given.size());
        given.forEach(this::addUnique);
        endBlock(given.size());
    }

    @Override
    public void delete(int position) {
        Row row = row(position);
        rows.set(position, null);
        size--;
        while (first < rows.size() && rows.get(first) == null) {
            first++;
        }
        indexes().deleted(row);
        RowStatus.markGone(row, type().line());
        for (Cursor cursor = innermost(); cursor != null; cursor = cursor.outer()) {
            cursor.deleted(position, 0);
        }
    }

    @Override
    void reset(List<Row> newRows) {
        rows.clear();
        rows.addAll(newRows);
        size = rows.size();
        first = 0;
        index = null;
        indexes().invalidate();
    }

    @Override
    int findByKey(Run run, Row probe) {
        return index().first(probe);
    }

    private HashIndex index() {
        if (index == null) {
            index = new HashIndex(this, primaryKey(), size);
            for (int position = 0; position < rows.size(); position++) {
                index.addUnique(row(position), position);
            }
        }
        return index;
    }

    @Override
    public int tabix(int position) {
        return 0;
    }
}
