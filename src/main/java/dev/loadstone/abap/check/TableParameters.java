package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Argument;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.abap.dynamic.ParameterTable;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The actual parameters of one call with PARAMETER-TABLE, each of which the table may or may not have. */
record TableParameters(CheckContext context, Value table) {

    /** The argument after PARAMETER-TABLE or EXCEPTION-TABLE. */
    static @Nullable Expression given(List<Argument> arguments, Argument.Direction direction) {
        return arguments.stream()
                .filter(argument -> argument.direction() == direction)
                .map(Argument::value)
                .findFirst()
                .orElse(null);
    }

    /** Null for a call without the table. The steps get the test that its rows are for these parameters. */
    static @Nullable TableParameters of(
            CheckContext context, List<Argument> arguments, List<Callable.Formal> formals, List<Step> steps) {
        Expression named = given(arguments, Argument.Direction.PARAMETER_TABLE);
        if (named == null) {
            return null;
        } else if (arguments.stream()
                .anyMatch(
                        argument -> argument.name() != null && argument.direction() != Argument.Direction.EXCEPTIONS)) {
            throw CheckAborted.fault(named.at(), "A call takes either PARAMETER-TABLE or written parameters.");
        }
        Value table = context.repeatable(context.names().table(named), steps);
        Map<String, List<String>> kinds = new TreeMap<>();
        formals.forEach(formal -> kinds.put(formal.name(), kindsOf(formal.section())));
        steps.add(Calls.run(ParameterTable.class, "check", table, Calls.object(new ParameterTable.Kinds(kinds))));
        return new TableParameters(context, table);
    }

    /** As the caller sees it: the letter of CL_ABAP_OBJECTDESCR, and the number of ABAP_FUNC_EXPORTING and its kin. */
    private static List<String> kindsOf(Procedure.Section section) {
        return switch (section) {
            case IMPORTING, USING -> List.of("E", "10");
            case EXPORTING -> List.of("I", "20");
            case TABLES -> List.of("30");
            case CHANGING -> List.of("C", "40");
            case RETURNING -> List.of("R");
        };
    }

    static boolean isMandatory(Procedure.Parameter formal) {
        return !formal.optional()
                && formal.section() != Procedure.Section.EXPORTING
                && formal.section() != Procedure.Section.RETURNING;
    }

    /** The cell that the table has for the parameter, which is not bound if it has none. */
    Value actual(Callable.Formal formal, List<Step> steps) {
        Value cell = Calls.function(
                ParameterTable.class,
                "actual",
                Generic.ANY,
                table,
                Calls.string(formal.name()),
                Calls.object(formal.variable().type()),
                Calls.flag(!isMandatory(formal.declared())),
                Calls.flag(!formal.variable().isPointer()));
        return context.hold(cell, steps);
    }

    /** Gives a TABLES parameter its header line, if the table has one for it. */
    Step header(Callable.Formal formal, Value.Var header, List<Step> steps) {
        Value cell = context.hold(
                Calls.function(
                        ParameterTable.class,
                        "pointedAt",
                        Generic.ANY,
                        table,
                        Calls.string(formal.name()),
                        Calls.string("TABLES_WA")),
                steps);
        return Step.when(Calls.method(cell, "isBound", Internal.BOOLEAN), Pointers.bind(header, cell, Position.START));
    }
}
