package dev.loadstone.abap.facts;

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
    private List<Node> path;
    private List<Node> known;
    private boolean reached = true;

    State() {
        this(new LinkedHashMap<>(), List.of(), List.of());
    }

    private State(Map<Address.Root, Datum> data, List<Node> path, List<Node> known) {
        this.data = data;
        this.path = path;
        this.known = known;
    }

    State copy() {
        Effort.spend(data.size() * COST_OF_VARIABLE);
        State copy = new State(new LinkedHashMap<>(data), path, known);
        copy.reached = reached;
        return copy;
    }

    /** A copy for the case that the test holds. */
    State where(Node test) {
        State copy = copy();
        copy.reached &= test != Node.FALSE;
        if (test != Node.TRUE) {
            copy.path = Stream.concat(path.stream(), Stream.of(test)).toList();
            copy.assume(test);
        }
        return copy;
    }

    void assume(Node test) {
        known = Logic.knowing(known, test);
    }

    /** Takes over the other's tests. */
    State at(State other) {
        path = other.path;
        known = other.known;
        return this;
    }

    /** For where all ways have met again. */
    void returnTo(List<Node> earlierPath) {
        path = earlierPath;
    }

    List<Node> path() {
        return path;
    }

    List<Node> pathSince(State earlier) {
        return path.subList(Math.min(earlier.path.size(), path.size()), path.size());
    }

    List<Node> known() {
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
    State zip(State other, Function<Address.Root, Zip> zip) {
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
        List<Node> own = path.subList(shared, path.size());
        List<Node> others = other.path.subList(shared, other.path.size());
        boolean forked = !own.isEmpty() && !others.isEmpty() && Likeness.equal(Logic.not(own.get(0)), others.get(0));
        Node test = forked ? own.get(0) : own.isEmpty() ? Logic.not(Logic.and(others)) : Logic.and(own);
        Merge merge = new Merge(test, known, other.known);
        State merged = zip(other, root -> merge);
        Node either = Logic.or(Logic.and(own), Logic.and(others));
        merged.path = Stream.concat(
                        path.subList(0, shared).stream(), Stream.of(either).filter(rest -> rest != Node.TRUE))
                .toList();
        merged.known = known.stream().filter(other.known::contains).toList();
        return merged;
    }
}
