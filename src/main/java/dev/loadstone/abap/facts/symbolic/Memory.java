package dev.loadstone.abap.facts.symbolic;

import dev.loadstone.abap.type.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** Reads and writes the places of the current state. */
record Memory(Machine machine) {
    private State state() {
        return machine.state();
    }

    /** Only the targets that it can have here. */
    Pointer live(Pointer pointer) {
        Map<Address, Pointer.Target> live = new LinkedHashMap<>();
        pointer.targets().forEach((address, target) -> {
            ValueNode when = ConditionAlgebra.simplified(target.when(), state().known());
            if (when != ValueNode.FALSE) {
                live.put(address, new Pointer.Target(when, resolved(target.which()), target.type()));
            }
        });
        return new Pointer(live);
    }

    private ValueNode resolved(ValueNode node) {
        return ConditionAlgebra.resolved(node, state().known());
    }

    Datum read(Pointer pointer) {
        Datum result = null;
        for (Map.Entry<Address, Pointer.Target> entry : live(pointer).targets().entrySet()) {
            Address address = entry.getKey();
            Datum found = read(state().get(address.root()), address.steps(), entry.getValue());
            result = result == null ? found : new Merge(entry.getValue().when()).of(found, result);
        }
        return result == null ? ValueNode.ZERO : resolved(result);
    }

    /** Tables keep their choices, because what is known of one row says nothing of the others. */
    private Datum resolved(Datum datum) {
        if (datum instanceof Struct struct) {
            return struct.map(slot -> resolved(struct.component(slot)));
        }
        return datum instanceof ValueNode node ? resolved(node) : datum;
    }

    private Datum read(Datum datum, List<Object> steps, Pointer.Target target) {
        if (steps.isEmpty()) {
            return datum;
        }
        Object step = steps.get(0);
        List<Object> rest = steps.subList(1, steps.size());
        if (step instanceof Integer slot) {
            return read(datum.component(slot), rest, target);
        } else if (step == Address.Vague.PIECE) {
            return Datum.spread(machine.function("piece", whole(datum), target.which()), target.type());
        }
        Rows rows = Rows.of(datum);
        if (step instanceof RowOrigin share && rows.has(share)) {
            return read(rows.part(share).row(), rest, target);
        }
        SomeRow any = SomeRow.NONE;
        for (Map.Entry<RowOrigin, SomeRow> part : rows.parts().entrySet()) {
            Datum found = read(part.getValue().row(), rest, target);
            any = any.or(new SomeRow(ValueNode.TRUE, picked(found, part.getKey(), target.which())));
        }
        return any.row();
    }

    private Datum picked(Datum found, RowOrigin share, ValueNode which) {
        boolean recalled = which.is(ValueNode.Kind.RECALLED);
        if (recalled && share == RowOrigin.LAST) {
            return found;
        } else if (!share.isForeign()) {
            return resolved(found).mapLeaves(leaf -> machine.node(ValueNode.Kind.PICK, "", List.of(leaf, which)));
        }
        ValueNode other = otherRow();
        return found.mapLeaves(leaf -> recalled && Graph.followsFrom(leaf, which.inputs())
                ? leaf
                : machine.node(ValueNode.Kind.PICK, "", List.of(leaf, which, other)));
    }

    ValueNode otherRow() {
        return Mixing.symptom(machine.origin(), "reads another row of the package");
    }

    /** One node for a datum that is used as a whole. */
    ValueNode whole(Datum datum) {
        if (datum instanceof ValueNode node) {
            return node;
        }
        List<ValueNode> leaves = new ArrayList<>(datum.leaves());
        if (hasForeignRows(datum)) {
            leaves.add(machine.mixed("uses the rows of the package as a whole"));
        }
        return machine.function("whole", leaves);
    }

    private static boolean hasForeignRows(Datum datum) {
        if (datum instanceof Struct struct) {
            return struct.components().stream().anyMatch(Memory::hasForeignRows);
        }
        return datum instanceof Rows rows
                && (rows.hasForeignRows()
                        || rows.parts().values().stream().anyMatch(part -> hasForeignRows(part.row())));
    }

    void write(Pointer pointer, Datum value) {
        update(pointer, old -> value);
    }

    void update(Pointer pointer, UnaryOperator<Datum> change) {
        Map<Address, Pointer.Target> targets = live(pointer).targets();
        targets.forEach((address, target) -> {
            UnaryOperator<Datum> guarded =
                    targets.size() == 1 ? change : old -> new Merge(target.when()).of(change.apply(old), old);
            Address.Root root = address.root();
            state().put(root, updated(state().get(root), address.steps(), target, guarded));
        });
    }

    private Datum updated(Datum datum, List<Object> steps, Pointer.Target target, UnaryOperator<Datum> change) {
        if (steps.isEmpty()) {
            return change.apply(datum);
        }
        Object step = steps.get(0);
        List<Object> rest = steps.subList(1, steps.size());
        if (step instanceof Integer slot && datum instanceof Struct struct) {
            return struct.with(slot, updated(struct.component(slot), rest, target, change));
        } else if (step instanceof Integer || step == Address.Vague.PIECE) {
            ValueNode value = whole(change.apply(read(datum, steps, target)));
            return datum.mapLeaves(leaf -> machine.function("overwritten", leaf, value, target.which()));
        }
        Rows rows = Rows.of(datum);
        boolean exact = step instanceof RowOrigin share && rows.has(share);
        return rows.mapParts((share, part) -> {
            if (exact && share != step) {
                return part;
            }
            if (exact) {
                return new SomeRow(part.exists(), updated(part.row(), rest, target, change));
            }
            ValueNode hit = isHit(share, target.which());
            // The same formula gives another value in another row, so the write must show even if it looks alike.
            UnaryOperator<Datum> foreign = old ->
                    change.apply(old).mapLeaves(leaf -> machine.node(ValueNode.Kind.PICK, "", List.of(leaf, hit)));
            Datum row = updated(part.row(), rest, target, share.isForeign() ? foreign : change);
            return new SomeRow(part.exists(), new Merge(hit).of(row, part.row()));
        });
    }

    /** Whether a row of that share is the one that a vague address means. */
    ValueNode isHit(RowOrigin share, ValueNode which) {
        return share.isForeign()
                ? machine.function("hit", which, Mixing.symptom(machine.origin(), "changes another row of the package"))
                : machine.function("hit", which);
    }

    /** A new data object. One that the same statement makes replaces it. */
    Pointer allocate(Object site, Datum content, Type type) {
        Address.Root root =
                new Address.Root(machine.site(site), machine.frames().peekLast());
        state().put(root, content);
        return Pointer.to(root, type);
    }

    static void mapPointers(State state, UnaryOperator<Pointer> change) {
        state.replaceAll((root, datum) -> mapPointers(datum, change));
    }

    private static Datum mapPointers(Datum datum, UnaryOperator<Pointer> change) {
        if (datum instanceof Struct struct) {
            return struct.map(slot -> mapPointers(struct.component(slot), change));
        } else if (datum instanceof Rows rows) {
            return rows.mapParts((share, part) -> new SomeRow(part.exists(), mapPointers(part.row(), change)));
        }
        return datum instanceof Pointer pointer ? change.apply(pointer) : datum;
    }

    /** Changes each table that lies in no other table. */
    static void mapTables(State state, BiFunction<Address, Rows, Rows> change) {
        state.replaceAll((root, datum) -> mapTables(datum, Address.of(root), change));
    }

    private static Datum mapTables(Datum datum, Address address, BiFunction<Address, Rows, Rows> change) {
        if (datum instanceof Struct struct) {
            return struct.map(slot -> struct.component(slot) instanceof ValueNode
                    ? struct.component(slot)
                    : mapTables(struct.component(slot), address.then(slot), change));
        }
        return datum instanceof Rows rows ? change.apply(address, rows) : datum;
    }
}
