package dev.loadstone.abap.facts;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Whether two values are made in the same way from the same things. */
final class Likeness {
    private final boolean ignoresBorders;
    private final Set<List<Node>> assumed = new HashSet<>();

    private Likeness(boolean ignoresBorders) {
        this.ignoresBorders = ignoresBorders;
    }

    /** One can stand for the other, also in the question who read or set it. */
    static boolean same(Node one, Node other) {
        return one == other || (one.shape() == other.shape() && new Likeness(false).compare(one, other));
    }

    /** They have one value, though different routines may have made them. */
    static boolean equal(Node one, Node other) {
        return one == other || (one.shape() == other.shape() && new Likeness(true).compare(one, other));
    }

    static boolean isAmong(Node node, List<Node> others) {
        for (Node other : others) {
            if (equal(node, other)) {
                return true;
            }
        }
        return false;
    }

    static boolean same(Part one, Part other) {
        List<Node> first = one.leaves();
        List<Node> second = other.leaves();
        return first.size() == second.size()
                && IntStream.range(0, first.size()).allMatch(index -> same(first.get(index), second.get(index)));
    }

    private boolean compare(Node one, Node other) {
        if (one == other) {
            return true;
        } else if (ignoresBorders && (one.isBorder() || other.isBorder())) {
            return compare(one.isBorder() ? one.input(0) : one, other.isBorder() ? other.input(0) : other);
        } else if (one.shape() != other.shape()
                || one.kind() != other.kind()
                || one.isOpen()
                || other.isOpen()
                || !one.label().equals(other.label())
                || one.inputs().size() != other.inputs().size()) {
            return false;
        }
        return !assumed.add(List.of(one, other))
                || IntStream.range(0, one.inputs().size())
                        .allMatch(index -> compare(one.input(index), other.input(index)));
    }
}
