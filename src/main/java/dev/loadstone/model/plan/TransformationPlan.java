package dev.loadstone.model.plan;

import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.value.Field;
import java.util.List;

/**
 * A checked transformation.
 *
 * @param definition with the proposed rules spelled out
 * @param exit the source's exit routine, or empty text
 * @param groups one per target row that a source row gives, each with one rule per target field, in the fields'
 *     order; none under an expert routine
 * @param updates one per target field
 */
public record TransformationPlan(
        TransformationDefinition definition,
        List<Field> sourceFields,
        String exit,
        StoreDefinition target,
        List<LookupPlan> lookups,
        List<List<RulePlan>> groups,
        List<FieldUpdate> updates) {

    public List<Field> targetFields() {
        return target.inboundFields();
    }

    public TransformationPlan withLookups(List<LookupPlan> other) {
        return new TransformationPlan(definition, sourceFields, exit, target, other, groups, updates);
    }

    /** The formulas and field routines, each once, even if several groups share it. */
    public List<RulePlan> codedRules() {
        return groups.stream()
                .flatMap(List::stream)
                .filter(RulePlan::isCoded)
                .distinct()
                .toList();
    }
}
