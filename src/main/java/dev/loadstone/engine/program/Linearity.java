package dev.loadstone.engine.program;

import dev.loadstone.abap.facts.CodeFacts;
import dev.loadstone.abap.facts.symbolic.Obstacle;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Whether a row with negated numbers gives the negated result, and so takes back exactly what its row put in. */
public record Linearity(ImageLogic logic) {
    /**
     * Of images that no change log gave: the numbers that are taken to be negated. An extractor negates amounts, and
     * leaves numbers that identify something as they are.
     */
    public Set<Name> presumablyNegated() {
        Set<Name> summed = logic.facts().sourceFieldsOf(logic.amounts());
        Set<Name> negated = logic.plan().sourceFields().stream()
                .filter(field -> field.type().isNumber())
                .filter(field -> field.type().scale() > 0
                        || field.type().kind() == FieldType.Kind.FLOAT
                        || summed.contains(field.name()))
                .map(Field::name)
                .collect(Collectors.toCollection(HashSet::new));
        Set<Name> identifying = new HashSet<>(logic.keys().sourceKey());
        logic.plan()
                .lookups()
                .forEach(lookup -> lookup.keys()
                        .forEach(match -> identifying.add(match.sourceField().name())));
        identifying.addAll(movedInto(
                name -> !logic.amounts().contains(name) && target().key().contains(name)));
        identifying.removeAll(movedInto(logic.amounts()::contains));
        negated.removeAll(identifying);
        return negated;
    }

    private Set<Name> movedInto(Predicate<Name> targetFields) {
        return logic.plan().groups().stream()
                .flatMap(List::stream)
                .filter(rule -> targetFields.test(rule.target().name()))
                .flatMap(rule ->
                        rule.derivation() instanceof Rule.Direct direct ? Stream.of(direct.field()) : Stream.empty())
                .collect(Collectors.toSet());
    }

    /** What keeps rows with these numbers negated from giving the negation of their results. */
    public Optional<Obstacle> notLinear(Set<Name> negated) {
        Set<Name> steady =
                new HashSet<>(target().type().overwrites() ? target().key() : Field.names(target().fields()));
        steady.removeAll(logic.amounts());
        steady.remove(Field.RECORDMODE);
        return logic.facts().notLinear(negated, logic.amounts(), steady);
    }

    /** The same for rows that are differences and have no record mode, so that no other field may come from them either. */
    public Optional<Obstacle> notAdditive(Set<Name> negated) {
        Set<Name> steady = new HashSet<>(Field.names(target().fields()));
        steady.removeAll(logic.amounts());
        return logic.facts().notLinear(negated, logic.amounts(), steady);
    }

    /** What keeps the numbers of code that tests the record mode from being taken back exactly. */
    public Optional<Obstacle> inexactMix() {

        if (!logic.addsUp()) {
            return Optional.empty();
        }
        if (logic.passesImagesAsTheyAre()) {
            return notLinear(negatedInChangeLogs());
        }
        Set<Name> fed = fedByStartRoutine(logic.amounts());
        return fed.isEmpty() ? Optional.empty() : logic.facts().notLinear(setByStartRoutine(), fed, Set.of());
    }

    private Set<Name> negatedInChangeLogs() {
        return logic.changeLogs().stream()
                .flatMap(store -> store.negatedFields().stream())
                .collect(Collectors.toCollection(HashSet::new));
    }

    /** The negated numbers that a start routine sets which tests the record mode. */
    private Set<Name> setByStartRoutine() {
        Set<Name> negated = negatedInChangeLogs();
        negated.retainAll(
                logic.facts().start().testsRecordMode() ? logic.facts().start().writes() : Set.of());
        return negated;
    }

    private Set<Name> fedByStartRoutine(Set<Name> numbers) {
        Set<Name> set = setByStartRoutine();
        return numbers.stream()
                .filter(number ->
                        !set.isEmpty() && !Collections.disjoint(logic.facts().sourceFieldsOf(Set.of(number)), set))
                .collect(Collectors.toCollection(HashSet::new));
    }

    /** The target's numbers that code which tests the record mode sets, itself or in the source row. */
    public Set<Name> numbersOfCodedImages() {
        Set<Name> numbers = fedByStartRoutine(logic.signedNumbers());
        logic.code().ofResults().filter(CodeFacts::testsRecordMode).forEach(code -> numbers.addAll(code.writes()));
        numbers.retainAll(logic.signedNumbers());
        return numbers;
    }

    private StoreDefinition target() {
        return logic.plan().target();
    }
}
