package dev.loadstone.service.simulation.kept;

import dev.loadstone.data.row.Row;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.engine.figures.PackageStep;
import dev.loadstone.engine.program.ErrorPolicy;
import dev.loadstone.engine.program.LoadProgram;
import dev.loadstone.model.definition.KeptTest;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.load.state.PreparedLoad;
import dev.loadstone.service.simulation.PackageInput;
import dev.loadstone.service.simulation.PackageResult;
import dev.loadstone.service.simulation.RunCircumstances;
import dev.loadstone.service.simulation.Sandbox;
import dev.loadstone.service.simulation.Sandboxes;
import dev.loadstone.service.simulation.Simulation;
import dev.loadstone.service.simulation.StepRow;
import dev.loadstone.service.simulation.StepRows;
import java.sql.SQLException;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Turns a simulation into a test, and proves that the test gives its result without the stores. */
@Component
class TestMaker {
    private final Sandboxes sandboxes;
    private final TestRunner runner;

    private record Recorded(PackageResult result, Map<Name, List<Map<Name, String>>> stores) {}

    TestMaker(Sandboxes sandboxes, TestRunner runner) {
        this.sandboxes = sandboxes;
        this.runner = runner;
    }

    KeptTest make(Simulation simulation) {
        PackageInput shown = simulation.input();
        if (shown.size() == 0 || shown.size() > KeptTests.MOST_INPUT_ROWS) {
            throw new Refusal("A test takes 1 to %d rows, and this simulation has %,d. Narrow it by a filter."
                    .formatted(KeptTests.MOST_INPUT_ROWS, shown.size()));
        }
        PreparedLoad load = simulation.load();
        ZonedDateTime at = shown.circumstances()
                .startedAt()
                .truncatedTo(ChronoUnit.SECONDS)
                .withEarlierOffsetAtOverlap();
        PackageInput input = PackageInput.ofTexts(shown.fields(), shown.texts(), RunCircumstances.at(at));
        Recorded recorded = sandboxes.use(load, "a simulation", sandbox -> record(sandbox, input));
        KeptTest test = new KeptTest(
                at,
                input.texts().stream()
                        .map(row -> TestRows.brief(input.fields(), row))
                        .toList(),
                recorded.stores(),
                expected(
                        load.plan().targetFields(),
                        recorded.result(),
                        unstable(simulation.result(), recorded.result())),
                TestRows.errors(recorded.result()));
        List<String> differences = new Expectation(load.plan().targetFields(), test)
                .differences(runner.run(load.model(), load.program(), test));
        if (!differences.isEmpty()) {
            throw new Refusal("The simulation does not give the same result twice, so it cannot be a test. "
                    + differences.get(0));
        }
        return test;
    }

    private static Recorded record(Sandbox sandbox, PackageInput input) throws SQLException {
        PreparedLoad load = sandbox.load();
        UsedRows used = new UsedRows(load.model());
        PackageResult result = sandbox.run(input, ErrorPolicy.PAST_ERRORS, new SelectRecorder(used));
        refuseFailure(result);
        List<Row> asking = result.step(PackageStep.START).map(StepRows::rows).orElse(List.of()).stream()
                .map(StepRow::row)
                .toList();
        List<List<@Nullable Row>> found = sandbox.lookUp(input, asking);
        for (int index = 0; index < found.size(); index++) {
            StoreDefinition store = load.plan().lookups().get(index).store();
            found.get(index).stream()
                    .filter(Objects::nonNull)
                    .forEach(row -> used.add(store, load.model().readableFields(store), row));
        }
        return new Recorded(result, used.read(sandbox.connection()));
    }

    private static void refuseFailure(PackageResult result) {
        LoadMessage failure = result.failure();
        if (failure != null) {
            throw new Refusal("A package that fails has no result to expect. " + failure.text());
        }
    }

    /** The fields that differ between two runs, as those do that hold the request's number or the user's name. */
    private static Set<Name> unstable(PackageResult shown, PackageResult recorded) {
        List<StepRow> first = TestRows.written(shown);
        List<StepRow> second = TestRows.written(recorded);
        Set<Name> fields = new HashSet<>();
        for (int index = 0; first.size() == second.size() && index < first.size(); index++) {
            Map<String, String> other = second.get(index).texts();
            first.get(index).texts().forEach((field, text) -> {
                if (!text.equals(other.get(field))) {
                    fields.add(Name.ofId(field));
                }
            });
        }
        return fields;
    }

    private static List<Map<Name, String>> expected(List<Field> fields, PackageResult result, Set<Name> leftOut) {
        List<Field> compared =
                fields.stream().filter(field -> !leftOut.contains(field.name())).toList();
        return TestRows.written(result).stream()
                .map(row -> TestRows.byName(compared, row.texts()))
                .toList();
    }

    /** The test without the stores and fields that have gone, expecting what the transformation gives now. */
    KeptTest accept(Model model, TransformationDefinition transformation, KeptTest test) {
        LoadProgram program = TestRunner.compile(model, transformation);
        Map<Name, List<Map<Name, String>>> stores = new LinkedHashMap<>();
        test.stores()
                .forEach((name, rows) -> model.findStore(name)
                        .ifPresent(store -> stores.put(name, onlyKnown(store.storedFields(), rows))));
        List<Map<Name, String>> input = onlyKnown(program.plan().sourceFields(), test.input());
        PackageResult result = runner.run(model, program, new KeptTest(test.at(), input, stores, List.of(), List.of()));
        refuseFailure(result);
        return new KeptTest(
                test.at(),
                input,
                stores,
                expected(program.plan().targetFields(), result, Set.of()),
                TestRows.errors(result));
    }

    private static List<Map<Name, String>> onlyKnown(List<Field> fields, List<Map<Name, String>> rows) {
        List<Map<Name, String>> copies = new ArrayList<>();
        for (Map<Name, String> row : rows) {
            Map<Name, String> copy = new LinkedHashMap<>(row);
            copy.keySet().retainAll(Field.names(fields));
            copies.add(copy);
        }
        return copies;
    }
}
