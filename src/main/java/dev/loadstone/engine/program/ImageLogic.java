package dev.loadstone.engine.program;

import dev.loadstone.abap.LogicFacts;
import dev.loadstone.abap.facts.CodeFacts;
import dev.loadstone.abap.facts.symbolic.Obstacle;
import dev.loadstone.data.store.contribution.TakeBackTerms;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.LookupDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.plan.FieldUpdate;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Storage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a transformation does to before images, as far as its plan and its compiled code tell. */
public final class ImageLogic {
    private final TransformationPlan plan;
    private final LogicFacts facts;
    private final StoreDefinition target;
    private final List<StoreDefinition> changeLogs;
    private final SourceKeys sourceKeys;
    private final KeyMapping keys;
    private final Set<Name> amounts;
    private final Set<Name> signedNumbers;
    private final boolean passesImagesAsTheyAre;

    public ImageLogic(Model model, TransformationPlan plan, LogicFacts facts) {
        this.plan = plan;
        this.facts = facts;
        target = plan.target();
        Name origin = plan.definition().source();
        changeLogs = model.changeLogsOf(origin);
        boolean ofUnion = model.findStore(origin)
                .filter(store -> store.type() == StoreType.UNION)
                .isPresent();
        sourceKeys = new SourceKeys(plan.sourceFields(), changeLogs, ofUnion);
        List<Name> keyFields = model.findSource(origin)
                .map(SourceDefinition::key)
                .orElseGet(() -> model.storesBehind(origin).stream()
                        .flatMap(store -> store.key().stream())
                        .distinct()
                        .toList());
        List<Name> sourceKey = new ArrayList<>(keyFields);
        if (model.storesBehind(origin).size() > 1) {
            sourceKey.add(Field.INFOPROV);
        }
        boolean everyRowHasKey = model.storesBehind(origin).stream()
                .noneMatch(store -> store.key().isEmpty());
        keys = new KeyMapping(plan, facts, everyRowHasKey ? sourceKey : List.of());
        amounts = target.type().overwrites()
                ? fieldsWith(update -> update == FieldUpdate.SUM)
                : new HashSet<>(target.negatedFields());
        if (target.type() == StoreType.WRITE_OPTIMIZED) {
            amounts.removeAll(keys.copiesOf(keyFields));
        }
        signedNumbers = new HashSet<>(target.negatedFields());
        signedNumbers.removeAll(keys.copiesOf(keyFields));
        signedNumbers.addAll(amounts);
        passesImagesAsTheyAre =
                (facts.expert().testsRecordMode() && target.type().overwrites())
                        || (testsRecordMode() && facts.combinesRows().isPresent());
    }

    public TransformationPlan plan() {
        return plan;
    }

    public LogicFacts facts() {
        return facts;
    }

    public SourceKeys sourceKeys() {
        return sourceKeys;
    }

    /** The standard stores that the transformation reads. */
    public List<StoreDefinition> changeLogs() {
        return changeLogs;
    }

    /** The target's numbers that a before image has negated. */
    public Set<Name> amounts() {
        return amounts;
    }

    /** The amounts, and the overwritten numbers that BW's before image would have negated too. */
    public Set<Name> signedNumbers() {
        return signedNumbers;
    }

    /** Whether a row that is not taken back goes on counting beside its later version. */
    public boolean addsUp() {
        return !target.type().overwrites() || !amounts.isEmpty();
    }

    /** The source's field that tells an image's kind, or -1. It may have another name if a rule makes the mode of it. */
    public int modeSlot() {
        int targetSlot = Field.indexOf(plan.targetFields(), Field.RECORDMODE);
        Name field = changeLogs.isEmpty()
                        && targetSlot >= 0
                        && !plan.groups().isEmpty()
                        && plan.groups().get(0).get(targetSlot).derivation() instanceof Rule.Direct direct
                ? direct.field()
                : Field.RECORDMODE;
        return textSlot(plan.sourceFields(), field);
    }

    /** The target's RECORDMODE, or -1. */
    public int targetModeSlot() {
        return textSlot(plan.targetFields(), Field.RECORDMODE);
    }

    private static int textSlot(List<Field> fields, Name name) {
        int slot = Field.indexOf(fields, name);
        return slot >= 0 && fields.get(slot).type().storage() == Storage.TEXT ? slot : -1;
    }

    /** Whether a delta from the change logs, filtered by these fields, needs to know what each source key contributed. */
    private boolean needsContributions(Set<Name> filtered) {
        if (changeLogs.isEmpty() || passesImagesAsTheyAre()) {
            return false;
        }
        if (addsUp()) {
            return true;
        }
        boolean followsKeyByKey = target.type() == StoreType.MASTER
                || (keys.keepsKeysApart() && keys.isSteady() && keys.sourceKey().containsAll(filtered) && !skipsRows());
        return !decidesRecordMode() && (keepsExtremes() || !followsKeyByKey);
    }

    /** Whether the DTP's requests keep them. */
    public boolean keepsContributions(DtpDefinition dtp) {
        return dtp.mode() == DtpDefinition.Mode.DELTA
                && needsContributions(dtp.filter().keySet())
                && !(dtp.beforeImages() == DtpDefinition.BeforeImages.BW
                        && facts.combinesRows().isPresent());
    }

    /** Code that pairs the images of its package, or alone makes the rows that are activated, has to see them as BW gives them. */
    public boolean passesImagesAsTheyAre() {
        return passesImagesAsTheyAre;
    }

    private boolean decidesRecordMode() {
        return code().anyMatch(code -> code.testsRecordMode() && code.writes().contains(Field.RECORDMODE));
    }

    public KeyMapping keys() {
        return keys;
    }

    /** The target's fields that the transformation may write. */
    private Set<Name> ownFields() {
        Set<Name> own = plan.groups().isEmpty()
                ? new HashSet<>(Field.names(target.fields()))
                : plan.groups().stream()
                        .flatMap(List::stream)
                        .filter(rule -> !(rule.derivation() instanceof Rule.NoUpdate))
                        .map(rule -> rule.target().name())
                        .collect(Collectors.toCollection(HashSet::new));
        own.addAll(facts.end().writes());
        return own;
    }

    /**
     * Of images that no change log gave: the numbers that are taken to be negated. An extractor negates amounts, and
     * leaves numbers that identify something as they are.
     */
    public Set<Name> presumablyNegated() {
        Set<Name> summed = facts.sourceFieldsOf(amounts);
        Set<Name> negated = plan.sourceFields().stream()
                .filter(field -> field.type().isNumber())
                .filter(field -> field.type().scale() > 0
                        || field.type().kind() == FieldType.Kind.FLOAT
                        || summed.contains(field.name()))
                .map(Field::name)
                .collect(Collectors.toCollection(HashSet::new));
        Set<Name> identifying = new HashSet<>(keys.sourceKey());
        plan.lookups()
                .forEach(lookup -> lookup.keys()
                        .forEach(match -> identifying.add(match.sourceField().name())));
        identifying.addAll(
                movedInto(name -> !amounts.contains(name) && target.key().contains(name)));
        identifying.removeAll(movedInto(amounts::contains));
        negated.removeAll(identifying);
        return negated;
    }

    private Set<Name> movedInto(Predicate<Name> targetFields) {
        return plan.groups().stream()
                .flatMap(List::stream)
                .filter(rule -> targetFields.test(rule.target().name()))
                .flatMap(rule ->
                        rule.derivation() instanceof Rule.Direct direct ? Stream.of(direct.field()) : Stream.empty())
                .collect(Collectors.toSet());
    }

    public boolean readsClock() {
        return code().anyMatch(CodeFacts::readsClock);
    }

    public boolean testsRecordMode() {
        return code().anyMatch(CodeFacts::testsRecordMode);
    }

    public boolean skipsByRecordMode() {
        return code().anyMatch(code -> code.testsRecordMode() && code.skipsRows());
    }

    private boolean skipsRows() {
        return code().anyMatch(CodeFacts::skipsRows)
                || plan.lookups().stream()
                        .anyMatch(lookup -> lookup.definition().onMiss() == LookupDefinition.OnMiss.SKIP);
    }

    private boolean keepsExtremes() {
        return plan.updates().contains(FieldUpdate.MIN) || plan.updates().contains(FieldUpdate.MAX);
    }

    /** What keeps rows with these numbers negated from giving the negation of their results. */
    public Optional<Obstacle> notLinear(Set<Name> negated) {
        Set<Name> steady = new HashSet<>(target.type().overwrites() ? target.key() : Field.names(target.fields()));
        steady.removeAll(amounts);
        steady.remove(Field.RECORDMODE);
        return facts.notLinear(negated, amounts, steady);
    }

    /** The same for rows that are differences and have no record mode, so that no other field may come from them either. */
    public Optional<Obstacle> notAdditive(Set<Name> negated) {
        Set<Name> steady = new HashSet<>(Field.names(target.fields()));
        steady.removeAll(amounts);
        return facts.notLinear(negated, amounts, steady);
    }

    /** What publishing a request must know. */
    public TakeBackTerms settlement(Name dtp, ImageTerms terms) {
        if (!terms.keeps() && (modeSlot() < 0 || !addsUp() || terms.acceptsInexact())) {
            return TakeBackTerms.NONE;
        }
        return new TakeBackTerms(
                dtp,
                terms.keeps() ? sourceKeys.signatures() : Map.of(),
                ownFields(),
                terms.knowsAllRows(),
                keys.keepsKeysApart() || (!addsUp() && keys.usesWholeKey()),
                terms.acceptsInexact());
    }

    public boolean hasPackageRoutines() {
        return Stream.of(RoutineKind.START, RoutineKind.END, RoutineKind.EXPERT).anyMatch(plan.definition()::has);
    }

    /** What keeps the numbers of code that tests the record mode from being taken back exactly. */
    public Optional<Obstacle> inexactMix() {

        if (!addsUp()) {
            return Optional.empty();
        }
        if (passesImagesAsTheyAre()) {
            return notLinear(negatedInChangeLogs());
        }
        Set<Name> fed = fedByStartRoutine(amounts);
        return fed.isEmpty() ? Optional.empty() : facts.notLinear(setByStartRoutine(), fed, Set.of());
    }

    private Set<Name> negatedInChangeLogs() {
        return changeLogs.stream()
                .flatMap(store -> store.negatedFields().stream())
                .collect(Collectors.toCollection(HashSet::new));
    }

    /** The negated numbers that a start routine sets which tests the record mode. */
    private Set<Name> setByStartRoutine() {
        Set<Name> negated = negatedInChangeLogs();
        negated.retainAll(facts.start().testsRecordMode() ? facts.start().writes() : Set.of());
        return negated;
    }

    private Set<Name> fedByStartRoutine(Set<Name> numbers) {
        Set<Name> set = setByStartRoutine();
        return numbers.stream()
                .filter(number -> !set.isEmpty() && !Collections.disjoint(facts.sourceFieldsOf(Set.of(number)), set))
                .collect(Collectors.toCollection(HashSet::new));
    }

    /** The target's numbers that code which tests the record mode sets, itself or in the source row. */
    public Set<Name> numbersOfCodedImages() {
        Set<Name> numbers = fedByStartRoutine(signedNumbers);
        codeOfResults().filter(CodeFacts::testsRecordMode).forEach(code -> numbers.addAll(code.writes()));
        numbers.retainAll(signedNumbers);
        return numbers;
    }

    /** The target's fields whose values may depend on a test of the record mode. */
    public Set<Name> setByRecordMode() {
        return facts.setByRecordMode();
    }

    private Stream<CodeFacts> code() {
        return Stream.concat(Stream.of(facts.start()), codeOfResults());
    }

    private Stream<CodeFacts> codeOfResults() {
        return Stream.concat(
                Stream.of(facts.end(), facts.expert()),
                IntStream.range(0, plan.codedRules().size()).mapToObj(facts::rule));
    }

    private Set<Name> fieldsWith(Predicate<FieldUpdate> wanted) {
        return IntStream.range(0, target.fields().size())
                .filter(slot -> wanted.test(plan.updates().get(slot)))
                .mapToObj(slot -> target.fields().get(slot).name())
                .collect(Collectors.toCollection(HashSet::new));
    }
}
