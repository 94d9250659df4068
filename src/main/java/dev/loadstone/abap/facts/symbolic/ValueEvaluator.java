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
        if (value instanceof Value.Constant constant) {
            return NumberNodes.constant(constant.value(), constant.type());
        } else if (value instanceof Value.Convert convert) {
            return as(convert.value(), convert.type());
        } else if (value instanceof Value.Arithmetic arithmetic) {
            return numbers.calculate(arithmetic.operator(), node(arithmetic.left()), node(arithmetic.right()));
        } else if (value instanceof Value.Test test) {
            return test(test);
        } else if (value instanceof Value.Choice choice) {
            return choose(node(choice.condition()), () -> of(choice.chosen()), () -> of(choice.otherwise()), false);
        } else if (value instanceof Value.Computed computed) {
            machine.steps().run(computed.steps());
            return of(computed.result());
        } else if (value instanceof Value.Find find) {
            return new TableSearch(machine, place(find.table())).position(find.key());
        } else if (value instanceof Value.Call call) {
            Datum result = new RuntimeCalls(machine, call).result();
            return isObject(call.type()) && result instanceof Pointer pointer
                    ? machine.memory().read(pointer)
                    : result;
        } else if (value instanceof Value.CellOf cell && cell.type() instanceof Reference) {
            return place(cell.value());
        } else if (value instanceof Value.Part part) {
            return machine.steps().mayFail(machine.memory().read(place(part)).whole());
        } else if (value instanceof Value.CurrentRun) {
            return ValueNode.ZERO;
        }
        return machine.memory().read(place(value));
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
        if (test instanceof Value.Compare compare) {
            return new NumberNodes(machine).compare(compare.relation(), node(compare.left()), node(compare.right()));
        } else if (test instanceof Value.Not not) {
            return ConditionAlgebra.not(node(not.operand()));
        } else if (test instanceof Value.And and) {
            return choose(node(and.left()), () -> of(and.right()), () -> ValueNode.FALSE, true)
                    .whole();
        } else if (test instanceof Value.Or or) {
            return choose(node(or.left()), () -> ValueNode.TRUE, () -> of(or.right()), true)
                    .whole();
        }
        return pointer(new Value.Var(((Value.IsAssigned) test).pointer())).isBound();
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
        if (value instanceof Value.Var var) {
            return var.variable().isPointer() ? machine.memory().live(pointer(var)) : Pointer.to(root(var), var.type());
        } else if (value instanceof Value.Component component) {
            return object(component.base()).then(component.slot(), component.type());
        } else if (value instanceof Value.Part part) {
            ValueNode range = machine.function("range", node(part.offset()), node(part.length()));
            return place(part.base()).then(Address.Vague.PIECE, range, part.type());
        } else if (value instanceof Value.Aliased aliased) {
            return place(aliased.object());
        } else if (value instanceof Value.CellOf cell && cell.type() instanceof Generic) {
            return place(cell.value());
        } else if (value instanceof Value.Content content) {
            return object(content.cell());
        } else if (value instanceof Value.Computed computed) {
            machine.steps().run(computed.steps());
            return place(computed.result());
        } else if (value instanceof Value.Call call && isObject(call.type())) {
            return held(value, new RuntimeCalls(machine, call).result());
        }
        return machine.memory().allocate(value, of(value), value.type());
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
