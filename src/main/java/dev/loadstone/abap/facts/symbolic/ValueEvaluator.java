package dev.loadstone.abap.facts.symbolic;

import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Type;
import dev.loadstone.data.row.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Evaluates the expressions of the typed tree. */
record ValueEvaluator(Machine machine) {
    ValueNode node(Value value) {
        return machine.memory().whole(of(value));
    }

    Datum of(Value value) {
        Datum datum = evaluate(value);
        if (datum instanceof ValueNode node && node.is(ValueNode.Kind.CLOCK)) {
            machine.notes().namesClock = true;
        }
        return datum;
    }

    private Datum evaluate(Value value) {
        NumberNodes numbers = new NumberNodes(machine);
        return switch (value) {
            case Value.Constant constant -> NumberNodes.constant(constant.value(), constant.type());
            case Value.Convert convert -> as(convert.value(), convert.type());
            case Value.Arithmetic arithmetic ->
                numbers.calculate(arithmetic.operator(), node(arithmetic.left()), node(arithmetic.right()));
            case Value.Test test -> test(test);
            case Value.Choice choice ->
                choose(node(choice.condition()), () -> of(choice.chosen()), () -> of(choice.otherwise()), false);
            case Value.Computed computed -> {
                machine.steps().run(computed.steps());
                yield of(computed.result());
            }
            case Value.Find find -> new TableSearch(machine, place(find.table())).position(find.key());
            case Value.Call call -> {
                Datum result = new RuntimeCalls(machine, call).result();
                yield isObject(call.type()) && result instanceof Pointer pointer
                        ? machine.memory().read(pointer)
                        : result;
            }
            case Value.CellOf cell when cell.type() instanceof Reference -> place(cell.value());
            case Value.Part part ->
                machine.steps().mayFail(machine.memory().read(place(part)).whole());
            case Value.CurrentRun ignored -> ValueNode.ZERO;
            case Value.Var ignored -> machine.memory().read(place(value));
            case Value.Component ignored -> machine.memory().read(place(value));
            case Value.Aliased ignored -> machine.memory().read(place(value));
            case Value.Content ignored -> machine.memory().read(place(value));
            case Value.CellOf ignored -> machine.memory().read(place(value));
            case Value.NewFrame ignored -> throw new IllegalArgumentException("A frame is only assigned, never read");
        };
    }

    /** Whether a value of the type is the data object itself, and no copy. */
    private static boolean isObject(Type type) {
        return type.isComposite() || type instanceof Generic;
    }

    Datum as(Value value, Type type) {
        if (!(value.type() instanceof Generic)) {
            return new NumberNodes(machine).convert(of(value), value.type(), type);
        }
        Pointer place = place(value);
        return new NumberNodes(machine).convert(machine.memory().read(place), place.type(), type);
    }

    private ValueNode test(Value.Test test) {
        return switch (test) {
            // Two references look alike here whether or not they point to the same thing.
            case Value.Compare compare
            when compare.left().type() instanceof Reference ->
                machine.function(machine.site(compare), node(compare.left()), node(compare.right()));
            case Value.Compare compare ->
                new NumberNodes(machine).compare(compare.relation(), node(compare.left()), node(compare.right()));
            case Value.Not not -> ConditionAlgebra.not(node(not.operand()));
            case Value.And and ->
                choose(node(and.left()), () -> of(and.right()), () -> ValueNode.FALSE, true)
                        .whole();
            case Value.Or or ->
                choose(node(or.left()), () -> ValueNode.TRUE, () -> of(or.right()), true)
                        .whole();
            case Value.IsAssigned assigned ->
                pointer(new Value.Var(assigned.pointer())).isBound();
        };
    }

    /** A side that never ends, such as SKIP_RECORD, gives no value. */
    private Datum choose(ValueNode test, Supplier<Datum> chosen, Supplier<Datum> otherwise, boolean areTests) {
        List<Datum> results = new ArrayList<>();
        Consumer<Datum> note = result -> {
            if (machine.state().isReached()) {
                results.add(result);
            }
        };
        machine.branch(test, () -> note.accept(chosen.get()), () -> note.accept(otherwise.get()));
        if (results.size() < 2) {
            return results.isEmpty() ? ValueNode.ZERO : results.get(0);
        }
        return areTests
                ? ConditionAlgebra.testChoice(
                        test, results.get(0).whole(), results.get(1).whole())
                : new Merge(test).of(results.get(0), results.get(1));
    }

    Address.Root root(Value.Var var) {
        Variable variable = var.variable();
        if (variable.lifetime() != Variable.Lifetime.CALL) {
            return new Address.Root(variable, null);
        }
        return new Address.Root(
                variable, var.frame() != null ? var.frame() : machine.frames().peek());
    }

    private Pointer pointer(Value.Var var) {
        return machine.state().get(root(var)) instanceof Pointer pointer ? pointer : Pointer.NONE;
    }

    /** The data object that a value is, or a new one that holds it. */
    Pointer place(Value value) {
        return switch (value) {
            case Value.Var var ->
                var.variable().isPointer() ? machine.memory().live(pointer(var)) : Pointer.to(root(var), var.type());
            case Value.Component component -> object(component.base()).then(component.slot(), component.type());
            case Value.Part part -> {
                ValueNode range = machine.function("range", node(part.offset()), node(part.length()));
                yield place(part.base()).then(Address.Vague.PIECE, range, part.type());
            }
            case Value.Aliased aliased -> place(aliased.object());
            case Value.CellOf cell when cell.type() instanceof Generic -> place(cell.value());
            case Value.Content content -> object(content.cell());
            case Value.Computed computed -> {
                machine.steps().run(computed.steps());
                yield place(computed.result());
            }
            case Value.Call call when isObject(call.type()) -> held(value, new RuntimeCalls(machine, call).result());
            case Value.Rvalue ignored -> machine.memory().allocate(value, of(value), value.type());
        };
    }

    /** As {@link #place}, but for a reference, or a row of a generic table, it is what that points to. */
    Pointer object(Value value) {
        return value.type() instanceof Reference || value.type().equals(new Internal(Row.class))
                ? held(value, of(value))
                : place(value);
    }

    private Pointer held(Value value, Datum datum) {
        return datum instanceof Pointer pointer ? pointer : machine.memory().allocate(value, datum, value.type());
    }
}
