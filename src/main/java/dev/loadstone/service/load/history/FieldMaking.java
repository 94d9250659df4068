package dev.loadstone.service.load.history;

import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.value.Name;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** How two states of a transformation make one field of their target. */
record FieldMaking(LoadLogic then, LoadLogic now, FieldInputs inputsThen, FieldInputs inputs, Name field) {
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
                && inputs.lookups().stream()
                        .allMatch(name -> Objects.equals(
                                then.transformation().lookups().get(name),
                                now.transformation().lookups().get(name)))
                && (!hasRoutine()
                        || (then.libraries().equals(now.libraries())
                                && then.areas().equals(now.areas())
                                && then.transformation()
                                        .routines()
                                        .equals(now.transformation().routines())));
    }

    /** The stores on which the value may depend. */
    Set<Name> stores(Collection<Name> readByRoutines) {
        Set<Name> stores = new TreeSet<>(mayReadByRoutines() ? readByRoutines : List.of());
        now.transformation().lookups().forEach((name, lookup) -> {
            if (routinesTakePart() || inputs.lookups().contains(name)) {
                stores.add(lookup.store());
            }
        });
        return stores;
    }

    boolean mayReadByRoutines() {
        return routinesTakePart() || hasRoutine();
    }

    private boolean hasSameRules() {
        return rulesOf(then.transformation(), field).equals(rulesOf(now.transformation(), field));
    }

    /** A field routine can read whatever other routines leave in their global data. */
    private boolean hasRoutine() {
        return rulesOf(now.transformation(), field).stream().anyMatch(Rule.Routine.class::isInstance);
    }

    private boolean routinesTakePart() {
        return inputsThen.routines() || inputs.routines();
    }
}
