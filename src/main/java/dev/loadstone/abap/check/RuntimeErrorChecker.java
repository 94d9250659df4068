package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Binding;
import dev.loadstone.abap.ast.FlowStatement;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.IrTrees;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.type.ClassType;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.StandardExceptions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Checks CATCH SYSTEM-EXCEPTIONS, whose run-time errors are caught as the exception classes that stand for them. */
record RuntimeErrorChecker(CheckContext context) {
    private static final String ZERO_DIVIDE = "CX_SY_ZERODIVIDE";
    private static final String OVERFLOW = "CX_SY_ARITHMETIC_OVERFLOW";
    private static final String OUT_OF_DOMAIN = "CX_SY_ARG_OUT_OF_DOMAIN";
    private static final String NO_NUMBER = "CX_SY_CONVERSION_NO_NUMBER";
    private static final String CONVERSION_OVERFLOW = "CX_SY_CONVERSION_OVERFLOW";
    private static final String OUT_OF_BOUNDS = "CX_SY_RANGE_OUT_OF_BOUNDS";
    private static final String MISMATCH = "CX_SY_IMPORT_MISMATCH_ERROR";
    private static final String CAST = "CX_SY_MOVE_CAST_ERROR";

    /** Names that stand for all errors of their classes. */
    private static final Map<String, List<String>> GROUPS = Map.of(
            "ARITHMETIC_ERRORS", List.of(ZERO_DIVIDE, OVERFLOW, OUT_OF_DOMAIN),
            "CONVERSION_ERRORS", List.of(NO_NUMBER, CONVERSION_OVERFLOW),
            "DATA_ACCESS_ERRORS", List.of(OUT_OF_BOUNDS),
            "IMPORT_MISMATCH_ERRORS", List.of(MISMATCH),
            "CREATE_DATA_ERRORS", List.of("CX_SY_CREATE_DATA_ERROR"),
            "CREATE_OBJECT_ERRORS", List.of("CX_SY_CREATE_OBJECT_ERROR"),
            "DYNAMIC_CALL_METHOD_ERRORS", List.of("CX_SY_DYN_CALL_ERROR"),
            "CONVT_NO_NUMBER", List.of(NO_NUMBER),
            "MOVE_CAST_ERROR", List.of(CAST));

    /** The errors that share a class, by a pattern of their names. */
    private static final Map<String, String> SINGLE_ERRORS = Map.of(
            "(BCD|COMPUTE_(INT|FLOAT))_ZERODIVIDE",
            ZERO_DIVIDE,
            "(BCD|ADDF_INT|COMPUTE_\\w+)_OVERFLOW|COMPUTE_(EXP|POW)_RANGE",
            OVERFLOW,
            "COMPUTE_\\w+_DOMAIN|COMPUTE_LOG(10)?_ERROR",
            OUT_OF_DOMAIN,
            "BCD_FIELD_OVERFLOW|CONVT_OVERFLOW",
            CONVERSION_OVERFLOW,
            "(DATA|STRING)_(OFFSET|LENGTH|OFFSET_LENGTH)_(NEGATIVE|0|TOO_LARGE)",
            OUT_OF_BOUNDS,
            "CONNE_IMPORT_WRONG_\\w+",
            MISMATCH,
            "CREATE_DATA_\\w+",
            "CX_SY_CREATE_DATA_ERROR",
            "CREATE_OBJECT_\\w+",
            "CX_SY_CREATE_OBJECT_ERROR");

    /** The sy-subrc of a class, and the entry that gave it. */
    private record Caught(Value code, Identifier entry, boolean whole) {}

    Step check(FlowStatement.CatchErrors block) {
        Map<String, Caught> caught = new LinkedHashMap<>();
        for (Binding entry : block.errors()) {
            try {
                add(entry, caught);
            } catch (CheckAborted rejected) {
                context.report(rejected);
            }
        }
        List<Step> body = context.block(block.body());
        boolean calls = !IrTrees.all(body, Step.Invoke.class).isEmpty();
        List<Step.Handler> handlers = new ArrayList<>();
        caught.forEach((name, reaction) -> Optional.ofNullable(
                        StandardExceptions.standard().get(name))
                .ifPresent(type -> handlers.add(handler(type, reaction.code(), calls))));
        return new Step.Try(Step.concat(body, List.of(context.setSubrc(0))), handlers, List.of());
    }

    private void add(Binding entry, Map<String, Caught> caught) {
        Identifier name = entry.name();
        Value code = context.values().read(entry.value());
        List<String> group = name.text().equals("OTHERS")
                ? GROUPS.values().stream()
                        .flatMap(List::stream)
                        .distinct()
                        .sorted()
                        .toList()
                : GROUPS.get(name.text());
        for (String type : group != null ? group : List.of(classOfSingle(name))) {
            Caught earlier = caught.putIfAbsent(type, new Caught(code, name, group != null));
            if (earlier != null && !earlier.whole() && !earlier.code().equals(code)) {
                throw CheckAborted.refused(
                        name.at(),
                        "Telling " + earlier.entry() + " from the other errors of " + type
                                + " is not supported: give it the same number as " + name + ".");
            }
        }
    }

    private static String classOfSingle(Identifier name) {
        return SINGLE_ERRORS.entrySet().stream()
                .filter(errors -> name.text().matches(errors.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElseThrow(() -> CheckAborted.unsupported(name.at(), "Catching the run-time error " + name));
    }

    /** The block does not take the errors of the procedures that it calls. */
    private Step.Handler handler(ClassType type, Value code, boolean calls) {
        Value.Var exception = context.temporary(new Internal(AbapException.class));
        Step report = new Step.Assign(context.sy("SUBRC"), code);
        Step passOn = Step.when(Calls.method(exception, "hasLeftACall", Internal.BOOLEAN), new Step.Raise(exception));
        return new Step.Handler(List.of(type), exception.variable(), calls ? List.of(passOn, report) : List.of(report));
    }
}
