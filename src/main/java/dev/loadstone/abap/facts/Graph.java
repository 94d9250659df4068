package dev.loadstone.abap.facts;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Walks from nodes to what they are made from. */
final class Graph {
    /** Next to one comparison of two nodes. */
    private static final int COST_OF_VISIT = 20;

    private Graph() {}

    /** Nearer nodes come first. */
    static Set<Node> reached(Collection<Node> starts, Function<Node, List<Node>> next) {
        Set<Node> found = new LinkedHashSet<>(starts);
        Deque<Node> waiting = new ArrayDeque<>(found);
        while (!waiting.isEmpty()) {
            for (Node input : next.apply(waiting.poll())) {
                if (found.add(input)) {
                    waiting.add(input);
                }
            }
        }
        Effort.spend(found.size() * COST_OF_VISIT);
        return found;
    }

    static Set<Node> reached(Collection<Node> starts) {
        return reached(starts, Node::inputs);
    }

    /** The values of which the node is a copy. */
    static List<Node> originals(Node node) {
        return reached(List.of(node), Node::copied).stream()
                .filter(found -> found.copied().isEmpty())
                .toList();
    }

    /** Whether all rows that agree in the keys agree in the node. */
    static boolean followsFrom(Node node, List<Node> keys) {
        return reached(List.of(node), found -> Likeness.isAmong(found, keys) ? List.of() : found.inputs()).stream()
                .noneMatch(found -> (varies(found) || found.is(Node.Kind.SELECTOR)) && !Likeness.isAmong(found, keys));
    }

    /** Whether it is the same for all rows. */
    static boolean isInvariant(Node node) {
        return reached(List.of(node)).stream().noneMatch(Graph::varies);
    }

    private static boolean varies(Node node) {
        return node.isOpen() || node.is(Node.Kind.SOURCE) || node.is(Node.Kind.MIXED) || node.is(Node.Kind.STORED);
    }
}
