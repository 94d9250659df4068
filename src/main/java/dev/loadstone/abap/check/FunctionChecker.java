package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.NumberFunctions;
import dev.loadstone.abap.runtime.number.DecimalFunctions;
import dev.loadstone.abap.runtime.number.Floats;
import dev.loadstone.abap.runtime.text.Bits;
import dev.loadstone.abap.runtime.value.Search;
import dev.loadstone.abap.type.Scalar;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks calls of the built-in functions, apart from those that take part in a calculation. */
record FunctionChecker(CheckContext context) {
    private static final List<String> FLOAT_FUNCTIONS =
            List.of("SQRT", "EXP", "LOG", "LOG10", "SIN", "COS", "TAN", "ASIN", "ACOS", "ATAN", "SINH", "COSH", "TANH");

    static List<String> names() {
        return Stream.of(
                        TextFunctionChecker.names(),
                        FLOAT_FUNCTIONS,
                        List.of("LINES", "LINE_EXISTS", "LINE_INDEX", "ROUND"))
                .flatMap(Collection::stream)
                .toList();
    }

    /** Null if there is no such function. */
    @Nullable
    Value check(Expression.Call call, String name) {

        if (FLOAT_FUNCTIONS.contains(name)) {
            return floatFunction(name, FunctionArguments.of(call, "VAL").required("VAL"));
        }
        return switch (name) {
            case "LINES" ->
                TableOperands.size(
                        context.names().table(FunctionArguments.of(call, "VAL").required("VAL")));
            case "LINE_EXISTS", "LINE_INDEX" ->
                line(FunctionArguments.of(call, "VAL").required("VAL"), name);
            case "ROUND", "RESCALE" -> rounding(FunctionArguments.of(call, "VAL DEC PREC MODE"), name);
            case "BIT-SET" ->
                Calls.function(
                        Bits.class,
                        "setOnly",
                        Scalar.XSTRING,
                        context.values().as(FunctionArguments.of(call, "VAL").required("VAL"), Scalar.INT));
            default -> new TextFunctionChecker(context).check(call, name);
        };
    }

    private Value line(Expression argument, String name) {
        if (!(argument instanceof Expression.TableLine line)) {
            throw CheckAborted.fault(argument.at(), "Expected a table expression, such as itab[ key = value ].");
        }
        List<Step> steps = new ArrayList<>();
        SearchChecker.Found found = new SearchChecker(context)
                .search(line.table(), context.names().table(line.table()), line.search(), steps);
        Value result = name.equals("LINE_EXISTS")
                ? Operands.compare(Value.Relation.GE, found.position(), 0)
                : Calls.function(Search.class, "lineIndex", Scalar.INT, found.table(), found.position());
        return steps.isEmpty() ? result : new Value.Computed(steps, result);
    }

    private Value rounding(FunctionArguments arguments, String name) {
        boolean digits = arguments.has("PREC");
        return Calls.function(
                NumberFunctions.class,
                name.toLowerCase(Locale.ROOT) + (digits ? "ToDigits" : "ToDecimals"),
                Scalar.DECFLOAT34,
                context.values().as(arguments.required("VAL"), Scalar.DECFLOAT34),
                context.values().as(arguments.required(digits ? "PREC" : "DEC"), Scalar.INT),
                context.values()
                        .integer(
                                arguments.optional("MODE"),
                                NumberFunctions.ROUNDING_MODES.indexOf(RoundingMode.HALF_UP) + 1));
    }

    private Value floatFunction(String name, Expression argument) {
        Value value = context.values().read(argument, Scalar.FLOAT);
        if (DecimalFunctions.NAMES.contains(name)
                && value.type() instanceof Scalar scalar
                && scalar.is(Scalar.Kind.DECFLOAT)) {
            return Calls.function(DecimalFunctions.class, "apply", Scalar.DECFLOAT34, Calls.string(name), value);
        }
        return Calls.function(
                Floats.class,
                "function",
                Scalar.FLOAT,
                Calls.string(name),
                Operands.convert(value, Scalar.FLOAT, argument.at()));
    }
}
