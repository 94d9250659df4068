package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.value.Data;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import dev.loadstone.data.row.Row;

/** The views of a table and of its rows that statements need. */
final class TableOperands {

    private TableOperands() {}

    static TableType typeOf(Value table) {
        return (TableType) table.type();
    }

    /** The type of the {@link Row}s of a table. */
    static Type lineType(Value table) {
        return typeOf(table).isGeneric()
                ? new Internal(Row.class)
                : typeOf(table).line();
    }

    static Value size(Value table) {
        return Calls.method(table, "size", Scalar.INT);
    }

    /** The data object that one of a table's {@link Row}s holds. */
    static Value rowIn(Value table, Value line) {
        TableType type = typeOf(table);
        if (type.isGeneric()) {
            return new Value.Aliased(Calls.method(table, "cellOf", type.row(), line));
        }
        Value place = line.isPlace() ? line : new Value.Aliased(line);
        return type.row() instanceof Structure ? place : new Value.Component(place, 0);
    }

    static Value rowAt(Value table, Value position) {
        return rowIn(table, Calls.method(table, "row", lineType(table), position));
    }

    /** A new {@link Row} for the table, with a copy of the value. */
    static Value newLine(Value table, Value value, Position at) {
        Type row = typeOf(table).row();
        Value converted = Operands.convert(value, row, at);
        return row instanceof Structure
                ? Calls.function(Data.class, "copyRow", row, converted, Calls.object(row))
                : Calls.method(table, "lineOf", lineType(table), Operands.cell(converted));
    }

    /** The value as a {@link Row} of the table that is only read. */
    static Value asLine(Value table, Value value, Position at) {
        return typeOf(table).row() instanceof Structure row
                ? Operands.convert(value, row, at)
                : newLine(table, value, at);
    }
}
