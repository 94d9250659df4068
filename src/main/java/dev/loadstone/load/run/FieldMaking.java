package dev.loadstone.load.run;

import dev.loadstone.model.Name;
import dev.loadstone.model.Rule;
import dev.loadstone.model.TransformationDefinition;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How two states of a transformation make one field of their target. */
record FieldMaking(LoadLogic then, LoadLogic now, List<RoutineWrites> writes, Name field) {
    /** The field's rules, of all groups. */
    static Set<Rule.Derivation> rulesOf(TransformationDefinition transformation, Name field) {
        Rule common = transformation.rules().getOrDefault(field, Rule.of(new Rule.NoUpdate()));
        return transformation.groups().isEmpty()
                ? Set.of(common.derivation())
                : transformation.groups().values().stream()
                        .map(group -> group.getOrDefault(field, common).derivation())
                        .collect(Collectors.toSet());
    }

    /** The one rule that makes the field in both, if no routine can change what it reads or gives. */
    Optional<Rule.Derivation> plainRule() {
        Set<Rule.Derivation> rules = rulesOf(now.transformation(), field);
        return rules.size() == 1 && hasSameRules() && !routinesTakePart()
                ? rules.stream().findFirst()
                : Optional.empty();
    }

    /** Whether a source row gets the same value from both, as long as the {@link #stores} stay. */
    boolean isSame() {
        if (routinesTakePart()) {
            return then.equals(now);
        }
        return hasSameRules()
                && lookups().stream()
                        .allMatch(name -> Objects.equals(
                                then.transformation().lookups().get(name),
                                now.transformation().lookups().get(name)))
                && (!isCoded()
                        || (then.libraries().equals(now.libraries())
                                && then.transformation()
                                        .routines()
                                        .equals(now.transformation().routines())));
    }

    /** The stores on which the value may depend. */
    Set<Name> stores(Collection<Name> readByRoutines) {
        Set<Name> stores = new TreeSet<>(routinesTakePart() || isCoded() ? readByRoutines : List.of());
        now.transformation().lookups().forEach((name, lookup) -> {
            if (routinesTakePart() || lookups().contains(name)) {
                stores.add(lookup.store());
            }
        });
        return stores;
    }

    private boolean hasSameRules() {
        return rulesOf(then.transformation(), field).equals(rulesOf(now.transformation(), field));
    }

    private boolean isCoded() {
        return rulesOf(now.transformation(), field).stream()
                .anyMatch(rule -> rule instanceof Rule.Formula || rule instanceof Rule.Routine);
    }

    private Set<Name> lookups() {
        return isCoded()
                ? now.transformation().lookups().keySet()
                : rulesOf(now.transformation(), field).stream()
                        .flatMap(rule ->
                                rule instanceof Rule.FromLookup read ? Stream.of(read.lookup()) : Stream.empty())
                        .collect(Collectors.toSet());
    }

    /** Whether a routine may set the field, or a source field that its rules read. */
    private boolean routinesTakePart() {
        return writes.stream()
                .anyMatch(set -> !set.isKnown()
                        || set.targetFields().contains(field)
                        || set.sourceFields().stream().anyMatch(this::reads));
    }

    private boolean reads(Name sourceField) {
        return isCoded()
                || rulesOf(now.transformation(), field).stream()
                        .anyMatch(rule -> rule instanceof Rule.Direct direct
                                && direct.field().equals(sourceField))
                || lookups().stream()
                        .map(name -> Objects.requireNonNull(
                                now.transformation().lookups().get(name)))
                        .anyMatch(lookup -> lookup.match().containsValue(sourceField)
                                || sourceField.equals(lookup.keyDate())
                                || (lookup.latest() != null
                                        && lookup.latest().sourceField().equals(sourceField)));
    }
}
