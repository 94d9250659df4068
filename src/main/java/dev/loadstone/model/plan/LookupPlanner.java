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
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import dev.loadstone.model.value.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Resolves a transformation's lookups. One whose store is unknown is reported and left out. */
record LookupPlanner(
        Model model, TransformationDefinition definition, List<Field> sourceFields, PlanProblems findings) {

    List<LookupPlan> plan() {
        List<LookupPlan> plans = new ArrayList<>();
        definition
                .lookups()
                .forEach((name, lookup) -> model.findStore(lookup.store())
                        .ifPresentOrElse(
                                store -> plans.add(plan(name, lookup, store)), () -> unknownStore(name, lookup)));
        return List.copyOf(plans);
    }

    private void unknownStore(Name name, LookupDefinition lookup) {
        List<Name> stores = model.all(StoreDefinition.class).stream()
                .map(StoreDefinition::name)
                .toList();
        findings.add(
                ProblemCode.UNKNOWN_NAME,
                Place.LOOKUPS.child(name),
                "There is no store " + lookup.store() + "." + Spelling.hint(lookup.store(), stores),
                lookup.store());
    }

    private LookupPlan plan(Name name, LookupDefinition lookup, StoreDefinition store) {
        Place where = Place.LOOKUPS.child(name);
        List<Field> storeFields = model.readableFields(store);
        List<LookupPlan.Match> keys = lookup.match().entrySet().stream()
                .flatMap(pair -> Stream.ofNullable(match(where, store, pair.getKey(), pair.getValue())))
                .toList();
        LookupDefinition.Latest latest = lookup.latest();
        lookup.where().forEach((field, selection) -> checkSelection(where, store, field, selection));
        return new LookupPlan(
                name,
                lookup,
                store,
                keys,
                latest == null ? null : match(where, store, latest.storeField(), latest.sourceField()),
                keyDate(where, store, lookup.keyDate()),
                storeFields.stream()
                        .filter(field -> mayBeUsed(name, field.name()))
                        .toList());
    }

    private LookupPlan.@Nullable Match match(Place where, StoreDefinition store, Name inStore, Name inSource) {
        Field storeField = findings.field(where, store.name(), model.readableFields(store), inStore);
        Field sourceField = findings.field(where, definition.source(), sourceFields, inSource);
        return storeField != null
                        && sourceField != null
                        && findings.convertible(where, inSource, sourceField.type(), storeField.type())
                ? new LookupPlan.Match(storeField, sourceField)
                : null;
    }

    private void checkSelection(Place where, StoreDefinition store, Name name, Selection selection) {
        Field field = findings.field(where, store.name(), model.readableFields(store), name);
        if (field != null) {
            selection
                    .misfit(field.type())
                    .ifPresent(
                            fault -> findings.add(ProblemCode.INVALID_VALUE, where, name + ": " + fault + ".", name));
        }
    }

    private @Nullable Field keyDate(Place where, StoreDefinition store, @Nullable Name name) {
        if (name == null) {
            return null;
        }
        if (!store.isTimeDependent()) {
            findings.add(
                    ProblemCode.NOT_ALLOWED,
                    where,
                    "key-date is for time-dependent master data, which " + store.name() + " is not.",
                    store.name());
            return null;
        }
        Field field = findings.field(where, definition.source(), sourceFields, name);
        return field != null && findings.convertible(where, name, field.type(), FieldType.DATE) ? field : null;
    }

    /** Only the compiler knows what a formula reads, so it narrows these fields for a load. */
    private boolean mayBeUsed(Name lookup, Name field) {
        return definition.allRules().stream().map(Rule::derivation).anyMatch(derivation -> switch (derivation) {
            case Rule.FromLookup rule ->
                rule.lookup().equals(lookup) && rule.field().equals(field);
            case Rule.Formula ignored -> true;
            case Rule.Routine ignored -> false;
            case Rule.Direct ignored -> false;
            case Rule.Constant ignored -> false;
            case Rule.Initial ignored -> false;
            case Rule.NoUpdate ignored -> false;
        });
    }
}
