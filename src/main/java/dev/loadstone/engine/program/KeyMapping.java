package dev.loadstone.engine.program;

import dev.loadstone.abap.LogicFacts;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.plan.RulePlan;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.value.Conversion;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * How the source's key relates to the target's.
 *
 * @param sourceKey empty if it is not known
 */
public record KeyMapping(TransformationPlan plan, LogicFacts facts, List<Name> sourceKey) {
    /** Whether rows of different source keys are certain to get different keys in the target. */
    public boolean keepsKeysApart() {
        return !sourceKey.isEmpty()
                && !plan.groups().isEmpty()
                && routinesLeaveKeys()
                && plan.target().key().stream()
                        .flatMap(name -> sourceKey.stream().filter(field -> isCopy(name, field)))
                        .collect(Collectors.toSet())
                        .containsAll(sourceKey);
    }

    /** Whether the target's key is made of all fields of the source's, be it by formulas or routines. */
    public boolean usesWholeKey() {
        return !sourceKey.isEmpty()
                && facts.sourceFieldsOf(Set.copyOf(plan.target().key())).containsAll(sourceKey);
    }

    /** Whether all versions of a source row are certain to get the same key in the target. */
    public boolean isSteady() {
        return routinesLeaveKeys()
                && plan.groups().stream()
                        .flatMap(List::stream)
                        .filter(rule ->
                                plan.target().key().contains(rule.target().name()))
                        .map(RulePlan::derivation)
                        .allMatch(this::isSteady);
    }

    private boolean isSteady(Rule.Derivation derivation) {
        return switch (derivation) {
            case Rule.Constant ignored -> true;
            case Rule.Direct direct -> sourceKey.contains(direct.field());
            case Rule.FromLookup ignored -> false;
            case Rule.Coded ignored -> false;
            case Rule.Initial ignored -> false;
            case Rule.NoUpdate ignored -> false;
        };
    }

    /** The target's fields that hold a field of the source's key. Under an expert routine, those of the same name. */
    Set<Name> copiesOf(List<Name> key) {
        return Field.names(plan.target().fields()).stream()
                .filter(name -> plan.groups().isEmpty()
                        ? key.contains(name)
                        : rulesOf(name).stream()
                                .allMatch(rule -> rule.derivation() instanceof Rule.Direct direct
                                        && key.contains(direct.field())))
                .collect(Collectors.toSet());
    }

    private boolean routinesLeaveKeys() {
        return Collections.disjoint(facts.start().writes(), sourceKey)
                && Collections.disjoint(facts.end().writes(), plan.target().key());
    }

    private boolean isCopy(Name targetField, Name sourceField) {
        FieldType from =
                Field.find(plan.sourceFields(), sourceField).orElseThrow().type();
        return rulesOf(targetField).stream()
                .allMatch(rule -> rule.derivation().equals(new Rule.Direct(sourceField, null))
                        && keepsValuesApart(from, rule.target().type()));
    }

    private static boolean keepsValuesApart(FieldType from, FieldType to) {
        return new Conversion(from, to).isIdentity()
                || (from.kind() == to.kind()
                        && (from.alpha() || !to.alpha())
                        && to.length() >= from.length()
                        && to.scale() >= from.scale());
    }

    private List<RulePlan> rulesOf(Name targetField) {
        int slot = Field.indexOf(plan.targetFields(), targetField);
        return plan.groups().stream().map(group -> group.get(slot)).toList();
    }
}
