package dev.loadstone.model.plan;

import dev.loadstone.model.definition.Aggregation;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides what activation does with each target field, from the aggregations of its rules. */
record UpdatePlanner(TransformationDefinition definition, StoreDefinition target, PlanProblems findings) {

    List<FieldUpdate> plan() {
        return target.inboundFields().stream().map(this::plan).toList();
    }

    private FieldUpdate plan(Field field) {
        Map<Place, Aggregation> aggregations = aggregationsOf(field.name());
        aggregations.forEach((where, aggregation) -> {
            String fault = fault(field, aggregation);
            if (fault != null) {
                findings.add(
                        ProblemCode.NOT_ALLOWED,
                        where,
                        "Aggregation " + Words.of(aggregation) + " is not possible: " + fault + ".",
                        field.name());
            }
        });
        if (target.type() == StoreType.CUBE) {
            return identifiesRow(field) ? FieldUpdate.OVERWRITE : FieldUpdate.SUM;
        }
        if (Set.copyOf(aggregations.values()).size() > 1) {
            findings.add(
                    ProblemCode.NOT_ALLOWED,
                    Place.GROUPS,
                    "All rules for " + field.name() + " must have the same aggregation.",
                    field.name());
        }
        // What an end routine sets differs from row to row, so each row tells which of its fields count.
        boolean alwaysWritten =
                identifiesRow(field) || definition.has(RoutineKind.EXPERT) || definition.has(RoutineKind.END);
        return aggregations.values().stream()
                .findFirst()
                .map(aggregation -> switch (aggregation) {
                    case OVERWRITE -> isAlwaysAdded(field) ? FieldUpdate.SUM : FieldUpdate.OVERWRITE;
                    case SUM -> FieldUpdate.SUM;
                    case MIN -> FieldUpdate.MIN;
                    case MAX -> FieldUpdate.MAX;
                })
                .orElse(alwaysWritten ? FieldUpdate.OVERWRITE : FieldUpdate.KEEP_UNLESS_SET);
    }

    /** Under the constant record mode A, a number that would be overwritten is a sum, and is taken back like one. */
    private boolean isAlwaysAdded(Field field) {
        Rule mode = definition.rules().get(Field.RECORDMODE);
        return target.type() == StoreType.STANDARD
                && target.negatedFields().contains(field.name())
                && mode != null
                && mode.derivation().equals(new Rule.Constant("A"))
                && !definition.has(RoutineKind.END)
                && definition.groups().values().stream().noneMatch(group -> group.containsKey(Field.RECORDMODE));
    }

    /** By the place of each rule that updates the field. */
    private Map<Place, Aggregation> aggregationsOf(Name field) {
        Map<Place, Rule> rules = new LinkedHashMap<>();
        definition
                .groups()
                .forEach((name, group) -> Optional.ofNullable(group.get(field))
                        .ifPresent(rule -> rules.put(Place.rule(name, field), rule)));
        Rule common = definition.rules().get(field);
        if (common != null && rules.size() < Math.max(1, definition.groups().size())) {
            rules.put(Place.rule(null, field), common);
        }
        Map<Place, Aggregation> aggregations = new LinkedHashMap<>();
        rules.forEach((where, rule) -> {
            if (!(rule.derivation() instanceof Rule.NoUpdate)) {
                aggregations.put(where, rule.aggregation());
            }
        });
        return aggregations;
    }

    private @Nullable String fault(Field field, Aggregation aggregation) {
        if (aggregation == Aggregation.OVERWRITE) {
            return null;
        }
        if (target.type() == StoreType.WRITE_OPTIMIZED) {
            return "a write-optimized store keeps its rows as they are loaded";
        }
        if (target.isTimeDependent()) {
            return "time-dependent master data is always overwritten";
        }
        if (identifiesRow(field)) {
            return field.name() + " is no data field";
        }
        if (target.type() == StoreType.CUBE && aggregation != Aggregation.SUM) {
            return "a cube's numbers add up";
        }
        return aggregation == Aggregation.SUM && !field.type().isNumber()
                ? field.name() + " is " + field.type() + ", not a number"
                : null;
    }

    private boolean identifiesRow(Field field) {
        return target.key().contains(field.name()) || !target.fields().contains(field);
    }
}
