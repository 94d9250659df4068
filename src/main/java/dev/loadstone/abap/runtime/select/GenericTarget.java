package dev.loadstone.abap.runtime.select;

import dev.loadstone.abap.runtime.AbapException;
import dev.loadstone.abap.runtime.Cell;
import dev.loadstone.abap.runtime.Run;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.row.Row;
import java.math.BigDecimal;

/** The INTO of a SELECT whose type is known only when it runs. */
public final class GenericTarget {
    private GenericTarget() {}

    /** The structure is that of the row, with the names of its columns. */
    public static void fill(Run run, Cell target, Row row, Structure columns, boolean corresponding) {
        for (int column = 0; column < columns.size(); column++) {
            Cell field = corresponding
                    ? target.component(Cell.of(columns.names().get(column), Scalar.STRING))
                    : columns.size() == 1 && target.type() instanceof Scalar
                            ? target
                            : target.component(Cell.of(column + 1, Scalar.INT));
            Cell value = Cell.at(row, column, columns.typeAt(column));
            if (field.type() instanceof Scalar scalar && SqlValues.cutsDecimals((Scalar) value.type(), scalar)) {
                value = Cell.of(SqlValues.cut((BigDecimal) value.as(Scalar.EXACT), scalar.decimals()), Scalar.EXACT);
            }
            if (field.isBound()) {
                field.assign(run, value);
            } else if (!corresponding) {
                throw AbapException.fatal("Expected a structure with room for " + columns.size()
                        + " columns, found type " + target.type());
            }
        }
    }
}
