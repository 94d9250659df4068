package dev.loadstone.model.plan;

import dev.loadstone.model.definition.LookupDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Spelling;
import dev.loadstone.model.value.TimeConversion;
import dev.loadstone.model.value.Values;
import dev.loadstone.model.value.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Resolves the rules of each rule group. A faulty rule is reported and planned as no update. */
record RulePlanner(
        Model model,
        TransformationDefinition definition,
        List<Field> sourceFields,
        StoreDefinition target,
        PlanProblems findings) {

    List<List<RulePlan>> plan() {
        Map<Name, RulePlan> common = resolve(null, definition.rules());
        if (definition.groups().isEmpty()) {
            return List.of(complete(common, Map.of()));
        }
        return definition.groups().entrySet().stream()
                .map(group -> complete(common, resolve(group.getKey(), group.getValue())))
                .toList();
    }

    private List<RulePlan> complete(Map<Name, RulePlan> common, Map<Name, RulePlan> own) {
        return target.inboundFields().stream()
                .map(field -> own.getOrDefault(
                        field.name(),
                        common.getOrDefault(
                                field.name(),
                                new RulePlan(Place.rule(null, field.name()), field, new Rule.NoUpdate()))))
                .toList();
    }

    private Map<Name, RulePlan> resolve(@Nullable Name group, Map<Name, Rule> rules) {
        Map<Name, RulePlan> plans = new HashMap<>();
        rules.forEach((name, rule) -> {
            Place where = Place.rule(group, name);
            Field field = findings.field(where, target.name(), target.inboundFields(), name);
            if (field != null && isSound(where, rule.derivation(), field.type())) {
                plans.put(name, new RulePlan(where, field, rule.derivation()));
            }
        });
        return plans;
    }

    private boolean isSound(Place where, Rule.Derivation derivation, FieldType type) {
        return switch (derivation) {
            case Rule.Direct direct ->
                fits(
                        where,
                        findings.field(where, definition.source(), sourceFields, direct.field()),
                        direct.time(),
                        type);
            case Rule.FromLookup rule -> fits(where, lookupField(where, rule), rule.time(), type);
            case Rule.Constant constant -> isValue(where, constant.text(), type);
            case Rule.Coded ignored -> true;
            case Rule.Initial ignored -> true;
            case Rule.NoUpdate ignored -> true;
        };
    }

    private @Nullable Field lookupField(Place where, Rule.FromLookup rule) {
        if (rule.lookup().toString().isEmpty()) {
            findings.add(ProblemCode.MISSING, where, "No field of a lookup is chosen.");
            return null;
        }
        LookupDefinition lookup = definition.lookups().get(rule.lookup());
        if (lookup == null) {
            findings.add(
                    ProblemCode.UNKNOWN_NAME,
                    where,
                    "There is no lookup " + rule.lookup() + "."
                            + Spelling.hint(rule.lookup(), definition.lookups().keySet()),
                    rule.lookup());
            return null;
        }
        StoreDefinition store = model.findStore(lookup.store()).orElse(null);
        return store == null ? null : findings.field(where, store.name(), model.readableFields(store), rule.field());
    }

    private boolean fits(Place where, @Nullable Field from, @Nullable TimeConversion time, FieldType to) {
        if (from == null) {
            return false;
        }
        if (time == null) {
            return findings.convertible(where, from.name(), from.type(), to);
        }
        if (to.kind() == FieldType.Kind.DATE || to.kind() == FieldType.Kind.TIME) {
            findings.add(
                    ProblemCode.TYPE_MISMATCH,
                    where,
                    Words.of(time) + " gives " + time.resultType() + ", which cannot be converted to " + to + ".");
            return false;
        }
        return findings.convertible(where, from.name(), from.type(), FieldType.DATE);
    }

    private boolean isValue(Place where, String text, FieldType type) {
        try {
            Values.parseTyped(type, text);
            return true;
        } catch (InvalidValue invalid) {
            findings.add(ProblemCode.INVALID_VALUE, where, "The constant " + invalid.getMessage() + ".");
            return false;
        }
    }
}
