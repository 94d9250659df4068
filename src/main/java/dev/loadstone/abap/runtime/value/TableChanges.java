package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.number.Packed;
import dev.loadstone.abap.type.Column;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.TypeRules;
import dev.loadstone.data.row.Row;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** The statements that change internal tables, with their effect on sy-subrc and sy-tabix. */
public final class TableChanges {
    private TableChanges() {}

    public static boolean append(Run run, Table table, Row row) {
        checkSecondaryKeys(run, table, row);
        indexed(table).insertChecked(table.size(), row);
        run.setTabix(table.size());
        run.setAppended(row);
        return true;
    }

    /** INSERT INTO TABLE. */
    public static boolean insert(Run run, Table table, Row row) {
        if (!table.type().secondaryKeys().isEmpty() && !(table.type().unique() && table.findByKey(run, row) >= 0)) {
            checkSecondaryKeys(run, table, row);
        }
        return report(run, table.add(row));
    }

    /** Adds a row of a constructor expression, which leaves the system fields alone. */
    public static void construct(Run run, Table table, Row row) {
        checkSecondaryKeys(run, table, row);
        table.addUnique(row);
    }

    public static boolean insertAt(Run run, Table table, Row row, int index) {
        boolean possible = validIndex(index) <= table.size() + 1;
        if (possible) {
            checkSecondaryKeys(run, table, row);
            indexed(table).insertChecked(index - 1, row);
        }
        return report(run, possible);
    }

    public static void appendLines(Run run, Table table, Table source, int from, int to) {
        List<Row> block = lines(table, source, from, to);
        block.forEach(row -> append(run, table, row));
        table.endBlock(block.size());
        run.setTabix(table.size());
    }

    public static void constructLines(Run run, Table table, Table source, int from, int to) {
        List<Row> block = lines(table, source, from, to);
        boolean reversed =
                table.type().kind() == TableType.Kind.SORTED && !table.type().unique();
        if (reversed) {
            // Each row goes before those with its key, but the rows of a block keep their order.
            Collections.reverse(block);
        }
        block.forEach(row -> construct(run, table, row));
        table.endBlock(reversed ? 0 : block.size());
    }

    public static void insertLines(Run run, Table table, Table source, int from, int to) {
        constructLines(run, table, source, from, to);
        report(run, true);
    }

    public static void insertLinesAt(Run run, Table table, Table source, int from, int to, int index) {
        int next = index;
        int sizeBefore = table.size();
        report(run, true);
        for (Row row : lines(table, source, from, to)) {
            insertAt(run, table, row, next++);
        }
        table.endBlock(table.size() - sizeBefore);
    }

    private static List<Row> lines(Table table, Table source, int from, int to) {
        int end = Math.max(0, Math.min(to, source.size()));
        int start = Math.min(validIndex(from) - 1, end);
        List<Row> rows = new ArrayList<>(end - start);
        if (source instanceof HashedTable) {
            rows.addAll(source.rows().subList(start, end));
        } else {
            IntStream.range(start, end).forEach(position -> rows.add(source.rowToRead(position)));
        }
        return table.copiesOf(source, rows);
    }

    /** SPLIT INTO TABLE: the pieces go into the rows as they are, and sy-subrc is 4 if one is cut. */
    public static void fillWithPieces(Run run, Table table, Table pieces) {
        table.clear();
        for (int position = 0; position < pieces.size(); position++) {
            Row line = table.newLine();
            Cell cell = table.cellOf(line);
            cell.store(run, Chars.noteCut(run, pieces.row(position).text(0), cell.width(), 4));
            table.addUnique(line);
        }
    }

    /** Deletes the row that a search found, if it found one. */
    public static void delete(Run run, Table table, int position) {
        if (report(run, position >= 0)) {
            table.delete(position);
        }
    }

    /** Overwrites the row that a search found, if it found one: the given columns, or with none all of it. */
    public static boolean modify(Run run, Table table, int position, Row values, Key transported) {
        if (!report(run, position >= 0)) {
            return false;
        }
        Row row = table.row(position);
        Row changed = values;
        if (!transported.columns().isEmpty()) {
            changed = Data.copyRow(row, table.type().line());
            for (Column column : transported.columns()) {
                Data.put(changed, column, Data.get(values, column));
            }
        }
        if (table.type().kind() != TableType.Kind.STANDARD
                && !table.primaryKey().matches(row, changed)) {
            throw AbapException.fatal("MODIFY cannot change the key of a row in a " + table.type());
        }
        Data.assignRow(run, row, changed, table.type().line());
        for (Column column : transported.columns()) {
            if (column.path().size() == 1) {
                run.host().written(row, column.path().get(0));
            }
        }
        return true;
    }

    /** The position for an INDEX addition of MODIFY or DELETE. */
    public static int position(Table table, int index) {
        return Search.byIndex(table, validIndex(index));
    }

    /** The row of the innermost LOOP over the table, which the short forms of MODIFY, DELETE and INSERT mean. */
    public static int current(Table table) {
        table.requireUnfrozen();
        Cursor cursor = table.innermost();
        if (cursor == null) {
            throw AbapException.fatal("Without INDEX, this statement must run inside a LOOP over its table");
        }
        return cursor.current();
    }

    /** Returns the row that holds the sums. */
    public static Row collect(Run run, Table table, Row values) {
        table.requireUnfrozen();
        int position = table.findByKey(run, values);
        if (position < 0) {
            Row row = Data.copyRow(values, table.type().line());
            table.addUnique(row);
            run.setTabix(table.tabix(position == Search.MISS ? table.size() - 1 : ~position));
            return row;
        }
        Row row = table.row(position);
        for (Column column : table.summedColumns()) {
            Data.put(row, column, sum(row, values, column));
            run.changed(row, column.path().get(0));
        }
        run.setTabix(table.tabix(position));
        return row;
    }

    static List<Column> summedColumns(Table table, List<Column> key) {
        return table.type().line().leaves().stream()
                .filter(column -> column.type() instanceof Scalar scalar && scalar.isNumeric() && !key.contains(column))
                .toList();
    }

    static Object sum(Row left, Row right, Column column) {
        Scalar type = (Scalar) column.type();
        Object one = Data.get(left, column);
        Object other = Data.get(right, column);
        if (type.is(Scalar.Kind.P) && one instanceof Long first && other instanceof Long second) {
            long sum = Packed.within(first + second, Packed.powerOfTen(type.length()) - 1);
            if (sum != Packed.WIDE) {
                return sum;
            }
        }
        return Operator.ADD
                .apply(TypeRules.calculation(type), Cell.of(one, type), Cell.of(other, type))
                .as(type);
    }

    public static void deleteAdjacentDuplicates(Run run, Table table, Key key) {
        int sizeBefore = table.size();
        Row kept = null;
        for (int position = 0; position < table.end() && !key.columns().isEmpty(); position++) {
            Row row = table.rowOrNull(position);
            if (row != null && kept != null && key.matches(kept, row)) {
                table.delete(position);
                position -= table instanceof HashedTable ? 0 : 1;
            } else if (row != null) {
                kept = row;
            }
        }
        report(run, table.size() < sizeBefore);
    }

    private static void checkSecondaryKeys(Run run, Table table, Row row) {
        List<TableType.SecondaryKey> keys = table.type().secondaryKeys();
        for (int index = 0; index < keys.size(); index++) {
            if (keys.get(index).unique()) {
                Key key = new Key(keys.get(index).columns());
                if (table.indexes().next(run, key, row, 0, true) >= 0) {
                    throw Table.duplicate(key, row);
                }
            }
        }
    }

    static IndexTable indexed(Table table) {
        if (table instanceof IndexTable indexed) {
            return indexed;
        }
        throw AbapException.fatal("A hashed table has no index");
    }

    public static int validIndex(int index) {
        if (index < 1) {
            throw AbapException.fatal("The table index " + index + " is not 1 or more");
        }
        return index;
    }

    /** Returns the size, which must be 1 or -1 beside WHERE. */
    public static int singleStep(int size) {
        if (size != 1 && size != -1) {
            throw AbapException.fatal("Together with WHERE, STEP must be 1 or -1");
        }
        return size;
    }

    private static boolean report(Run run, boolean done) {
        run.setSubrc(done ? 0 : 4);
        return done;
    }
}
