package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.type.TableType;
import dev.loadstone.data.row.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.LongAdder;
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
        Loan loan = loan();
        return loan == null ? size : loan.lender().size();
    }

    @Override
    int end() {
        return loan() == null ? rows.size() : size();
    }

    /** No row is before it, so that taking rows off the front does not walk the holes again and again. */
    int first() {
        return first;
    }

    @Override
    @Nullable
    Row rowOrNull(int position) {
        return loan() == null ? rows.get(position) : rowToRead(position);
    }

    @Override
    public Row row(int position) {
        Loan loan = loan();
        return loan == null ? Objects.requireNonNull(rows.get(position)) : loan.own(position, this);
    }

    @Override
    public boolean add(Row row) {
        beforeChange();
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
        beforeChange();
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
        Loan loan = loan();
        return loan == null ? index().first(probe) : loan.lender().findByKey(run, probe);
    }

    @Override
    void freeze(LongAdder indexBytes) {
        // Without holes, a borrower's rows keep their positions when it comes to own them.
        reset(rows());
        index();
        super.freeze(indexBytes);
    }

    private HashIndex index() {
        if (index == null) {
            index = new HashIndex(this, primaryKey(), size);
            for (int position = 0; position < rows.size(); position++) {
                Row row = rows.get(position);
                if (row != null) {
                    index.addUnique(row, position);
                }
            }
        }
        return index;
    }

    @Override
    public int tabix(int position) {
        return 0;
    }
}
