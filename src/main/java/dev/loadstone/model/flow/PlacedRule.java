package dev.loadstone.model.flow;

import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A rule with its target field and, if it is not common to all groups, its group. */
public record PlacedRule(@Nullable Name group, Name target, Rule.Derivation derivation) {
    public static List<PlacedRule> of(TransformationDefinition transformation) {
        List<PlacedRule> all = new ArrayList<>();
        transformation.rules().forEach((target, rule) -> all.add(new PlacedRule(null, target, rule.derivation())));
        transformation
                .groups()
                .forEach((group, rules) ->
                        rules.forEach((target, rule) -> all.add(new PlacedRule(group, target, rule.derivation()))));
        return all;
    }

    public Place where() {
        return Place.rule(group, target);
    }
}
