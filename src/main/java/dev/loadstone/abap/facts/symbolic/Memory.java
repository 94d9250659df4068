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
            Datum found = read(contentOf(address.root()), address.steps(), entry.getValue());
            result = result == null ? found : new Merge(entry.getValue().when()).of(found, result);
        }
        return result == null ? ValueNode.ZERO : resolved(result);
    }

    private Datum contentOf(Address.Root root) {
        if (root.equals(ObjectCalls.EARLIER)) {
            throw machine.lost(ObjectCalls.SEVERAL);
        }
        return state().get(root);
    }

    /** Tables keep their choices, because what is known of one row says nothing of the others. */
    private Datum resolved(Datum datum) {
        return switch (datum) {
            case Struct struct -> struct.map(slot -> resolved(struct.component(slot)));
            case ValueNode node -> resolved(node);
            case Rows ignored -> datum;
            case Pointer ignored -> datum;
        };
    }

    private Datum read(Datum datum, List<Address.Selector> steps, Pointer.Target target) {
        if (steps.isEmpty()) {
            return datum;
        }
        List<Address.Selector> rest = steps.subList(1, steps.size());
        return switch (steps.get(0)) {
            case Address.Slot(int slot) -> read(datum.component(slot), rest, target);
            case RowOrigin share -> {
                Rows rows = Rows.of(datum);
                yield rows.has(share) ? read(rows.part(share).row(), rest, target) : readAnyRow(rows, rest, target);
            }
            case Address.Vague vague ->
                switch (vague) {
                    case PIECE ->
                        Datum.spread(
                                machine.function(List.of("piece", rest), whole(datum), target.which()), target.type());
                    case ROW -> readAnyRow(Rows.of(datum), rest, target);
                };
        };
    }

    private Datum readAnyRow(Rows rows, List<Address.Selector> rest, Pointer.Target target) {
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
            leaves.addFirst(machine.mixed("uses the rows of the package as a whole"));
        }
        return machine.function(ValueNode.WHOLE, leaves);
    }

    private static boolean hasForeignRows(Datum datum) {
        return switch (datum) {
            case Struct struct -> struct.components().stream().anyMatch(Memory::hasForeignRows);
            case Rows rows ->
                rows.hasForeignRows() || rows.parts().values().stream().anyMatch(part -> hasForeignRows(part.row()));
            case ValueNode ignored -> false;
            case Pointer ignored -> false;
        };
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
            state().put(root, updated(contentOf(root), address.steps(), target, guarded));
        });
    }

    private Datum updated(
            Datum datum, List<Address.Selector> steps, Pointer.Target target, UnaryOperator<Datum> change) {
        if (steps.isEmpty()) {
            return change.apply(datum);
        }
        return switch (steps.get(0)) {
            case Address.Slot(int slot) ->
                datum instanceof Struct struct
                        ? struct.with(
                                slot, updated(struct.component(slot), steps.subList(1, steps.size()), target, change))
                        : overwritten(datum, steps, target, change);
            case RowOrigin ignored -> updatedRows(Rows.of(datum), steps, target, change);
            case Address.Vague vague ->
                switch (vague) {
                    case PIECE -> overwritten(datum, steps, target, change);
                    case ROW -> updatedRows(Rows.of(datum), steps, target, change);
                };
        };
    }

    private Datum overwritten(
            Datum datum, List<Address.Selector> steps, Pointer.Target target, UnaryOperator<Datum> change) {
        ValueNode value = whole(change.apply(read(datum, steps, target)));
        return datum.mapLeaves(leaf -> machine.function(List.of("overwritten", steps), leaf, value, target.which()));
    }

    private Datum updatedRows(
            Rows rows, List<Address.Selector> steps, Pointer.Target target, UnaryOperator<Datum> change) {
        Address.Selector step = steps.get(0);
        List<Address.Selector> rest = steps.subList(1, steps.size());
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

    /** The data objects that the references in a datum lead to. */
    static List<Address.Root> pointedAtBy(Datum datum) {
        List<Address.Root> roots = new ArrayList<>();
        mapPointers(datum, pointer -> {
            pointer.targets().keySet().forEach(address -> roots.add(address.root()));
            return pointer;
        });
        return roots;
    }

    static void mapPointers(State state, UnaryOperator<Pointer> change) {
        state.replaceAll((root, datum) -> mapPointers(datum, change));
    }

    private static Datum mapPointers(Datum datum, UnaryOperator<Pointer> change) {
        return switch (datum) {
            case Struct struct -> struct.map(slot -> mapPointers(struct.component(slot), change));
            case Rows rows ->
                rows.mapParts((share, part) -> new SomeRow(part.exists(), mapPointers(part.row(), change)));
            case Pointer pointer -> change.apply(pointer);
            case ValueNode node -> node;
        };
    }

    /** Changes each table that lies in no other table. */
    static void mapTables(State state, BiFunction<Address, Rows, Rows> change) {
        state.replaceAll((root, datum) -> mapTables(datum, Address.of(root), change));
    }

    private static Datum mapTables(Datum datum, Address address, BiFunction<Address, Rows, Rows> change) {
        return switch (datum) {
            case Struct struct ->
                struct.map(slot -> struct.component(slot) instanceof ValueNode
                        ? struct.component(slot)
                        : mapTables(struct.component(slot), address.then(new Address.Slot(slot)), change));
            case Rows rows -> change.apply(address, rows);
            case ValueNode ignored -> datum;
            case Pointer ignored -> datum;
        };
    }
}
