package dev.loadstone.abap.facts;

import dev.loadstone.abap.facts.symbolic.Graph;
import dev.loadstone.abap.facts.symbolic.Label;
import dev.loadstone.abap.facts.symbolic.LoadRun;
import dev.loadstone.abap.facts.symbolic.Mixing;
import dev.loadstone.abap.facts.symbolic.Obstacle;
import dev.loadstone.abap.facts.symbolic.Origin;
import dev.loadstone.abap.facts.symbolic.Port;
import dev.loadstone.abap.facts.symbolic.RoutineObservations;
import dev.loadstone.abap.facts.symbolic.ValueNode;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Answers from the graph that says how a source row's results are made. */
final class TracedFlow implements DataFlow {
    private final TransformationPlan plan;
    private final LoadRun.Result result;
    private final boolean combinesPackages;
    private final Map<Place, CodeFacts> codes = new HashMap<>();
    private final Set<Place> testingRecordMode = new HashSet<>();

    TracedFlow(TransformationPlan plan, LoadRun.Result result, boolean combinesPackages, Set<Place> unawareOfMode) {
        this.combinesPackages = combinesPackages;
        this.plan = plan;
        this.result = result;
        List<ValueNode> used = result.notes().values().stream()
                .flatMap(notes -> Stream.concat(notes.effects().stream(), notes.shown.stream()))
                .toList();
        // Another routine may be the one that uses a field, after this one has kept it in global data.
        Set<ValueNode> borders = upToBorders(used);
        result.notes().forEach((code, notes) -> {
            if (reachesRecordMode(notes.tested, unawareOfMode)) {
                testingRecordMode.add(code);
            }
            codes.put(
                    code,
                    new CodeFacts(
                            received(borders, ValueNode.Kind.INPUT, code),
                            received(borders, ValueNode.Kind.LOOKUP, code),
                            notes.writes,
                            testingRecordMode.contains(code),
                            notes.skipsRows,
                            notes.namesClock || readsClock(notes)));
        });
    }

    private static boolean reachesRecordMode(Collection<ValueNode> tested, Set<Place> unaware) {
        Predicate<ValueNode> unmeant = node -> node.isWhole()
                || (node.is(ValueNode.Kind.INPUT)
                        && isRecordMode(node)
                        && unaware.contains(Port.of(node).code()));
        return Graph.reached(tested, node -> unmeant.test(node) ? List.of() : valueInputs(node)).stream()
                .anyMatch(node -> isRecordMode(node) && !unmeant.test(node));
    }

    private static Set<ValueNode> upToBorders(List<ValueNode> starts) {
        return Graph.reached(starts, node -> node.isBorder() ? List.of() : node.inputs()).stream()
                .filter(node -> node.isBorder() || node.is(ValueNode.Kind.CLOCK))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private static Set<Name> received(Set<ValueNode> borders, ValueNode.Kind kind, Place code) {
        return borders.stream()
                .filter(node -> node.is(kind) && Port.of(node).code().equals(code))
                .map(node -> Port.of(node).name())
                .collect(Collectors.toSet());
    }

    /** A lookup without a key date reads the clock for its formula. */
    private static boolean readsClock(RoutineObservations notes) {
        return Graph.reached(
                        notes.effects(),
                        node -> node.isBorder() && !node.is(ValueNode.Kind.LOOKUP) ? List.of() : node.inputs())
                .stream()
                .anyMatch(node -> node.is(ValueNode.Kind.CLOCK));
    }

    /** The inputs whose value, and not only whose outcome as a test, goes into the node. */
    private static List<ValueNode> valueInputs(ValueNode node) {
        if (!node.copied().isEmpty()) {
            return node.copied();
        }
        boolean outcome = node.label() instanceof Value.Relation || node.label() instanceof Label;
        return switch (node.kind()) {
            case INPUT, OUTPUT, FUNCTION, SIGNED, SUM, PRODUCT -> outcome || node.isOpen() ? List.of() : node.inputs();
            case CONSTANT,
                    SOURCE,
                    GIVEN,
                    LOOKUP,
                    CLOCK,
                    MIXED,
                    ABSOLUTE,
                    EQUALITY,
                    NOT,
                    AND,
                    CHOICE,
                    PICK,
                    CARRIED,
                    SELECTOR,
                    ANY,
                    SIZE,
                    POSITION,
                    SEEN,
                    RECALLED,
                    DUPLICATE,
                    FETCHED,
                    STORED -> List.of();
        };
    }

    private static boolean isRecordMode(ValueNode node) {
        return (node.is(ValueNode.Kind.GIVEN) || node.is(ValueNode.Kind.INPUT))
                ? Port.of(node).name().equals(Field.RECORDMODE)
                : node.is(ValueNode.Kind.SOURCE) && node.label().equals(Field.RECORDMODE);
    }

    @Override
    public CodeFacts code(Place where) {
        return codes.getOrDefault(where, CodeFacts.NONE);
    }

    private ValueNode value(Name targetField) {
        int slot = Field.indexOf(plan.targetFields(), targetField);
        return slot < 0 ? ValueNode.ZERO : result.row().row().component(slot).whole();
    }

    @Override
    public Set<Name> sourceFieldsOf(Set<Name> targetFields) {
        return Graph.reached(targetFields.stream().map(this::value).toList()).stream()
                .filter(node -> node.is(ValueNode.Kind.SOURCE) && node.label() instanceof Name)
                .map(node -> (Name) node.label())
                .collect(Collectors.toSet());
    }

    @Override
    public Set<Name> setByRecordMode() {
        return plan.targetFields().stream()
                .map(Field::name)
                .filter(field -> !testingRecordMode.isEmpty() && isSetByRecordMode(value(field)))
                .collect(Collectors.toSet());
    }

    /** The code's own nodes count too, since it may hand a value on in global data. */
    private boolean isSetByRecordMode(ValueNode value) {
        return Graph.reached(List.of(value)).stream()
                .anyMatch(node -> testingRecordMode.contains(node.origin().code()) && !node.is(ValueNode.Kind.INPUT));
    }

    @Override
    public Optional<Obstacle> combinesRows() {
        List<ValueNode> outcome = Stream.concat(result.row().leaves().stream(), result.records().stream())
                .toList();
        return Mixing.among(Graph.reached(outcome));
    }

    @Override
    public boolean combinesValues() {
        return Mixing.among(Graph.reached(result.row().leaves())).isPresent();
    }

    @Override
    public boolean renumbersRecords() {
        return result.renumbers();
    }

    @Override
    public boolean combinesPackages() {
        return combinesPackages;
    }

    @Override
    public Optional<Obstacle> notLinear(Set<Name> negatedSourceFields, Set<Name> amounts, Set<Name> steady) {
        List<ValueNode> tests = new ArrayList<>(List.of(result.row().exists()));
        // Once rows see each other, their order matters too.
        boolean ordered = combinesRows().isPresent();
        result.notes().forEach((code, notes) -> {
            if (!testingRecordMode.contains(code) && !code.equals(Place.EXIT)) {
                tests.addAll(notes.failures);
                tests.addAll(ordered ? notes.orders : Set.of());
            }
        });
        List<Name> fields = plan.targetFields().stream()
                .map(Field::name)
                .filter(field -> amounts.contains(field) || steady.contains(field))
                .toList();
        List<ValueNode> wanted =
                Stream.concat(tests.stream(), fields.stream().map(this::value)).toList();
        SignObstacles obstacles =
                new SignObstacles(new Parities(negatedSourceFields, steady, testingRecordMode, wanted));
        return Stream.concat(
                        tests.stream()
                                .map(test -> obstacles.of(test, Parity.STAYS, "its rows", Origin.of(Place.RULES))),
                        fields.stream()
                                .map(field -> obstacles.of(
                                        value(field),
                                        amounts.contains(field) ? Parity.NEGATED : Parity.STAYS,
                                        field.toString(),
                                        Origin.of(Place.rule(null, field)))))
                .flatMap(Optional::stream)
                .findFirst();
    }
}
