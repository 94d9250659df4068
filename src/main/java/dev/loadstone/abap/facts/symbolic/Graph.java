package dev.loadstone.abap.facts.symbolic;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Walks from nodes to what they are made from. */
public final class Graph {
    /** Next to one comparison of two nodes. */
    private static final int COST_OF_VISIT = 20;

    private Graph() {}

    /** Nearer nodes come first. */
    public static Set<ValueNode> reached(Collection<ValueNode> starts, Function<ValueNode, List<ValueNode>> next) {
        Set<ValueNode> found = new LinkedHashSet<>(starts);
        Deque<ValueNode> waiting = new ArrayDeque<>(found);
        while (!waiting.isEmpty()) {
            for (ValueNode input : next.apply(waiting.poll())) {
                if (found.add(input)) {
                    waiting.add(input);
                }
            }
        }
        WorkLimit.spend(found.size() * COST_OF_VISIT);
        return found;
    }

    public static Set<ValueNode> reached(Collection<ValueNode> starts) {
        return reached(starts, ValueNode::inputs);
    }

    /** The values of which the node is a copy. */
    public static List<ValueNode> originals(ValueNode node) {
        return reached(List.of(node), ValueNode::copied).stream()
                .filter(found -> found.copied().isEmpty())
                .toList();
    }

    /** Whether all rows that agree in the keys agree in the node. */
    static boolean followsFrom(ValueNode node, List<ValueNode> keys) {
        return reached(List.of(node), found -> NodeEquivalence.isAmong(found, keys) ? List.of() : found.inputs())
                .stream()
                .noneMatch(found ->
                        (varies(found) || found.is(ValueNode.Kind.SELECTOR)) && !NodeEquivalence.isAmong(found, keys));
    }

    /** Whether it is the same for all rows. */
    static boolean isInvariant(ValueNode node) {
        return reached(List.of(node)).stream().noneMatch(Graph::varies);
    }

    private static boolean varies(ValueNode node) {
        return node.isOpen()
                || node.is(ValueNode.Kind.SOURCE)
                || node.is(ValueNode.Kind.MIXED)
                || node.is(ValueNode.Kind.STORED);
    }
}
