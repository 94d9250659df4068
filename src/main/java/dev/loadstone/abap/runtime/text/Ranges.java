package dev.loadstone.abap.runtime.text;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.Comparisons;
import dev.loadstone.abap.runtime.value.Run;
import dev.loadstone.abap.runtime.value.SingleValues;
import dev.loadstone.abap.runtime.value.Table;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.Type;
import dev.loadstone.data.row.Row;
import dev.loadstone.model.value.InvalidValue;

/** {@code value IN ranges}. */
public final class Ranges {
    private Ranges() {}

    public static boolean contain(Run run, Cell value, Table ranges) {
        if (ranges.size() == 0) {
            return true;
        }
        Structure line = ranges.type().line();
        if (line.size() != 4
                || !line.typeAt(0).is(Scalar.Kind.C)
                || !line.typeAt(1).is(Scalar.Kind.C)) {
            throw AbapException.fatal("IN needs a table with SIGN, OPTION, LOW and HIGH, found " + ranges.type());
        }
        if (SingleValues.apply(run, ranges, value)) {
            return SingleValues.contain(run, ranges, value);
        }
        boolean anyIncluding = false;
        boolean included = false;
        for (Row row : ranges.rows()) {
            boolean including = row.text(0).equals("I");
            if (!including && !row.text(0).equals("E")) {
                throw AbapException.fatal(
                        "A range has the SIGN " + InvalidValue.quote(row.text(0)) + "; expected I or E");
            }
            anyIncluding |= including;
            if (!(including && included) && matches(value, row, line)) {
                if (!including) {
                    return false;
                }
                included = true;
            }
        }
        return included || !anyIncluding;
    }

    private static boolean matches(Cell value, Row row, Structure line) {
        String option = row.text(1);
        return switch (option) {
            case "EQ" -> compare(value, row, line, 2) == 0;
            case "NE" -> compare(value, row, line, 2) != 0;
            case "LT" -> compare(value, row, line, 2) < 0;
            case "LE" -> compare(value, row, line, 2) <= 0;
            case "GT" -> compare(value, row, line, 2) > 0;
            case "GE" -> compare(value, row, line, 2) >= 0;
            case "BT", "NB" ->
                option.equals("BT") == (compare(value, row, line, 2) >= 0 && compare(value, row, line, 3) <= 0);
            case "CP", "NP" -> {
                Cell low = Cell.at(row, 2, line.typeAt(2));
                String high = Cell.at(row, 3, line.typeAt(3)).isInitial()
                        ? ""
                        : Cell.at(row, 3, line.typeAt(3)).text();
                String pattern = high.isEmpty() ? low.text() : low.padded() + high;
                yield option.equals("CP") == TextComparisons.fitsPattern(value.padded(), value.width(), pattern);
            }
            default ->
                throw AbapException.fatal(
                        "A range has the OPTION " + InvalidValue.quote(option) + ", which does not exist");
        };
    }

    private static int compare(Cell value, Row row, Structure line, int slot) {
        Type type = line.typeAt(slot);
        return type.equals(value.type())
                ? Comparisons.compare(value.get(), row.get(slot), type)
                : Comparisons.cells(value, Cell.at(row, slot, type));
    }
}
