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
 */
record Mixing(String reason, boolean isSymptom) {
    static Node cause(Origin origin, String reason, Node... inputs) {
        return new Node(Node.Kind.MIXED, new Mixing(reason, false), origin, List.of(inputs));
    }

    static Node symptom(Origin origin, String reason) {
        return new Node(Node.Kind.MIXED, new Mixing(reason, true), origin, List.of());
    }

    static Optional<Obstacle> among(Collection<Node> nodes) {
        return nodes.stream()
                .filter(node -> node.is(Node.Kind.MIXED))
                .min(Comparator.comparing(node -> ((Mixing) node.label()).isSymptom()))
                .map(node -> node.origin().obstacle(((Mixing) node.label()).reason()));
    }
}
