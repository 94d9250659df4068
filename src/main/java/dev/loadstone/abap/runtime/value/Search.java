package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.type.Column;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.data.row.Row;
import dev.loadstone.model.value.InvalidValue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * How rows with given values in some columns are found in tables of one type. The values come in a probe, a row of that
 * type. A result is a position, {@link #MISS}, or after a binary search the complement of where the row would be.
 */
public final class Search {
    public static final int MISS = Integer.MIN_VALUE;

    private final Key key;
    private final Method method;
    private final Key leading;

    private enum Method {
        /** The columns include the key of a hashed table. */
        HASH,
        /** The table is in the order of the leading columns. */
        BINARY,
        /** The columns are those of a secondary key, for which ABAP has an index. */
        SECONDARY,
        LINEAR
    }

    /** With {@code binary}, the program promises that a standard table is sorted by the columns. */
    public Search(TableType type, List<Column> given, boolean binary) {
        List<Column> columns =
                given.stream().flatMap(column -> column.leaves().stream()).toList();
        key = new Key(columns);
        List<Column> covered = type.key().stream().takeWhile(columns::contains).toList();
        if (type.kind() == TableType.Kind.HASHED && covered.size() == type.key().size()) {
            method = Method.HASH;
        } else if (type.kind() == TableType.Kind.SORTED
                ? !covered.isEmpty()
                : binary && type.kind() != TableType.Kind.HASHED) {
            method = Method.BINARY;
        } else if (type.secondaryKeys().stream().anyMatch(secondary -> columns.containsAll(secondary.columns()))) {
            method = Method.SECONDARY;
        } else {
            method = Method.LINEAR;
        }
        boolean partly = type.kind() != TableType.Kind.STANDARD && !covered.isEmpty() && !covered.equals(columns);
        leading = partly ? new Key(covered) : key;
    }

    public int find(Run run, Table table, Row probe) {
        return next(run, table, probe, 0);
    }

    int next(Run run, Table table, Row probe, int from) {
        return switch (method) {
            case HASH -> byHash(run, table, probe, from);
            case BINARY -> byHalving(table, probe, from);
            case SECONDARY -> table.indexes().next(run, key, probe, from, true);
            case LINEAR -> table.indexes().next(run, key, probe, from, false);
        };
    }

    private int byHash(Run run, Table table, Row probe, int from) {
        int position = table.findByKey(run, probe);
        return position >= from && (leading.equals(key) || key.matches(table.rowToRead(position), probe))
                ? position
                : MISS;
    }

    private int byHalving(Table table, Row probe, int from) {
        boolean inRange = from > 0 && from < table.size() && leading.compare(table.rowToRead(from), probe) >= 0;
        int position = inRange ? from : Math.max(from, ((IndexTable) table).lowerBound(leading, probe));
        for (; position < table.size() && leading.matches(table.rowToRead(position), probe); position++) {
            if (leading.equals(key) || key.matches(table.rowToRead(position), probe)) {
                return position;
            }
        }
        return ~position;
    }

    /** Searches by the table's primary key, whose values a work area holds. */
    public static int byKeyOf(Run run, Table table, Row workArea) {
        return table.findByKey(run, workArea);
    }

    /** Searches by components that only the run knows; the cells are a name, then its value, and so on. */
    public static int byNames(Run run, Table table, boolean binary, Cell... namesAndValues) {
        Row probe = table.newLine();
        List<Column> columns = new ArrayList<>();
        for (int index = 0; index < namesAndValues.length; index += 2) {
            String name = namesAndValues[index].text();
            if (!name.isEmpty()) {
                Column column = Key.column(table, name);
                Data.put(probe, column, namesAndValues[index + 1].as(column.type()));
                columns.add(column);
            }
        }
        return new Search(table.type(), columns, binary).find(run, table, probe);
    }

    public static int byIndex(Table table, int index) {
        TableChanges.indexed(table);
        return index >= 1 && index <= table.size() ? index - 1 : MISS;
    }

    /** Sets sy-subrc and sy-tabix as READ TABLE does, and tells whether a row was found. */
    public static boolean report(Run run, Table table, int position) {
        run.sy().setInt32(SystemFields.TFILL, table.size());
        if (position >= 0) {
            run.setSubrc(0);
            run.setTabix(table.tabix(position));
            return true;
        }
        run.setSubrc(position != MISS && ~position == table.size() ? 8 : 4);
        run.setTabix(position == MISS ? 0 : ~position + 1);
        return false;
    }

    /** The exception of a table expression that finds no row. */
    public static AbapException notFound(String table, Cell... wanted) {
        String values = Arrays.stream(wanted)
                .map(cell -> cell.type() instanceof Scalar ? cell.text().strip() : String.valueOf(cell.get()))
                .map(InvalidValue::quote)
                .collect(Collectors.joining(", "));
        return new AbapException(
                StandardExceptions.LINE_NOT_FOUND,
                table + " has no " + (values.isEmpty() ? "such row" : "row for " + values));
    }

    /** The obsolete READ TABLE without a key: it compares the header line's key components that are not blank. */
    public static int byHeaderLine(Run run, Table table, Row header) {
        if (table.type().kind() != TableType.Kind.STANDARD) {
            return table.findByKey(run, header);
        }
        List<Column> filled = table.type().key().stream()
                .filter(column -> !Data.get(header, column).toString().isBlank())
                .toList();
        return new Search(table.type(), filled, false).find(run, table, header);
    }

    /** The obsolete WITH KEY value: it compares the start of each row, in the length of the value. */
    public static int byPrefix(Table table, Cell value) {
        for (int position = 0; position < TableChanges.indexed(table).size(); position++) {
            if (Comparisons.compare(table.cell(position).as(value.type()), value.get(), value.type()) == 0) {
                return position;
            }
        }
        return MISS;
    }

    /** {@code line_index( )}. */
    public static int lineIndex(Table table, int position) {
        return position < 0 ? 0 : table instanceof HashedTable ? -1 : position + 1;
    }
}
