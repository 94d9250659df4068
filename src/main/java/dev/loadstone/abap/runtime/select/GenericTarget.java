package dev.loadstone.abap.runtime.select;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.Run;
import dev.loadstone.abap.type.Column;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.data.row.Row;
import java.math.BigDecimal;
import java.util.List;

/** The INTO of a SELECT whose type is known only when it runs. */
public final class GenericTarget {
    private GenericTarget() {}

    /** The structure is that of the row, with the names of its columns. */
    public static void fill(Run run, Cell target, Row row, Structure columns, boolean corresponding) {
        List<Column> leaves = target.type() instanceof Structure structure
                ? structure.leaves()
                : List.of(new Column(List.of(), target.type(), -1));
        if (!corresponding && leaves.size() < columns.size()) {
            throw AbapException.fatal(
                    "Expected a structure with room for " + columns.size() + " columns, found type " + target.type());
        }
        for (int column = 0; column < columns.size(); column++) {
            if (!corresponding) {
                put(run, partOf(target, leaves.get(column)), row, columns, column);
            } else if (target.type() instanceof Structure structure) {
                int slot = structure.slotMatching(columns.components().get(column));
                if (slot >= 0) {
                    put(run, Cell.at((Row) target.get(), slot, structure.typeAt(slot)), row, columns, column);
                }
            }
        }
    }

    /** For {@code SELECT *} without CORRESPONDING FIELDS. */
    public static void fillAll(Run run, Cell target, Row row, Structure columns, StarColumns star) {
        List<Column> fields = star.fieldsIn(target.type());
        for (int column = 0; column < columns.size(); column++) {
            put(run, partOf(target, fields.get(column)), row, columns, column);
        }
    }

    private static Cell partOf(Cell whole, Column column) {
        Cell part = whole;
        for (int slot : column.path()) {
            part = Cell.at((Row) part.get(), slot, ((Structure) part.type()).typeAt(slot));
        }
        return part;
    }

    public static void put(Run run, Cell field, Row row, Structure columns, int column) {
        Cell value = Cell.at(row, column, columns.typeAt(column));
        if (field.type() instanceof Scalar scalar && SqlValues.cutsDecimals((Scalar) value.type(), scalar)) {
            value = Cell.of(SqlValues.cut((BigDecimal) value.as(Scalar.EXACT), scalar.decimals()), Scalar.EXACT);
        }
        field.assign(run, value);
    }
}
