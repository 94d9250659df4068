package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.host.BudgetMeter;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.data.row.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A standard or sorted table, as an array with a gap at the place of the last change. So deleting or inserting while a
 * loop moves through the table costs O(1) a row.
 */
final class IndexTable extends Table {
    private static final Row[] EMPTY = {};

    private final boolean sorted;
    private final @Nullable SecondaryOrder order;
    private Row[] rows = EMPTY;
    private int size;
    private int gapStart;

    IndexTable(TableType type) {
        this(type, null);
    }

    /** With an order, it shows the rows of another table by a secondary key. */
    IndexTable(TableType type, @Nullable SecondaryOrder order) {
        super(type);
        this.order = order;
        sorted = type.kind() == TableType.Kind.SORTED;
    }

    @Nullable
    SecondaryOrder order() {
        return order;
    }

    @Override
    public int size() {
        Loan loan = loan();
        return loan == null ? size : loan.lender().size();
    }

    @Override
    int end() {
        return size();
    }

    @Override
    Row rowOrNull(int position) {
        return rowToRead(position);
    }

    @Override
    public Row row(int position) {
        Loan loan = loan();
        if (loan != null) {
            return loan.own(position, this);
        }
        return rows[position < gapStart ? position : position + rows.length - size];
    }

    @Override
    public boolean add(Row row) {
        beforeChange();
        int position = size;
        if (sorted && size > 0 && primaryKey().compare(row(size - 1), row) >= 0) {
            // ABAP puts a row before those with the same key.
            position = lowerBound(primaryKey(), row);
            if (type().unique() && primaryKey().matches(row(position), row)) {
                return false;
            }
        }
        insert(position, row);
        return true;
    }

    @Override
    public void adopt(List<Row> given) {
        List<Row> ordered = given;
        if (sorted) {
            ordered = new ArrayList<>(given);
            ordered.sort(primaryKey());
            for (int index = 1; type().unique() && index < ordered.size(); index++) {
                if (primaryKey().matches(ordered.get(index - 1), ordered.get(index))) {
                    throw duplicate(primaryKey(), ordered.get(index));
                }
            }
        }
        if (order == null) {
            dismissRows();
            if (sorted) {
                ordered.forEach(row -> RowStatus.protect(row, primaryKey()));
            }
        }
        reset(ordered);
        indexes().adopted(given);
    }

    /** Inserts at a position that the program chose, which in a sorted table must be the right one. */
    void insertChecked(int position, Row row) {
        beforeChange();
        if (sorted) {
            int least = type().unique() ? 1 : 0;
            if ((position > 0 && Integer.signum(primaryKey().compare(row, row(position - 1))) < least)
                    || (position < size && Integer.signum(primaryKey().compare(row(position), row)) < least)) {
                throw AbapException.fatal(
                        "The row " + row + " does not belong at index " + (position + 1) + " of the sorted table");
            }
        }
        insert(position, row);
    }

    void insert(int position, Row row) {
        beforeChange();
        if (size == rows.length) {
            BudgetMeter.reserve(size * 6L);
            rows = Arrays.copyOf(rows, Math.max(8, size + size / 2));
            gapStart = size;
        }
        moveGap(position);
        rows[gapStart++] = row;
        if (sorted && order == null) {
            RowStatus.protect(row, primaryKey());
        }
        indexes().inserted(row, position == size++);
        for (Cursor cursor = innermost(); cursor != null; cursor = cursor.outer()) {
            cursor.inserted(position);
        }
    }

    @Override
    public void delete(int position) {
        beforeChange();
        Row row = row(position);
        if (order != null) {
            order.deleteFromOrigin(row);
            return;
        }
        remove(position);
        RowStatus.markGone(row, type().line());
    }

    /** Takes the row out of this table only. */
    void remove(int position) {
        Row row = row(position);
        moveGap(position);
        int freed = position + rows.length - size--;
        Arrays.fill(rows, freed, freed + 1, null);
        indexes().deleted(row);
        for (Cursor cursor = innermost(); cursor != null; cursor = cursor.outer()) {
            cursor.deleted(position, 1);
        }
    }

    private void moveGap(int position) {
        int gap = rows.length - size;
        if (position < gapStart) {
            System.arraycopy(rows, position, rows, position + gap, gapStart - position);
            Arrays.fill(rows, position, Math.min(gapStart, position + gap), null);
        } else if (position > gapStart) {
            System.arraycopy(rows, gapStart + gap, rows, gapStart, position - gapStart);
            Arrays.fill(rows, Math.max(position, gapStart + gap), position + gap, null);
        }
        gapStart = position;
    }

    @Override
    void reset(List<Row> newRows) {
        rows = newRows.toArray(EMPTY);
        size = rows.length;
        gapStart = size;
        indexes().invalidate();
    }

    /** The first position whose row is not before the probe. */
    int lowerBound(Key key, Row probe) {
        int low = 0;
        int high = size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (key.compare(rowToRead(middle), probe) < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    @Override
    int findByKey(Run run, Row probe) {
        if (!sorted) {
            return indexes().next(run, primaryKey(), probe, 0, true);
        }
        int position = lowerBound(primaryKey(), probe);
        return position < size() && primaryKey().matches(rowToRead(position), probe) ? position : ~position;
    }
}
