package dev.loadstone.abap.dynamic;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.Table;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import dev.loadstone.data.row.Row;
import dev.loadstone.model.value.InvalidValue;
import java.util.List;
import java.util.Map;

/** The PARAMETER-TABLE and EXCEPTION-TABLE of a call. */
public final class ParameterTable {

    private ParameterTable() {}

    /** Refuses a row that is for none of the parameters, or that has another KIND than its parameter. */
    public static void check(Table table, Kinds kinds) {
        for (Row row : table.rows()) {
            Cell entry = table.cellOf(row);
            String name = entry.required("NAME").text();
            List<String> allowed = kinds.byName().get(name);
            Cell kind = entry.required("KIND");
            if (allowed == null) {
                throw new AbapException(
                        StandardExceptions.PARAMETER_UNKNOWN, "There is no parameter " + InvalidValue.quote(name));
            } else if (!kind.text().isEmpty() && !allowed.contains(kind.text().strip())) {
                throw new AbapException(
                        StandardExceptions.PARAMETER_TYPE, "The parameter " + name + " has another KIND");
            } else if (entry.required("VALUE").isInitial()) {
                throw missing(name);
            }
        }
    }

    /** The values that KIND may have, by the parameter's name. */
    public record Kinds(Map<String, List<String>> byName) {}

    /** What a column of the parameter's row points to, or {@link Cell#NONE}. */
    public static Cell pointedAt(Table table, String name, String column) {
        Cell entry = entry(table, name);
        Cell reference = DataFinder.component(entry, column);
        return reference.isBound() ? (Cell) reference.as(Reference.TO_DATA) : Cell.NONE;
    }

    /** The actual parameter, or {@link Cell#NONE} for an optional one that is left out. */
    public static Cell actual(Table table, String name, Type formal, boolean optional, boolean converts) {
        Cell actual = pointedAt(table, name, "VALUE");
        if (!actual.isBound()) {
            if (!optional) {
                throw missing(name);
            }
        } else if (!fits(formal, actual.type())
                && !(converts && formal instanceof Scalar && actual.type() instanceof Scalar)) {
            throw new AbapException(
                    StandardExceptions.PARAMETER_TYPE,
                    "The parameter " + name + " has type " + formal + ", found type " + actual.type());
        }
        return actual;
    }

    private static boolean fits(Type formal, Type actual) {
        return formal instanceof Generic generic
                ? generic.admits(actual)
                : (formal instanceof TableType table && table.isGeneric())
                        ? actual instanceof TableType
                        : formal.isCompatibleWith(actual);
    }

    /** The sy-subrc for an exception that is no class. */
    public static int codeFor(Table table, String exception) {
        Cell own = entry(table, exception);
        Cell entry = own.isBound() ? own : entry(table, "OTHERS");
        if (!entry.isBound()) {
            throw AbapException.fatal("The exception " + exception + " was raised, which the call does not handle");
        }
        return (Integer) entry.required("VALUE").as(Scalar.INT);
    }

    public static boolean lists(Table table, String exception) {
        return entry(table, exception).isBound();
    }

    private static Cell entry(Table table, String name) {
        return table.rows().stream()
                .map(table::cellOf)
                .filter(entry -> entry.required("NAME").text().equals(name))
                .findFirst()
                .orElse(Cell.NONE);
    }

    private static AbapException missing(String name) {
        return new AbapException(StandardExceptions.PARAMETER_MISSING, "The parameter " + name + " is missing");
    }
}
