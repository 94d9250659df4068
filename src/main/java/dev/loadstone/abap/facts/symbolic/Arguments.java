package dev.loadstone.abap.facts.symbolic;

import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.value.Key;
import dev.loadstone.abap.type.Column;
import dev.loadstone.abap.type.Generic;
import java.util.List;
import java.util.stream.IntStream;

/** The arguments of a call of the runtime, the receiver included and the run left out. */
record Arguments(Machine machine, Value.Call call, List<Value> all) {
    Arguments(Machine machine, Value.Call call) {
        this(
                machine,
                call,
                call.arguments().stream()
                        .filter(argument -> !(argument instanceof Value.CurrentRun))
                        .toList());
    }

    String owner() {
        return call.method().getDeclaringClass().getSimpleName();
    }

    String method() {
        return call.method().getName();
    }

    Value get(int index) {
        return all.get(index);
    }

    Datum datum(int index) {
        return machine.values().of(get(index));
    }

    ValueNode node(int index) {
        return machine.values().node(get(index));
    }

    List<ValueNode> nodesFrom(int first) {
        return IntStream.range(first, all.size()).mapToObj(this::node).toList();
    }

    Pointer object(int index) {
        return machine.values().object(get(index));
    }

    Rows rows(int index) {
        return Rows.of(machine.memory().read(object(index)));
    }

    Object constant(int index) {
        return get(index) instanceof Value.Constant constant ? constant.value() : "";
    }

    /** The columns of a {@link Key}; for one that only the run knows, all that it may have. */
    List<Column> key(int index, Rows rows) {
        if (constant(index) instanceof Key key) {
            return key.columns();
        }
        return rows.type().isGeneric()
                ? List.of(new Column(List.of(), Generic.ANY, -1))
                : rows.type().line().leaves();
    }

    Machine.Lost unknown() {
        return machine.lost("has a statement that cannot be analyzed");
    }
}
