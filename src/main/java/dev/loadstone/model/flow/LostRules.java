package dev.loadstone.model.flow;

import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.plan.TransformationPlanner;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the proposed rules that go with their source field. No check refuses that, since nobody wrote them. */
public final class LostRules {
    private LostRules() {}

    /** A sentence for each transformation that would stop filling fields of its target. */
    public static List<String> between(Model before, Model after) {
        return before.all(TransformationDefinition.class).stream()
                .filter(transformation -> after.find(transformation.id()).isPresent())
                .map(old -> describe(before, old, after, after.transformation(old.name())))
                .filter(sentence -> !sentence.isEmpty())
                .toList();
    }

    private static String describe(
            Model before, TransformationDefinition old, Model after, TransformationDefinition now) {
        if (!old.target().equals(now.target())) {
            return "";
        }
        List<Name> sourceFields =
                Field.names(after.extractedFields(now.source()).orElse(List.of()));
        List<Name> targetFields = Field.names(after.store(now.target()).inboundFields());
        Set<Name> kept = ruledFields(after, now);
        String lost = ruledFields(before, old).stream()
                .filter(field -> !old.rules().containsKey(field) && !kept.contains(field))
                .filter(field -> targetFields.contains(field) && !sourceFields.contains(field))
                .map(Name::toString)
                .collect(Collectors.joining(", "));
        return lost.isEmpty()
                ? ""
                : "The transformation %s will have no rule for %s of %s, since %s has no field of that name any more."
                        .formatted(now.name(), lost, now.target(), now.source());
    }

    private static Set<Name> ruledFields(Model model, TransformationDefinition transformation) {
        return TransformationPlanner.withProposedRules(model, transformation)
                .rules()
                .keySet();
    }
}
