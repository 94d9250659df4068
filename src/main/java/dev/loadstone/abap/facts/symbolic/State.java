package dev.loadstone.abap.facts.symbolic;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** All data at one point of the code, and the tests that lead there. */
final class State {
    private static final int COST_OF_VARIABLE = 5;

    private final Map<Address.Root, Datum> data;
    private List<ValueNode> path;
    private List<ValueNode> known;
    private boolean reached = true;

    State() {
        this(new LinkedHashMap<>(), List.of(), List.of());
    }

    private State(Map<Address.Root, Datum> data, List<ValueNode> path, List<ValueNode> known) {
        this.data = data;
        this.path = path;
        this.known = known;
    }

    State copy() {
        WorkLimit.spend(data.size() * COST_OF_VARIABLE);
        State copy = new State(new LinkedHashMap<>(data), path, known);
        copy.reached = reached;
        return copy;
    }

    /** A copy for the case that the test holds. */
    State where(ValueNode test) {
        State copy = copy();
        copy.reached &= test != ValueNode.FALSE;
        if (test != ValueNode.TRUE) {
            copy.path = Stream.concat(path.stream(), Stream.of(test)).toList();
            copy.assume(test);
        }
        return copy;
    }

    void assume(ValueNode test) {
        known = ConditionAlgebra.knowing(known, test);
    }

    /** Takes over the other's tests. */
    State at(State other) {
        path = other.path;
        known = other.known;
        return this;
    }

    /** For where all ways have met again. */
    void returnTo(List<ValueNode> earlierPath) {
        path = earlierPath;
    }

    List<ValueNode> path() {
        return path;
    }

    List<ValueNode> pathSince(State earlier) {
        return path.subList(Math.min(earlier.path.size(), path.size()), path.size());
    }

    List<ValueNode> known() {
        return known;
    }

    boolean isReached() {
        return reached;
    }

    /** A copy that counts as reached. */
    State revived() {
        return new State(new LinkedHashMap<>(data), path, known);
    }

    void end() {
        reached = false;
    }

    Datum get(Address.Root root) {
        Datum datum = data.get(root);
        return datum == null ? root.initial() : datum;
    }

    boolean has(Address.Root root) {
        return data.containsKey(root);
    }

    void put(Address.Root root, Datum datum) {
        data.put(root, datum);
    }

    void forget(Predicate<Address.Root> which) {
        data.keySet().removeIf(which);
    }

    void replaceAll(BiFunction<Address.Root, Datum, Datum> change) {
        data.replaceAll(change);
    }

    /** A copy whose data is joined with the other's. */
    @SuppressWarnings("ReferenceEquality") // Unchanged data keeps its identity.
    State zip(State other, Function<Address.Root, DatumJoin> zip) {
        State joined = copy();
        other.data.keySet().forEach(root -> joined.data.computeIfAbsent(root, Address.Root::initial));
        joined.data.replaceAll((root, datum) -> {
            Datum second = other.get(root);
            return datum == second ? datum : zip.apply(root).of(datum, second);
        });
        return joined;
    }

    /** The state where two ways meet. */
    State or(State other) {
        if (!reached || !other.reached) {
            return reached ? this : other;
        }
        int shared = 0;
        while (shared < Math.min(path.size(), other.path.size()) && path.get(shared) == other.path.get(shared)) {
            shared++;
        }
        List<ValueNode> own = path.subList(shared, path.size());
        List<ValueNode> others = other.path.subList(shared, other.path.size());
        boolean forked = !own.isEmpty()
                && !others.isEmpty()
                && NodeEquivalence.equal(ConditionAlgebra.not(own.get(0)), others.get(0));
        ValueNode test = forked
                ? own.get(0)
                : own.isEmpty() ? ConditionAlgebra.not(ConditionAlgebra.and(others)) : ConditionAlgebra.and(own);
        Merge merge = new Merge(test, known, other.known);
        State merged = zip(other, root -> merge);
        ValueNode either = ConditionAlgebra.or(ConditionAlgebra.and(own), ConditionAlgebra.and(others));
        merged.path = Stream.concat(
                        path.subList(0, shared).stream(), Stream.of(either).filter(rest -> rest != ValueNode.TRUE))
                .toList();
        merged.known = known.stream().filter(other.known::contains).toList();
        return merged;
    }
}
