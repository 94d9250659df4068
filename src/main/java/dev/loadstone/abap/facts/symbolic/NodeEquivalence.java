package dev.loadstone.abap.facts.symbolic;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Whether two values are made in the same way from the same things. */
final class NodeEquivalence {
    private final boolean ignoresBorders;
    private final Set<List<ValueNode>> assumed = new HashSet<>();

    private NodeEquivalence(boolean ignoresBorders) {
        this.ignoresBorders = ignoresBorders;
    }

    /** One can stand for the other, also in the question who read or set it. */
    static boolean same(ValueNode one, ValueNode other) {
        return one == other || (one.shape() == other.shape() && new NodeEquivalence(false).compare(one, other));
    }

    /** They have one value, though different routines may have made them. */
    static boolean equal(ValueNode one, ValueNode other) {
        return one == other || (one.shape() == other.shape() && new NodeEquivalence(true).compare(one, other));
    }

    static boolean isAmong(ValueNode node, List<ValueNode> others) {
        for (ValueNode other : others) {
            if (equal(node, other)) {
                return true;
            }
        }
        return false;
    }

    static boolean same(SomeRow one, SomeRow other) {
        List<ValueNode> first = one.leaves();
        List<ValueNode> second = other.leaves();
        return first.size() == second.size()
                && IntStream.range(0, first.size()).allMatch(index -> same(first.get(index), second.get(index)));
    }

    private boolean compare(ValueNode one, ValueNode other) {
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
