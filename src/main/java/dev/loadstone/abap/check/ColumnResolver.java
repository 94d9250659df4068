package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.TableStatement;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.Key;
import dev.loadstone.abap.type.Column;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Resolves the names of a row's columns, in keys, searches and orders. */
final class ColumnResolver {
    private ColumnResolver() {}

    static Column named(Type row, Identifier name) {
        if (name.text().contains("->")) {
            throw CheckAborted.unsupported(name.at(), "A key that follows a reference");
        }
        Column column = TableType.column(row, name.text());
        if (column == null) {
            componentOf(row, name);
            throw CheckAborted.silently();
        }
        return column;
    }

    static List<Column> allNamed(Type row, List<Identifier> names) {
        return names.stream().map(name -> named(row, name)).toList();
    }

    static Type componentOf(Type base, Identifier name) {
        return Operands.component(new Value.Aliased(new Value.Constant(base, Cell.NONE)), name)
                .type();
    }

    /** A column's name may end in an offset and a length. */
    static Column withPart(TableType type, Identifier name) {
        Matcher parts =
                Pattern.compile("(.*?)(?:\\+(\\d{1,6}))?(?:\\((\\d{1,6})\\))?").matcher(name.text());
        if (!parts.matches()) {
            throw CheckAborted.silently();
        }
        int offset = parts.group(2) == null ? 0 : Integer.parseInt(parts.group(2));
        int length = parts.group(3) == null ? 0 : Integer.parseInt(parts.group(3));
        return of(type, new TableStatement.ColumnPart(new Identifier(name.at(), parts.group(1)), offset, length));
    }

    static Column of(TableType type, TableStatement.ColumnPart part) {
        Column column = named(type.row(), part.column());
        if (part.offset() == 0 && part.length() == 0) {
            return column;
        }
        if (!(column.type() instanceof Scalar scalar)
                || scalar.isNumeric()
                || part.offset() + Math.max(1, part.length()) > scalar.length()) {
            throw CheckAborted.expected(
                    part.column().at(), "a text field that is long enough for the offset and length", column.type());
        }
        return column.part(part.offset(), part.length() == 0 ? scalar.length() - part.offset() : part.length());
    }

    /** The {@link Key} of some columns or, with none, of the primary key. A single direction holds for all. */
    static Value key(Value table, List<TableStatement.ColumnPart> parts, List<Boolean> descending) {
        TableType type = TableOperands.typeOf(table);
        List<Column> columns = type.isGeneric() || parts.isEmpty()
                ? type.key()
                : parts.stream().map(part -> of(type, part)).toList();
        int count = type.isGeneric() ? Math.max(1, parts.size()) : columns.size();
        List<Boolean> directions = descending.size() == 1 ? Collections.nCopies(count, descending.get(0)) : descending;
        if (!type.isGeneric()) {
            return Calls.object(new Key(columns, directions));
        }
        List<Value> arguments = new ArrayList<>(List.of(
                table,
                Calls.string(directions.stream().map(down -> down ? "D" : "A").collect(Collectors.joining()))));
        for (TableStatement.ColumnPart part : parts) {
            if ((part.offset() != 0 || part.length() != 0) && type.row() != Generic.UNKNOWN) {
                throw CheckAborted.unsupported(part.column().at(), "An offset on a column of a generic table");
            }
            arguments.add(Calls.string(part.column().text()));
        }
        return Calls.call(Key.class, "named", new Internal(Key.class), arguments);
    }
}
