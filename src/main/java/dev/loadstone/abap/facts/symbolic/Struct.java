package dev.loadstone.abap.facts.symbolic;

import dev.loadstone.abap.type.Structure;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A structure's components. */
@SuppressWarnings("ReferenceEquality") // Unchanged data keeps its identity, and is never compared in depth.
record Struct(Structure type, List<Datum> components) implements Datum {
    static Struct of(Structure type, IntFunction<Datum> component) {
        return new Struct(
                type, IntStream.range(0, type.size()).mapToObj(component).toList());
    }

    @Override
    public Datum component(int slot) {
        return slot < components.size() ? components.get(slot) : whole();
    }

    Struct with(int slot, Datum value) {
        return value == component(slot) ? this : of(type, other -> other == slot ? value : components.get(other));
    }

    /** Itself if nothing changes, which lets merges skip it. */
    Struct map(IntFunction<Datum> component) {
        Struct changed = of(type, component);
        return IntStream.range(0, components.size()).allMatch(slot -> changed.component(slot) == component(slot))
                ? this
                : changed;
    }

    @Override
    public List<ValueNode> leaves() {
        return components.stream().flatMap(part -> part.leaves().stream()).toList();
    }

    @Override
    public Datum mapLeaves(UnaryOperator<ValueNode> change) {
        return map(slot -> component(slot).mapLeaves(change));
    }
}
