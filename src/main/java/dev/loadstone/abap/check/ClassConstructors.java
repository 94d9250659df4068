package dev.loadstone.abap.check;

import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.IrTrees;
import dev.loadstone.abap.ir.Program;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Subprogram;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.runtime.value.Frame;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Scalar;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Runs each class constructor once per worker, after that of its superclass: when one of the class's methods is first
 * called, or when a procedure begins that uses one of its attributes.
 */
final class ClassConstructors {
    private static final String NAME = "CLASS_CONSTRUCTOR";

    private final Program program;
    private final Map<Subprogram, Value> begun = new HashMap<>();

    ClassConstructors(Program program) {
        this.program = program;
    }

    static boolean isConstructor(String method) {
        return method.equals(NAME);
    }

    void runBeforeUse(ClassSymbol owner, List<Subprogram> subprograms) {
        if (owner.method(NAME) == null) {
            return;
        }
        Set<Variable> attributes = owner.scope().variables();
        Set<Subprogram> methods =
                owner.methods().values().stream().map(Callable::subprogram).collect(Collectors.toSet());
        subprograms.stream()
                .filter(user -> methods.contains(user)
                        || IrTrees.all(user.body(), Variable.class).stream().anyMatch(attributes::contains))
                .forEach(user -> runFirst(owner, user));
    }

    void runFirst(ClassSymbol owner, Subprogram user) {
        Callable constructor = owner.methods().get(NAME);
        if (constructor != null
                && constructor.isImplemented()
                && !constructor.subprogram().equals(user)) {
            Value done = begun.computeIfAbsent(
                    constructor.subprogram(),
                    first -> new Value.Var(
                            program.declare("", Scalar.INT, Variable.Lifetime.WORKER, Variable.Form.VALUE)));
            Variable frame = user.declare("", new Internal(Frame.class), Variable.Form.VALUE);
            List<Step> call = Step.concat(
                    List.of(new Step.Assign(done, Calls.integer(1))), Calls.invoke(frame, constructor.subprogram()));
            user.define(
                    Step.concat(List.of(Step.when(Operands.isInitial(done), call, List.of())), user.body()),
                    user.epilogue());
        }
        ClassSymbol parent = owner.parent();
        if (parent != null) {
            runFirst(parent, user);
        }
    }
}
