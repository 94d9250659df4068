package dev.loadstone.abap.check;

import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.IrTrees;
import dev.loadstone.abap.ir.Program;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Subprogram;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.runtime.value.Frame;
import dev.loadstone.abap.runtime.value.SystemFields;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Scalar;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Runs each class constructor once per worker, after that of its superclass: when one of the class's static methods is
 * first called, or when a procedure begins that creates one of its objects or uses one of its static attributes.
 */
final class ClassConstructors {
    private final Program program;
    private final Map<Subprogram, Value> begun = new HashMap<>();

    ClassConstructors(Program program) {
        this.program = program;
    }

    void runBeforeUse(ClassSymbol owner, List<Subprogram> subprograms) {
        if (owner.lineage().allMatch(each -> each.classConstructor() == null)) {
            return;
        }
        Set<Object> parts = new HashSet<>(Set.of(Calls.object(owner.layout())));
        Optional.ofNullable(owner.classConstructor()).ifPresent(own -> parts.add(own.subprogram()));
        for (ClassMember member : owner.members().values()) {
            Symbol data = member.data();
            Callable method = member.method();
            if (member.owner().equals(owner) && data != null) {
                Optional.ofNullable(TargetChecker.rootOf(data.value())).ifPresent(parts::add);
            } else if (member.owner().equals(owner) && method != null && !method.hasObject()) {
                parts.add(method.subprogram());
            }
        }
        subprograms.stream()
                .filter(user -> parts.contains(user) || dataOf(user).anyMatch(parts::contains))
                .forEach(user -> runFirst(owner, user));
    }

    private static Stream<Object> dataOf(Subprogram user) {
        return Stream.concat(
                IrTrees.all(user.body(), Variable.class).stream(),
                IrTrees.all(user.body(), Value.Constant.class).stream());
    }

    void runFirst(ClassSymbol owner, Subprogram user) {
        Callable constructor = owner.classConstructor();
        if (constructor != null
                && constructor.isImplemented()
                && !constructor.subprogram().equals(user)) {
            Value done = begun.computeIfAbsent(
                    constructor.subprogram(),
                    first -> new Value.Var(
                            program.declare("", Scalar.INT, Variable.Lifetime.WORKER, Variable.Form.VALUE)));
            Variable frame = user.declare("", new Internal(Frame.class), Variable.Form.VALUE);
            // The code did not ask for this call, so it must not see its sy-subrc.
            Value subrc = new Value.Component(new Value.Var(program.sy()), SystemFields.TYPE.slotOf("SUBRC"));
            Value before = new Value.Var(user.declare("", Scalar.INT, Variable.Form.VALUE));
            List<Step> call =
                    new ArrayList<>(List.of(new Step.Assign(done, Calls.integer(1)), new Step.Assign(before, subrc)));
            call.addAll(Calls.invoke(frame, constructor.subprogram()));
            call.add(new Step.Assign(subrc, before));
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
