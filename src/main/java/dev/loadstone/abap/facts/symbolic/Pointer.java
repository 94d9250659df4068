package dev.loadstone.abap.facts.symbolic;

import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The places that a field symbol, reference or cell may stand for. */
record Pointer(Map<Address, Target> targets) implements Datum {
    static final Pointer NONE = new Pointer(Map.of());

    /** {@code when} tests whether it stands for this place; {@code which} decides the address's vague steps. */
    record Target(ValueNode when, ValueNode which, Type type) {}

    static Pointer to(Address.Root root, Type type) {
        return new Pointer(Map.of(Address.of(root), new Target(ValueNode.TRUE, ValueNode.TRUE, type)));
    }

    Pointer then(int slot, Type type) {
        return then(new Address.Slot(slot), type);
    }

    Pointer then(Address.Selector step, Type type) {
        return then(step, ValueNode.TRUE, type);
    }

    Pointer then(Address.Selector step, ValueNode which, Type type) {
        Map<Address, Target> inner = new LinkedHashMap<>();
        targets.forEach((address, target) ->
                inner.put(address.then(step), new Target(target.when(), both(target.which(), which), type)));
        return new Pointer(inner);
    }

    /** The same table, of whose rows only some are meant. */
    Pointer narrowed(ValueNode which) {
        Map<Address, Target> narrow = new LinkedHashMap<>();
        targets.forEach((address, target) ->
                narrow.put(address, new Target(target.when(), both(target.which(), which), target.type())));
        return new Pointer(narrow);
    }

    private static ValueNode both(ValueNode one, ValueNode other) {
        if (one == ValueNode.TRUE || other == ValueNode.TRUE) {
            return one == ValueNode.TRUE ? other : one;
        }
        return new ValueNode(ValueNode.Kind.FUNCTION, "both", other.origin(), List.of(one, other));
    }

    /** No longer sure of the rows that the test names. */
    Pointer loosened(Predicate<Address> isLost, ValueNode which) {
        if (targets.keySet().stream()
                .allMatch(address -> address.loosened(isLost).equals(address))) {
            return this;
        }
        Map<Address, Target> loose = new LinkedHashMap<>();
        targets.forEach((address, target) -> loose.merge(
                address.loosened(isLost),
                address.loosened(isLost).equals(address)
                        ? target
                        : new Target(target.when(), both(target.which(), which), target.type()),
                (one, other) -> new Target(
                        ConditionAlgebra.or(one.when(), other.when()), both(one.which(), other.which()), one.type())));
        return new Pointer(loose);
    }

    /** With another data object in place of one. */
    Pointer moved(Address.Root from, Address.Root to) {
        if (targets.keySet().stream().noneMatch(address -> address.root().equals(from))) {
            return this;
        }
        Map<Address, Target> changed = new LinkedHashMap<>();
        targets.forEach((address, target) -> changed.merge(
                address.root().equals(from) ? new Address(to, address.steps()) : address,
                target,
                (one, other) -> new Target(ConditionAlgebra.or(one.when(), other.when()), one.which(), one.type())));
        return new Pointer(changed);
    }

    /** The address, if it is certain. */
    @Nullable
    Address exact() {
        if (targets.size() != 1) {
            return null;
        }
        Map.Entry<Address, Target> only = targets.entrySet().iterator().next();
        return only.getValue().which() == ValueNode.TRUE && !only.getKey().isVague() ? only.getKey() : null;
    }

    Type type() {
        List<Type> types =
                targets.values().stream().map(Target::type).distinct().toList();
        return types.size() == 1 ? types.get(0) : Generic.ANY;
    }

    ValueNode isBound() {
        return targets.values().stream().map(Target::when).reduce(ValueNode.FALSE, ConditionAlgebra::or);
    }

    /** What decides the vague steps. */
    List<ValueNode> choosers() {
        return targets.values().stream()
                .map(Target::which)
                .filter(which -> which != ValueNode.TRUE)
                .toList();
    }

    @Override
    public List<ValueNode> leaves() {
        return targets.values().stream()
                .flatMap(target -> Stream.of(target.when(), target.which()))
                .toList();
    }

    @Override
    public Datum mapLeaves(UnaryOperator<ValueNode> change) {
        Map<Address, Target> changed = new LinkedHashMap<>();
        targets.forEach((address, target) -> changed.put(
                address, new Target(change.apply(target.when()), change.apply(target.which()), target.type())));
        return new Pointer(changed);
    }
}
