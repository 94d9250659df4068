package dev.loadstone.abap.dynamic;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.Comparisons;
import dev.loadstone.abap.runtime.value.Cursor;
import dev.loadstone.abap.runtime.value.Data;
import dev.loadstone.abap.runtime.value.Key;
import dev.loadstone.abap.runtime.value.Run;
import dev.loadstone.abap.runtime.value.Search;
import dev.loadstone.abap.runtime.value.Table;
import dev.loadstone.abap.runtime.value.TableChanges;
import dev.loadstone.abap.runtime.value.TextOrder;
import dev.loadstone.abap.type.Column;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import dev.loadstone.data.row.Row;
import dev.loadstone.model.value.InvalidValue;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The statements on tables whose columns are named at run time. A blank name is left out. */
public final class DynamicColumns {

    private static final Pattern WITH_PART = Pattern.compile("([^+(]++)(?:\\+(\\d{1,6}))?(?:\\((\\d{1,6})\\))?");

    private DynamicColumns() {}

    /** The orders have a letter per name: A or D for the direction, in lower case for AS TEXT. */
    public static void sort(Table table, String orders, Cell... names) {
        if (names.length == 1 && names[0].get() instanceof Table order) {
            sortByTable(table, order);
            return;
        }
        TextOrder order = new TextOrder(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (int index = 0; index < names.length; index++) {
            char letter = orders.charAt(index);
            if (!names[index].text().isBlank()) {
                order.columns().add(required(table.type().row(), names[index].text()));
                order.descending().add(Character.toUpperCase(letter) == 'D');
                order.asText().add(Character.isLowerCase(letter));
            }
        }
        sort(table, order);
    }

    private static void sortByTable(Table table, Table names) {
        TextOrder order = new TextOrder(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (Row row : names.rows()) {
            Cell entry = names.cellOf(row);
            String name = entry.required("NAME").text();
            Column column = find(table.type().row(), name);
            if (column == null) {
                throw new AbapException(
                        StandardExceptions.FAULTY_ORDER, missing(table.type().row(), name));
            }
            order.columns().add(column);
            order.descending().add(isSet(entry, "DESCENDING"));
            order.asText().add(isSet(entry, "ASTEXT"));
        }
        sort(table, order);
    }

    private static boolean isSet(Cell entry, String flag) {
        String value = entry.required(flag).text();
        if (!value.isEmpty() && !value.equals("X")) {
            throw new AbapException(
                    StandardExceptions.FAULTY_ORDER,
                    flag + " is " + InvalidValue.quote(value) + "; expected X or blank");
        }
        return !value.isEmpty();
    }

    private static void sort(Table table, TextOrder order) {
        if (order.asText().contains(true)) {
            order.sort(table);
        } else {
            table.sort(new Key(order.columns(), order.descending()));
        }
    }

    /** The cells are a name, then its value, and so on. */
    public static int find(Run run, Table table, boolean binary, Cell... namesAndValues) {
        Row probe = table.newLine();
        List<Column> columns = new ArrayList<>();
        for (int index = 0; index < namesAndValues.length; index += 2) {
            String name = namesAndValues[index].text();
            if (!name.isBlank()) {
                Column column = required(table.type().row(), name);
                Data.put(probe, column, namesAndValues[index + 1].as(column.type()));
                columns.add(column);
            }
        }
        return new Search(table.type(), columns, binary).find(run, table, probe);
    }

    public static Key key(Table table, Cell... names) {
        return new Key(columns(table.type().row(), names));
    }

    public static Key level(Cursor loop, Cell name) {
        TableType type = loop.table().type();
        return name.text().isBlank() ? new Key(List.of()) : Key.upTo(type, required(type.row(), name.text()));
    }

    /** Without columns, AT NEW would act as AT FIRST. */
    public static boolean isNamed(Key level) {
        return !level.columns().isEmpty();
    }

    /** To {@link TableChanges#modify}, no columns would mean all. */
    public static boolean modify(Run run, Table table, int position, Row values, Key transported) {
        if (!transported.columns().isEmpty()) {
            return TableChanges.modify(run, table, position, values, transported);
        }
        run.setSubrc(position >= 0 ? 0 : 4);
        return position >= 0;
    }

    /** TRANSPORTING of READ TABLE. */
    public static void transport(Run run, Cell target, Cell row, Cell... names) {
        Cell given = target.typed(row.type());
        columns(row.type(), names).forEach(column -> cellOf(given, row, column).assign(run, cellOf(row, row, column)));
    }

    /** COMPARING of READ TABLE. */
    public static boolean differ(Cell target, Cell row, Cell... names) {
        Cell given = target.typed(row.type());
        return columns(row.type(), names).stream()
                .anyMatch(column -> Comparisons.cells(cellOf(given, row, column), cellOf(row, row, column)) != 0);
    }

    private static Cell cellOf(Cell whole, Cell row, Column column) {
        Cell cell = whole;
        for (int slot : row.type() instanceof Structure ? column.path() : List.<Integer>of()) {
            cell = Cell.at((Row) cell.get(), slot, ((Structure) cell.type()).typeAt(slot));
        }
        return column.offset() < 0 ? cell : cell.part(column.offset(), ((Scalar) column.type()).length());
    }

    static List<String> texts(Table table) {
        return table.rows().stream().map(row -> table.cellOf(row).text()).toList();
    }

    private static List<Column> columns(Type row, Cell[] names) {
        return Stream.of(names)
                .map(Cell::text)
                .filter(name -> !name.isBlank())
                .map(name -> required(row, name))
                .toList();
    }

    private static Column required(Type row, String name) {
        Column column = find(row, name);
        if (column == null) {
            throw AbapException.fatal(missing(row, name));
        }
        return column;
    }

    private static String missing(Type row, String name) {
        return "Rows of type " + row + " have no component " + InvalidValue.quote(name);
    }

    private static @Nullable Column find(Type row, String name) {
        if (name.contains("->")) {
            throw AbapException.fatal("A dynamic column that follows a reference is not supported");
        }
        Matcher parts = WITH_PART.matcher(name.strip());
        Column whole = parts.matches() ? TableType.column(row, parts.group(1)) : null;
        if (whole == null || (parts.group(2) == null && parts.group(3) == null)) {
            return whole;
        } else if (!(whole.type() instanceof Scalar scalar) || scalar.isNumeric()) {
            return null;
        } else {
            int offset = parts.group(2) == null ? 0 : Integer.parseInt(parts.group(2));
            int length = parts.group(3) == null ? scalar.length() - offset : Integer.parseInt(parts.group(3));
            return length > 0 && offset + length <= scalar.length() ? whole.part(offset, length) : null;
        }
    }
}
