package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.type.Column;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import dev.loadstone.data.row.Row;
import dev.loadstone.model.value.Storage;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Some columns of a table's rows, to hash, match and order rows by. */
public final class Key implements Comparator<Row> {
    private final List<Column> columns;
    private final Type[] types;
    private final Storage[] forms;
    /** The slot of each direct column, otherwise -1. */
    private final int[] slots;

    private final boolean[] descending;
    private final Map<Integer, Key> nested;

    public Key(List<Column> columns) {
        this(columns, Collections.nCopies(columns.size(), false));
    }

    public Key(List<Column> columns, List<Boolean> descending) {
        this.columns = List.copyOf(columns);
        types = new Type[columns.size()];
        forms = new Storage[types.length];
        slots = new int[types.length];
        this.descending = new boolean[types.length];
        for (int index = 0; index < types.length; index++) {
            Column column = columns.get(index);
            types[index] = column.type();
            forms[index] = column.isDirect() ? column.type().storage() : Storage.OBJECT;
            slots[index] = column.isDirect() ? column.path().get(0) : -1;
            this.descending[index] = descending.get(index);
        }
        nested = isDirect() ? Map.of() : nestedIn(columns);
    }

    private static Map<Integer, Key> nestedIn(List<Column> columns) {
        return columns.stream()
                .filter(column -> column.path().size() > 1)
                .collect(Collectors.groupingBy(
                        column -> column.path().get(0),
                        Collectors.mapping(
                                column -> new Column(
                                        column.path().subList(1, column.path().size()), column.type(), column.offset()),
                                Collectors.collectingAndThen(Collectors.toList(), Key::new))));
    }

    /** The parts of the key that lie in nested structures, by the slots of those. */
    Map<Integer, Key> nested() {
        return nested;
    }

    boolean hasSlot(int wanted) {
        for (int slot : slots) {
            if (slot == wanted) {
                return true;
            }
        }
        return false;
    }

    public List<Column> columns() {
        return columns;
    }

    /** Whether all columns are slots of the row itself; only changes to those are watched. */
    boolean isDirect() {
        for (int slot : slots) {
            if (slot < 0) {
                return false;
            }
        }
        return true;
    }

    int hash(Row row) {
        int hash = 0;
        for (int index = 0; index < slots.length; index++) {
            int part = switch (forms[index]) {
                case TEXT -> row.text(slots[index]).hashCode();
                case INT32 -> row.int32(slots[index]);
                case INT64 -> Long.hashCode(row.int64(slots[index]));
                case FLOAT64, DECIMAL, OBJECT -> hashOf(Data.get(row, columns.get(index)));
            };
            hash = hash * 0x9E3779B1 + part;
        }
        hash *= 0x85EBCA6B;
        return hash ^ (hash >>> 15);
    }

    private static int hashOf(Object value) {
        if (value instanceof Number number) {
            return Double.hashCode(number.doubleValue() + 0.0);
        }
        return value instanceof Row || value instanceof Table ? 0 : value.hashCode();
    }

    public boolean matches(Row left, Row right) {
        for (int index = 0; index < slots.length; index++) {
            boolean equal = forms[index] == Storage.TEXT
                    ? left.text(slots[index]).equals(right.text(slots[index]))
                    : compare(left, right, index) == 0;
            if (!equal) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int compare(Row left, Row right) {
        for (int index = 0; index < slots.length; index++) {
            int order = compare(left, right, index);
            if (order != 0) {
                return descending[index] ? -order : order;
            }
        }
        return 0;
    }

    private int compare(Row left, Row right, int index) {
        if (slots[index] >= 0) {
            return Comparisons.slots(left, right, slots[index], types[index]);
        }
        Column column = columns.get(index);
        return Comparisons.compare(Data.get(left, column), Data.get(right, column), types[index]);
    }

    /** A control level's key: the column, and all columns to its left. */
    public static Key upTo(TableType type, Column named) {
        Column last = named.leaves().getLast();
        Stream<Column> left =
                type.line().leaves().stream().takeWhile(column -> !column.path().equals(last.path()));
        return new Key(Stream.concat(left, Stream.of(last)).toList());
    }

    /** The order of names that only the run knows; with no names, that of the primary key. */
    public static Key named(Table table, String directions, String... names) {
        List<Column> columns = names.length == 0
                ? table.type().key()
                : Arrays.stream(names)
                        .filter(name -> !name.isEmpty())
                        .map(name -> column(table, name))
                        .toList();
        List<Boolean> descending = IntStream.range(0, Math.max(names.length, columns.size()))
                .filter(index -> names.length == 0 || !names[index].isEmpty())
                .mapToObj(index -> directions.charAt(names.length == 0 ? 0 : index) == 'D')
                .toList();
        return new Key(columns, descending);
    }

    static Column column(Table table, String name) {
        Column column = TableType.column(table.type().row(), name.strip());
        if (column == null) {
            throw AbapException.fatal("The rows of " + table.type() + " have no component " + name);
        }
        return column;
    }
}
