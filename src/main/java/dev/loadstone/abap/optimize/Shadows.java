package dev.loadstone.abap.optimize;

import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.IrTrees;
import dev.loadstone.abap.ir.Program;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Subprogram;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.runtime.value.Data;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Makes a {@link Slice} harmless. Every variable that it writes gets a shadow, every subprogram that it calls gets a
 * copy, and a pointer that it writes through is bound only to shadows and to copies.
 */
final class Shadows {
    private final Program program;
    private final Subprogram driver;
    private final Slice slice;
    private final Value rehearsal;
    private final Set<Variable> written = new HashSet<>();
    private final Set<Variable> shadowed = new HashSet<>();
    /** Of the globals, and of the variables of the subprogram that the loop is in. */
    private final Map<Variable, Variable> shadows = new LinkedHashMap<>();

    private final Map<Subprogram, Subprogram> copies = new HashMap<>();
    private final Map<Variable, Variable> variablesOfCopies = new HashMap<>();
    private final Map<Variable, Subprogram> owners = new HashMap<>();
    private final Step.Loop loop;

    Shadows(Program program, Subprogram driver, Slice slice, Value rehearsal) {
        this.program = program;
        this.driver = driver;
        this.slice = slice;
        this.rehearsal = rehearsal;
        program.subprograms().forEach(owner -> owner.variables().forEach(variable -> owners.put(variable, owner)));
        findWritten(IrTrees.all(slice.allSteps(), Step.class));
        loop = rename(slice.loop(), false);
    }

    Step.Loop loop() {
        return loop;
    }

    /** Gives the shadows the values that the real variables have before the loop. */
    List<Step> start() {
        List<Step> steps = new ArrayList<>();
        shadows.forEach((real, shadow) -> {
            Value.Var value = new Value.Var(real);
            Value.Var target = new Value.Var(shadow);
            if (real.isPointer()) {
                steps.add(Step.when(
                        new Value.IsAssigned(real),
                        List.of(new Step.Bind(target, written.contains(real) ? copyOf(value) : value)),
                        List.of(new Step.Bind(target, null))));
            } else if (!(real.type() instanceof Internal)) {
                steps.add(new Step.Assign(target, value));
            }
        });
        return steps;
    }

    private void findWritten(List<Step> steps) {
        for (Step step : steps) {
            Value target = Effects.target(step);
            Location location = target == null ? null : Location.of(target);
            if (step instanceof Step.Loop inner) {
                shadowed.add(inner.cursor());
            } else if (location != null) {
                (step instanceof Step.Bind ? shadowed : written).add(location.variable());
            }
        }
        for (int before = -1; before < written.size(); ) {
            before = written.size();
            for (Step step : steps) {
                if (step instanceof Step.Bind bind
                        && written.contains(bind.pointer().variable())) {
                    shadowOf(bind.object()).ifPresent(written::add);
                }
            }
        }
        shadowed.addAll(written);
        shadowed.remove(program.sy());
    }

    /** The variable that holds the object, if a shadow can stand in for it. */
    private Optional<Variable> shadowOf(@Nullable Value object) {
        return Optional.ofNullable(object)
                .map(Location::of)
                .map(Location::variable)
                .filter(Effects::canShadow);
    }

    private <T> T rename(T node, boolean inCopy) {
        T guarded = IrTrees.rewrite(
                node,
                part -> part instanceof Step.Bind bind
                                && bind.object() != null
                                && written.contains(bind.pointer().variable())
                                && shadowOf(bind.object()).isEmpty()
                        ? new Step.Bind(bind.pointer(), copyOf(bind.object()))
                        : part);
        return IrTrees.rewrite(
                guarded, part -> part instanceof Step step ? renamed(step, inCopy) : renamed((Value) part, inCopy));
    }

    /** A call that runs a SELECT goes to the rehearsal instead. */
    private Value rehearsed(Value.Call call) {
        return Effects.select(call) == null
                ? call
                : Calls.method(
                        rehearsal,
                        call.method().getName(),
                        call.type(),
                        call.arguments().get(2),
                        call.arguments().get(3));
    }

    /** Its operands have been renamed already. */
    private Value renamed(Value part, boolean inCopy) {
        return switch (part) {
            case Value.Var var -> {
                Variable frame = var.frame();
                yield frame == null
                        ? new Value.Var(variable(var.variable(), inCopy))
                        : new Value.Var(variable(var.variable(), true), variable(frame, inCopy));
            }
            case Value.IsAssigned assigned -> new Value.IsAssigned(variable(assigned.pointer(), inCopy));
            case Value.NewFrame frame -> new Value.NewFrame(copyOf(frame.subprogram()));
            case Value.Call call -> rehearsed(call);
            case Value.Constant ignored -> part;
            case Value.Component ignored -> part;
            case Value.Part ignored -> part;
            case Value.Aliased ignored -> part;
            case Value.Content ignored -> part;
            case Value.CellOf ignored -> part;
            case Value.Convert ignored -> part;
            case Value.Arithmetic ignored -> part;
            case Value.Test ignored -> part;
            case Value.Choice ignored -> part;
            case Value.Computed ignored -> part;
            case Value.Find ignored -> part;
            case Value.CurrentRun ignored -> part;
        };
    }

    private Step renamed(Step part, boolean inCopy) {
        return switch (part) {
            case Step.Invoke invoke -> new Step.Invoke(variable(invoke.frame(), inCopy), copyOf(invoke.subprogram()));
            case Step.Loop inner ->
                new Step.Loop(
                        0,
                        variable(inner.cursor(), inCopy),
                        inner.table(),
                        inner.from(),
                        inner.to(),
                        inner.key(),
                        inner.where(),
                        null,
                        inner.take(),
                        inner.body(),
                        inner.isStatement(),
                        inner.step());
            case Step.At ignored -> part;
            case Step.Assign ignored -> part;
            case Step.Bind ignored -> part;
            case Step.Evaluate ignored -> part;
            case Step.If ignored -> part;
            case Step.While ignored -> part;
            case Step.Try ignored -> part;
            case Step.Finally ignored -> part;
            case Step.Attempt ignored -> part;
            case Step.Raise ignored -> part;
            case Step.BreakPoint ignored -> part;
            case Step.Jump ignored -> part;
        };
    }

    private Variable variable(Variable real, boolean inCopy) {
        Variable.Form form = real.isPointer() ? Variable.Form.POINTER : Variable.Form.VALUE;
        boolean local = real.lifetime() == Variable.Lifetime.CALL;
        if (local && inCopy) {
            Subprogram copy = copyOf(Objects.requireNonNull(owners.get(real)));
            return variablesOfCopies.computeIfAbsent(real, unused -> copy.declare("", real.type(), form));
        } else if (!shadowed.contains(real)) {
            return real;
        }
        return shadows.computeIfAbsent(
                real,
                unused -> local
                        ? driver.declare("", real.type(), form)
                        : program.declare("", real.type(), Variable.Lifetime.WORKER, form));
    }

    private Subprogram copyOf(Subprogram real) {
        Subprogram copy = copies.get(real);
        if (copy == null) {
            copy = program.add(new Subprogram(real.name(), real.where()));
            copies.put(real, copy);
            copy.define(rename(slice.of(real), true), List.of());
        }
        return copy;
    }

    private static Value copyOf(Value object) {
        if (object.type() instanceof Generic) {
            return Calls.method(object, "copy", object.type());
        }
        // A pointer that is bound to a value, not a place, gets a data object of its own.
        return object.type().isComposite()
                ? Calls.function(Data.class, "copy", object.type(), object, Calls.object(object.type()))
                : new Value.Computed(List.of(), object);
    }
}
