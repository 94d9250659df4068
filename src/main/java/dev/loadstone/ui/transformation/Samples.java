package dev.loadstone.ui.transformation;

import dev.loadstone.model.Name;
import dev.loadstone.model.flow.PlacedRule;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the rules make of the first source rows.
 *
 * @param results by the place of a rule, such as {@code rules.COST}: one text per row
 * @param remark why there are none, or what else the modeler should know
 */
record Samples(Map<String, List<String>> results, String remark) {
    static Samples none(String reason) {
        return new Samples(Map.of(), reason);
    }

    List<String> of(@Nullable Name group, Name target) {
        return results.getOrDefault(PlacedRule.where(group, target), List.of());
    }
}
