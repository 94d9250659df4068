package dev.loadstone.abap.formula;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Formula;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.text.TextFunctions;
import dev.loadstone.abap.runtime.value.Chars;
import dev.loadstone.abap.type.ClassType;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.abap.type.Type;
import dev.loadstone.model.value.Spelling;
import dev.loadstone.model.value.TimeConversion;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** BW's formula functions: what each takes, in BW's order, and what it gives. */
final class Functions {
    private static final Scalar TEXT = Scalar.STRING;
    private static final Scalar NUMBER = Scalar.EXACT;
    private static final Scalar COUNT = Scalar.INT;
    private static final Scalar DATE = Scalar.DATE;
    private static final Map<String, Definition> ALL = new TreeMap<>();

    private record Definition(int arguments, BiFunction<Position, List<Operand>, Operand> build) {}

    static {
        define(
                "IF",
                3,
                (at, given) -> new Operand.Choice(at, given.get(0).as(Internal.BOOLEAN), given.get(1), given.get(2)));
        define("NEGATIVE", 1, (at, given) -> Operators.negative(at, given.get(0)));
        define("IS_INITIAL", 1, (at, given) -> isInitial(at, given.get(0)));
        stop("SKIP_RECORD", StandardExceptions.SKIP_RECORD, "The formula skipped the record");
        stop(
                "SKIP_RECORD_AS_ERROR",
                StandardExceptions.CONVERSION,
                "The formula rejected the record with SKIP_RECORD_AS_ERROR");
        stop("ABORT_PACKAGE", StandardExceptions.ABORT, "The formula ended the load with ABORT_PACKAGE");

        call("LEFT", FormulaTexts.class, "left", TEXT, COUNT, TEXT);
        call("RIGHT", FormulaTexts.class, "right", TEXT, COUNT, TEXT);
        call("SUBSTRING", FormulaTexts.class, "substring", TEXT, TEXT, COUNT, COUNT);
        call("REPLACE_ALL", FormulaTexts.class, "replaceAll", TEXT, TEXT, TEXT, TEXT);
        call("REPLACE_FIRST", FormulaTexts.class, "replaceFirst", TEXT, TEXT, TEXT, TEXT);
        call("CONCATENATE", FormulaTexts.class, "concatenate", TEXT, TEXT, TEXT);
        call("TOUPPER", TextFunctions.class, "toUpper", TEXT, TEXT);
        call("CONDENSE", FormulaTexts.class, "condense", TEXT, TEXT);
        call("CONDENSE_NO_GAPS", FormulaTexts.class, "withoutBlanks", TEXT, TEXT);
        call("L_TRIM", FormulaTexts.class, "trimLeft", TEXT, TEXT);
        call("R_TRIM", Chars.class, "trimmed", TEXT, TEXT);
        call("STR_LEN", FormulaTexts.class, "length", COUNT, TEXT);
        call("SHIFT_LEFT", FormulaTexts.class, "shiftLeft", TEXT, COUNT, TEXT);
        call("SHIFT_RIGHT", FormulaTexts.class, "shiftRight", TEXT, COUNT, TEXT);
        call("ALPHA", FormulaTexts.class, "alpha", TEXT, TEXT, COUNT);
        call("IS_INTEGER", FormulaNumbers.class, "isInteger", Internal.BOOLEAN, TEXT);

        call("ABS", FormulaNumbers.class, "abs", NUMBER, NUMBER);
        call("SIGN", FormulaNumbers.class, "sign", COUNT, NUMBER);
        call("TRUNC", FormulaNumbers.class, "trunc", NUMBER, NUMBER);
        call("FRAC", FormulaNumbers.class, "frac", NUMBER, NUMBER);

        call("ADD_TO_DATE", FormulaDates.class, "add", DATE, DATE, COUNT);
        call("DATE_DIFF", FormulaDates.class, "difference", COUNT, DATE, DATE);
        period("DATE_YEAR", TimeConversion.CALYEAR, 0, 4);
        period("DATE_MONTH", TimeConversion.CALMONTH, 0, 6);
        period("DATE_MONTH2", TimeConversion.CALMONTH, 4, 2);
        period("DATE_QUARTER", TimeConversion.CALQUARTER, 0, 5);
        period("DATE_QUARTER1", TimeConversion.CALQUARTER, 4, 1);
        period("DATE_WEEK", TimeConversion.CALWEEK, 0, 6);
        call("DATE_WEEKDAY1", FormulaDates.class, "weekday", Scalar.numc(1), DATE);
        call("WEEK_FIRST_DAY", FormulaDates.class, "firstDayOfWeek", DATE, COUNT);
    }

    private Functions() {}

    static Set<String> names() {
        return Collections.unmodifiableSet(ALL.keySet());
    }

    /** Checks the name and the number of arguments, and returns what builds the call. */
    static BiFunction<Position, List<Operand>, Operand> find(Formula.Call call) {
        Definition definition = ALL.get(call.function());
        if (definition == null) {
            throw new FormulaFault(CodeProblem.unknownName(
                    call.at(),
                    "There is no function " + call.function() + "." + Spelling.hint(call.function(), names()),
                    call.function()));
        } else if (definition.arguments() != call.arguments().size()) {
            String wanted = definition.arguments() + (definition.arguments() == 1 ? " argument" : " arguments");
            throw FormulaFault.expected(
                    call.at(),
                    wanted + " for " + call.function(),
                    Integer.toString(call.arguments().size()));
        }
        return definition.build();
    }

    private static Operand isInitial(Position at, Operand operand) {
        Scalar type = operand.type() instanceof Scalar scalar ? scalar : TEXT;
        return new Operand.Plain(
                at,
                new Value.Compare(Value.Relation.EQ, operand.as(type), new Value.Constant(type, type.initialValue())));
    }

    private static void define(String name, int arguments, BiFunction<Position, List<Operand>, Operand> build) {
        ALL.put(name, new Definition(arguments, build));
    }

    private static void stop(String name, ClassType exception, String message) {
        define(name, 0, (at, given) -> new Operand.Stop(at, exception, message));
    }

    private static void call(String name, Class<?> owner, String method, Type result, Scalar... parameters) {
        define(
                name,
                parameters.length,
                (at, given) -> new Operand.Plain(
                        at,
                        Calls.call(
                                owner,
                                method,
                                result,
                                IntStream.range(0, parameters.length)
                                        .mapToObj(index -> given.get(index).as(parameters[index]))
                                        .toList())));
    }

    private static void period(String name, TimeConversion conversion, int offset, int digits) {
        define(
                name,
                1,
                (at, given) -> new Operand.Plain(
                        at,
                        Calls.function(
                                FormulaDates.class,
                                "period",
                                Scalar.numc(digits),
                                Calls.object(conversion),
                                Calls.integer(offset),
                                given.get(0).as(DATE))));
    }
}
