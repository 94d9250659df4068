package dev.loadstone.abap.facts;

import dev.loadstone.abap.Obstacle;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The label of a {@link Node.Kind#MIXED}.
 *
 * @param isSymptom whether it follows from many causes, so that any other reason is the better one to show
 * @param spansPackages whether data that outlives a package is the cause
 */
record Mixing(String reason, boolean isSymptom, boolean spansPackages) {
    static Node cause(Origin origin, String reason, Node... inputs) {
        return new Node(Node.Kind.MIXED, new Mixing(reason, false, false), origin, List.of(inputs));
    }

    static Node symptom(Origin origin, String reason) {
        return new Node(Node.Kind.MIXED, new Mixing(reason, true, false), origin, List.of());
    }

    static Node ofPackages(Origin origin, String reason) {
        return new Node(Node.Kind.MIXED, new Mixing(reason, true, true), origin, List.of());
    }

    static boolean spansPackages(Node node) {
        return node.label() instanceof Mixing mixing && mixing.spansPackages();
    }

    static Optional<Obstacle> among(Collection<Node> nodes) {
        return nodes.stream()
                .filter(node -> node.is(Node.Kind.MIXED))
                .min(Comparator.comparing(node -> ((Mixing) node.label()).isSymptom()))
                .map(node -> node.origin().obstacle(((Mixing) node.label()).reason()));
    }
}
