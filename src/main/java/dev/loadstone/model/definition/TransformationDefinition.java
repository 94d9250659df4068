package dev.loadstone.model.definition;

import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Ordered;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * How the rows of a source or store become rows of a store.
 *
 * @param rules by target field
 * @param groups each gives one target row; its rules take the place of the common ones for their fields
 */
public record TransformationDefinition(
        Name name,
        String description,
        Name source,
        Name target,
        Map<Name, LookupDefinition> lookups,
        Map<Name, Rule> rules,
        Map<Name, Map<Name, Rule>> groups,
        Map<RoutineKind, String> routines,
        Map<Name, KeptTest> tests)
        implements Definition {

    public TransformationDefinition {
        lookups = Ordered.copyOf(lookups);
        rules = Ordered.copyOf(rules);
        groups = new LinkedHashMap<>(groups);
        groups.replaceAll((group, groupRules) -> Ordered.copyOf(groupRules));
        groups = Ordered.copyOf(groups);
        routines = new TreeMap<>(routines);
        routines.values().removeIf(String::isBlank);
        routines = Ordered.copyOf(routines);
        tests = Ordered.copyOf(tests);
    }

    @Override
    public ObjectKind kind() {
        return ObjectKind.TRANSFORMATION;
    }

    public boolean has(RoutineKind routine) {
        return routines.containsKey(routine);
    }

    /** The routine's code, or empty text. */
    public String routine(RoutineKind routine) {
        return routines.getOrDefault(routine, "");
    }

    /** The common rules and those of every group. */
    public List<Rule> allRules() {
        return Stream.concat(Stream.of(rules), groups.values().stream())
                .flatMap(group -> group.values().stream())
                .toList();
    }

    public TransformationDefinition withoutRoutine(RoutineKind routine) {
        Map<RoutineKind, String> others = new TreeMap<>(routines);
        others.remove(routine);
        return new TransformationDefinition(name, description, source, target, lookups, rules, groups, others, tests);
    }

    public TransformationDefinition withRules(Map<Name, Rule> newRules) {
        return new TransformationDefinition(
                name, description, source, target, lookups, newRules, groups, routines, tests);
    }

    public TransformationDefinition withTests(Map<Name, KeptTest> newTests) {
        return new TransformationDefinition(
                name, description, source, target, lookups, rules, groups, routines, newTests);
    }

    public TransformationDefinition withLookups(Map<Name, LookupDefinition> newLookups) {
        return new TransformationDefinition(
                name, description, source, target, newLookups, rules, groups, routines, tests);
    }
}
