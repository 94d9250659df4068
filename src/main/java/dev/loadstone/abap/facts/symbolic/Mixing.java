package dev.loadstone.abap.facts.symbolic;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The label of a {@link ValueNode.Kind#MIXED}.
 *
 * @param isSymptom whether it follows from many causes, so that any other reason is the better one to show
 * @param spansPackages whether data that outlives a package is the cause
 */
public record Mixing(String reason, boolean isSymptom, boolean spansPackages) {
    static final Mixing RENUMBERING = new Mixing("renumbers RECORD", false, false);

    static ValueNode cause(Origin origin, String reason, ValueNode... inputs) {
        return new ValueNode(ValueNode.Kind.MIXED, new Mixing(reason, false, false), origin, List.of(inputs));
    }

    static ValueNode symptom(Origin origin, String reason) {
        return new ValueNode(ValueNode.Kind.MIXED, new Mixing(reason, true, false), origin, List.of());
    }

    static ValueNode ofPackages(Origin origin, String reason) {
        return new ValueNode(ValueNode.Kind.MIXED, new Mixing(reason, true, true), origin, List.of());
    }

    static boolean spansPackages(ValueNode node) {
        return node.label() instanceof Mixing mixing && mixing.spansPackages();
    }

    public static Optional<Obstacle> among(Collection<ValueNode> nodes) {
        return nodes.stream()
                .filter(node -> node.is(ValueNode.Kind.MIXED))
                .min(Comparator.comparing(node -> ((Mixing) node.label()).isSymptom()))
                .map(node -> node.origin().obstacle(((Mixing) node.label()).reason()));
    }
}
