package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.host.BudgetMeter;
import dev.loadstone.abap.type.Column;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.data.row.Row;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/**
 * An internal table. It owns its rows: what is added must not be referred to from elsewhere. Positions count from 0 up
 * to {@link #end}; only a hashed table has positions without a row.
 */
public abstract class Table {
    private final TableType type;
    private final Indexes indexes;
    private @Nullable Key primaryKey;
    private @Nullable List<Column> summedColumns;
    private @Nullable Cursor innermost;
    private boolean gone;
    private @Nullable Loan loan;
    private @Nullable FrozenIndexes frozen;

    Table(TableType type) {
        this.type = type;
        indexes = new Indexes(this, InsertionOrder.matterTo(type) ? new InsertionOrder(this) : null);
    }

    public static Table of(TableType type) {
        return switch (type.kind()) {
            case HASHED -> new HashedTable(type);
            case STANDARD, SORTED, INDEX, ANY -> new IndexTable(type);
        };
    }

    public final TableType type() {
        return type;
    }

    public abstract int size();

    abstract int end();

    abstract @Nullable Row rowOrNull(int position);

    public abstract Row row(int position);

    /** As {@link #row}, for a caller that only reads the row, and does not keep it. */
    public final Row rowToRead(int position) {
        return loan == null ? row(position) : loan.read(position);
    }

    /** Adds the row where the table's kind puts it; false if its unique key is taken. */
    public abstract boolean add(Row row);

    public abstract void delete(int position);

    /** Replaces all rows by ones that are already in the table's order and free of duplicate keys. */
    abstract void reset(List<Row> rows);

    /** The position of the first row with the probe's primary key, or a negative number. */
    abstract int findByKey(Run run, Row probe);

    public final void clear() {
        dismissRows();
        reset(List.of());
    }

    /** Must precede replacing the rows: field symbols and references lose them. */
    final void dismissRows() {
        requireUnfrozen();
        if (loan != null) {
            loan.copies().forEach(row -> RowStatus.markGone(row, type.line()));
            loan = null;
            reset(List.of());
        }
        indexes.forgetArrivals();
        for (int position = 0; position < end(); position++) {
            Row row = rowOrNull(position);
            if (row != null) {
                RowStatus.markGone(row, type.line());
            }
        }
    }

    /** For a nested table whose row is deleted. */
    final void markGone() {
        gone = true;
        dismissRows();
    }

    final boolean isGone() {
        return gone;
    }

    /** A new list of the rows themselves. */
    public final List<Row> rows() {
        endLoan();
        return rowsToRead();
    }

    /** As {@link #rows}, for a caller that only reads them. */
    public final List<Row> rowsToRead() {
        List<Row> rows = new ArrayList<>(size());
        for (int position = 0; position < end(); position++) {
            Row row = rowOrNull(position);
            if (row != null) {
                rows.add(row);
            }
        }
        return rows;
    }

    /** Replaces the content by the rows themselves, in whatever order they come. */
    public abstract void adopt(List<Row> rows);

    /** Says that the rows added last came together, so that secondary keys keep their order. */
    public final void endBlock(int count) {
        requireUnfrozen();
        indexes.endBlock(count);
    }

    /** Adds a row whose key must not be taken. */
    public final void addUnique(Row row) {
        if (!add(row)) {
            throw duplicate(primaryKey(), row);
        }
    }

    static AbapException duplicate(Key key, Row row) {
        List<Object> values =
                key.columns().stream().map(column -> Data.get(row, column)).toList();
        return new AbapException(
                StandardExceptions.DUPLICATE_KEY, "The table already has a row with the unique key " + values);
    }

    /** Takes copies of the other table's rows, converted to this table's row type. It borrows those of a frozen one. */
    public final void assign(Table source) {
        Table lender = source.untouchedRows();
        if (source.equals(this)) {
            return;
        }
        if (lender != null && Loan.isPossible(lender.type, type) && !indexes.hasOrders()) {
            clear();
            loan = new Loan(lender, type);
        } else {
            if (!type.secondaryKeys().isEmpty()) {
                source.endLoan();
            }
            List<Row> copies = copiesOf(source, source.rowsToRead());
            adopt(copies);
            if (type.secondaryKeys().equals(source.type.secondaryKeys())) {
                indexes.copyArrivals(source.indexes, copies);
            }
        }
    }

    final List<Row> copiesOf(Table source, List<Row> rows) {
        BudgetMeter.reserve(rows.size() * MemoryEstimate.shallow(type.line()));
        boolean alike = type.row().isCompatibleWith(source.type.row());
        rows.replaceAll(row -> alike ? Data.copyRow(row, type.line()) : lineOf(source.cellOf(row)));
        return rows;
    }

    /** A new row for this table with the given value. */
    public final Row lineOf(Cell value) {
        Object converted = value.as(type.row());
        if (type.row() instanceof Structure structure) {
            return Data.copyRow((Row) converted, structure);
        }
        Row row = type.line().prototype().copy();
        row.set(0, Data.copy(converted, type.row()));
        return row;
    }

    public final Row newLine() {
        return Data.newRow(type.line());
    }

    public final Cell cell(int position) {
        return cellOf(row(position));
    }

    public final Cell cellOf(Row row) {
        return type.row() instanceof Structure ? Cell.of(row, type.row()) : Cell.at(row, 0, type.row());
    }

    /** Rows that the order does not tell apart keep their sequence. */
    public final void sort(Key order) {
        sortBy(order);
    }

    final void sortBy(Comparator<Row> order) {
        if (type.kind() == TableType.Kind.SORTED) {
            throw AbapException.fatal("A sorted table cannot be sorted again");
        }
        requireUnfrozen();
        if (untouchedRows() != null
                && this instanceof IndexTable
                && type.secondaryKeys().isEmpty()) {
            sortBorrowed(order);
            return;
        }
        List<Row> rows = rows();
        rows.sort(order);
        reset(rows);
    }

    private void sortBorrowed(Comparator<Row> order) {
        for (int position = 1; position < size(); position++) {
            if (order.compare(rowToRead(position - 1), rowToRead(position)) > 0) {
                List<Row> rows = rowsToRead();
                rows.sort(order);
                loan = new Loan(frozenOf(type, rows, new LongAdder()), type);
                indexes.invalidate();
                return;
            }
        }
    }

    /** A table of frozen rows, which are in its order. */
    static Table frozenOf(TableType type, List<Row> rows, LongAdder indexBytes) {
        Table table = of(type);
        table.reset(rows);
        table.freeze(indexBytes);
        return table;
    }

    /** From now on it never changes, and any thread may read it. The caller freezes the rows. */
    void freeze(LongAdder indexBytes) {
        primaryKey();
        innermost = null;
        frozen = new FrozenIndexes(this, indexBytes);
    }

    /** Null unless it is frozen. */
    final @Nullable FrozenIndexes frozen() {
        return frozen;
    }

    /** The frozen table that has exactly its rows, if there is one. */
    final @Nullable Table untouchedRows() {
        return frozen != null ? this : loan != null && loan.copies().isEmpty() ? loan.lender() : null;
    }

    final @Nullable Loan loan() {
        return loan;
    }

    /** Must precede adding or deleting a row. */
    final void beforeChange() {
        requireUnfrozen();
        endLoan();
    }

    final void requireUnfrozen() {
        if (frozen != null) {
            throw RowStatus.frozen();
        }
    }

    private void endLoan() {
        Loan ended = loan;
        if (ended != null) {
            List<Row> rows = ended.ownAll(this);
            loan = null;
            reset(rows);
            indexes.copyArrivals(ended.lender().indexes, rows);
        }
    }

    public final Key primaryKey() {
        if (primaryKey == null) {
            primaryKey = new Key(type.key());
        }
        return primaryKey;
    }

    /** What {@code sy-tabix} says of a position. */
    public int tabix(int position) {
        return position + 1;
    }

    /** The same rows in the order of a sorted secondary key. Deleting from it deletes from this table. */
    public final Table inOrderOf(Run run, TableType.SecondaryKey key) {
        endLoan();
        return frozen != null ? frozen.order(key) : indexes.order(run, key).update();
    }

    /** The columns that COLLECT adds up. */
    final List<Column> summedColumns() {
        if (summedColumns == null) {
            summedColumns = TableChanges.summedColumns(this, type.key());
        }
        return summedColumns;
    }

    final Indexes indexes() {
        return indexes;
    }

    final @Nullable Cursor innermost() {
        return innermost;
    }

    final void setInnermost(@Nullable Cursor cursor) {
        // No row of a frozen table moves, and the loops over it belong to many threads.
        if (frozen == null) {
            innermost = cursor;
        }
    }
}
