package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Argument;
import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.CallMisfits;
import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.type.ClassType;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.StandardExceptions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;

/**
 * One dynamic call as a choice among written calls, one for each procedure that its parameters fit. So the procedures
 * that a load may run, and the stores that they read, are known before it starts.
 */
final class CallChoice {

    private final Value name;
    private final List<Argument> arguments;
    private final List<Step.Branch> calls = new ArrayList<>();
    private final Map<ClassType, Map<String, String>> misfits = new LinkedHashMap<>();

    /** The name is a string that can be read more than once. */
    CallChoice(Value name, List<Argument> arguments) {
        this.name = name;
        this.arguments = arguments;
    }

    boolean mayMean(String candidate) {
        String known = TextOperands.constant(name);
        return known == null || known.equals(candidate);
    }

    /** The call is checked only if the names of the parameters fit. */
    void offer(String candidate, Procedure.Signature signature, Supplier<List<Step>> call) {
        if (!mayMean(candidate) || !fitsByName(candidate, signature)) {
            return;
        }
        try {
            calls.add(new Step.Branch(0, is(name, candidate), call.get()));
        } catch (CheckAborted misfit) {
            CodeProblem problem = misfit.problem();
            if (problem != null && problem.kind() == CodeProblem.Kind.UNSUPPORTED) {
                throw misfit;
            }
            String reason = problem == null ? "" : ": " + problem.message().replaceFirst("\\.$", "");
            reject(candidate, StandardExceptions.PARAMETER_TYPE, "The parameters do not fit " + candidate + reason);
        }
    }

    void reject(String candidate, ClassType exception, String reason) {
        if (mayMean(candidate)) {
            misfits.computeIfAbsent(exception, first -> new TreeMap<>()).put(candidate, reason);
        }
    }

    private boolean fitsByName(String candidate, Procedure.Signature signature) {
        if (TableParameters.given(arguments, Argument.Direction.PARAMETER_TABLE) != null) {
            return true;
        }
        List<Procedure.Parameter> left = new ArrayList<>(signature.parameters());
        for (Argument argument : arguments) {
            Identifier given = argument.name();
            if (argument.direction() == Argument.Direction.EXCEPTIONS
                    || argument.direction() == Argument.Direction.EXCEPTION_TABLE) {
                continue;
            }
            Optional<Procedure.Parameter> taken = left.stream()
                    .filter(formal -> given == null
                            || (formal.name().text().equals(given.text())
                                    && formal.section() == ArgumentChecker.sectionOf(argument)))
                    .findFirst();
            if (taken.isEmpty()) {
                String which = given == null ? "fewer parameters" : "no such parameter " + given;
                reject(candidate, StandardExceptions.PARAMETER_UNKNOWN, candidate + " has " + which);
                return false;
            }
            left.remove(taken.get());
        }
        Optional<Procedure.Parameter> missing =
                left.stream().filter(TableParameters::isMandatory).findFirst();
        missing.ifPresent(formal -> reject(
                candidate,
                StandardExceptions.PARAMETER_MISSING,
                "The parameter " + formal.name() + " of " + candidate + " is missing"));
        return missing.isEmpty();
    }

    List<Step> orElse(List<Step> otherwise) {
        List<Step.Branch> branches = new ArrayList<>(calls);
        misfits.forEach((exception, reasons) -> {
            Value known = Calls.object(new CallMisfits(reasons));
            branches.add(new Step.Branch(
                    0,
                    Calls.method(known, "has", Internal.BOOLEAN, name),
                    raise(exception, Calls.method(known, "reason", Scalar.STRING, name))));
        });
        return branches.isEmpty() ? otherwise : List.of(new Step.If(branches, otherwise));
    }

    static Value is(Value name, String candidate) {
        return new Value.Compare(Value.Relation.EQ, name, Calls.string(candidate));
    }

    /** Such as "There is no FORM TOTAL". */
    static List<Step> missing(ClassType exception, String kind, Value name) {
        return raise(
                exception,
                ValueChecker.joined(List.of(Calls.string("There is no " + kind + " "), name), Calls.string("")));
    }

    private static List<Step> raise(ClassType exception, Value text) {
        return List.of(new Step.Raise(Calls.function(
                AbapException.class, "create", new Internal(AbapException.class), Calls.object(exception), text)));
    }
}
