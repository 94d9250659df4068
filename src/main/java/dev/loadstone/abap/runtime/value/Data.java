package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.type.Column;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import dev.loadstone.data.row.Row;
import java.util.List;
import java.util.stream.IntStream;

/** Makes, copies and overwrites values. A structure or table keeps its identity, since field symbols may point to it. */
public final class Data {
    private Data() {}

    public static Object initial(Type type) {
        return switch (type.category()) {
            case SCALAR -> ((Scalar) type).initialValue();
            case STRUCTURE -> newRow((Structure) type);
            case TABLE -> Table.of((TableType) type);
            case REFERENCE, GENERIC, INTERNAL -> Cell.NONE;
        };
    }

    public static Row newRow(Structure type) {
        Row row = type.prototype().copy();
        for (int slot = 0; !type.isFlat() && slot < type.size(); slot++) {
            if (!(type.typeAt(slot) instanceof Scalar)) {
                row.setObject(slot, initial(type.typeAt(slot)));
            }
        }
        return row;
    }

    /** A copy with the given type, to which the value's own type must be compatible. */
    public static Object copy(Object value, Type type) {
        return switch (type.category()) {
            case STRUCTURE -> copyRow((Row) value, (Structure) type);
            case TABLE -> copyTable((Table) value, (TableType) type);
            case SCALAR, REFERENCE, GENERIC, INTERNAL -> value;
        };
    }

    private static Table copyTable(Table table, TableType type) {
        Table copy = Table.of(type.isGeneric() ? table.type() : type);
        copy.assign(table);
        return copy;
    }

    public static Row copyRow(Row row, Structure type) {
        Row copy = row.copy();
        for (int slot = 0; !type.isFlat() && slot < type.size(); slot++) {
            if (type.typeAt(slot).isComposite()) {
                copy.setObject(slot, copy(row.object(slot), type.typeAt(slot)));
            }
        }
        return copy;
    }

    /** Overwrites a structure that may be a row of a table. */
    public static void assignRow(Run run, Row target, Row source, Structure type) {
        run.overwriting(target, source);
        if (type.isFlat()) {
            target.assign(source);
            return;
        }
        for (int slot = 0; slot < type.size(); slot++) {
            Type component = type.typeAt(slot);
            switch (component.category()) {
                case STRUCTURE ->
                    assignRow(run, (Row) target.object(slot), (Row) source.object(slot), (Structure) component);
                case TABLE -> ((Table) target.object(slot)).assign((Table) source.object(slot));
                case SCALAR, REFERENCE, GENERIC, INTERNAL -> target.take(slot, source, slot);
            }
        }
    }

    public static boolean isInitial(Object value, Type type) {
        if (type instanceof Structure structure) {
            return IntStream.range(0, structure.size())
                    .allMatch(slot -> isInitial(((Row) value).get(slot), structure.typeAt(slot)));
        }
        return value instanceof Table table ? table.size() == 0 : Comparisons.compare(value, initial(type), type) == 0;
    }

    /** The value of a column in a row. */
    static Object get(Row row, Column column) {
        Object value = row;
        for (int slot : column.path()) {
            value = ((Row) value).get(slot);
        }
        if (column.offset() < 0) {
            return value;
        }
        Scalar part = (Scalar) column.type();
        String text = (String) value;
        int from = Math.min(text.length(), column.offset() * (part.isBytes() ? 2 : 1));
        return Chars.stored(text.substring(from), part);
    }

    /** Sets a column of a row that is in no table. */
    public static void put(Row row, Column column, Object value) {
        List<Integer> path = column.path();
        if (path.isEmpty()) {
            row.assign(copyRow((Row) value, (Structure) column.type()));
            return;
        }
        Row holder = row;
        for (int step = 0; step < path.size() - 1; step++) {
            holder = (Row) holder.object(path.get(step));
        }
        int slot = path.get(path.size() - 1);
        if (column.offset() < 0) {
            holder.set(slot, copy(value, column.type()));
            return;
        }
        Scalar part = (Scalar) column.type();
        int unit = part.isBytes() ? 2 : 1;
        int end = unit * (column.offset() + part.length());
        String old =
                Chars.padded(holder.text(slot), Math.max(end, holder.text(slot).length()));
        holder.setText(
                slot,
                old.substring(0, unit * column.offset())
                        + Chars.padded((String) value, unit * part.length())
                        + old.substring(end));
    }
}
