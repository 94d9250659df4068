package dev.loadstone.model.plan;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Spelling;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Resolves a transformation's names against a model. Its ABAP and formulas are the compiler's to check. */
public final class TransformationPlanner {
    private TransformationPlanner() {}

    public static PlanOutcome plan(Model model, TransformationDefinition written) {
        PlanProblems findings = new PlanProblems(written.name());
        List<Field> sourceFields = model.extractedFields(written.source()).orElse(null);
        StoreDefinition target = model.findStore(written.target()).orElse(null);
        if (sourceFields == null) {
            findings.add(
                    ProblemCode.UNKNOWN_NAME,
                    Place.SOURCE,
                    "There is no source or store " + written.source() + "."
                            + Spelling.hint(written.source(), names(model, true)),
                    written.source());
        }
        if (target == null) {
            findings.add(
                    ProblemCode.UNKNOWN_NAME,
                    Place.TARGET,
                    "There is no store " + written.target() + "."
                            + Spelling.hint(written.target(), names(model, false)),
                    written.target());
        } else if (target.type() == StoreType.UNION) {
            findings.add(
                    ProblemCode.NOT_ALLOWED,
                    Place.TARGET,
                    target.name() + " is a union, which holds no rows of its own. Load one of its members.",
                    target.name());
        }
        if (sourceFields == null || target == null || target.type() == StoreType.UNION) {
            return new PlanOutcome(null, findings.problems());
        }

        TransformationDefinition definition = withProposedRules(model, written);
        checkExpertStandsAlone(definition, findings);
        List<LookupPlan> lookups = new LookupPlanner(model, definition, sourceFields, findings).plan();
        RulePlanner rules = new RulePlanner(model, definition, sourceFields, target, findings);
        List<List<RulePlan>> groups = definition.has(RoutineKind.EXPERT) ? List.of() : rules.plan();
        List<FieldUpdate> updates = new UpdatePlanner(definition, target, findings).plan();
        String exit = model.findSource(definition.source())
                .map(SourceDefinition::exit)
                .orElse("");
        return new PlanOutcome(
                new TransformationPlan(definition, sourceFields, exit, target, lookups, groups, updates),
                findings.problems());
    }

    /** Adds a direct rule for each target field that has none and whose name the source has too. */
    public static TransformationDefinition withProposedRules(Model model, TransformationDefinition definition) {
        StoreDefinition target = model.findStore(definition.target()).orElse(null);
        if (target == null || definition.has(RoutineKind.EXPERT)) {
            return definition;
        }
        List<Field> sourceFields = model.extractedFields(definition.source()).orElse(List.of());
        Map<Name, Rule> rules = new LinkedHashMap<>();
        for (Field field : target.inboundFields()) {
            Name name = field.name();
            Rule written = definition.rules().get(name);
            boolean inEveryGroup = !definition.groups().isEmpty()
                    && definition.groups().values().stream().allMatch(group -> group.containsKey(name));
            if (written != null) {
                rules.put(name, written);
            } else if (!inEveryGroup) {
                Field.find(sourceFields, name).ifPresent(source -> rules.put(name, Rule.direct(source.name())));
            }
        }
        definition.rules().forEach(rules::putIfAbsent);
        return definition.withRules(rules);
    }

    private static void checkExpertStandsAlone(TransformationDefinition definition, PlanProblems findings) {
        boolean hasMore = !definition.lookups().isEmpty()
                || !definition.rules().isEmpty()
                || !definition.groups().isEmpty()
                || definition.has(RoutineKind.START)
                || definition.has(RoutineKind.END);
        if (definition.has(RoutineKind.EXPERT) && hasMore) {
            findings.add(
                    ProblemCode.NOT_ALLOWED,
                    RoutineKind.EXPERT.where(),
                    "An expert routine takes the place of lookups, rules, and start and end routines. Remove those, or the expert routine.");
        }
    }

    private static List<Name> names(Model model, boolean withSources) {
        return model.all().stream()
                .filter(object ->
                        object.kind() == ObjectKind.STORE || (withSources && object.kind() == ObjectKind.SOURCE))
                .map(Definition::name)
                .toList();
    }
}
