package dev.loadstone.service.simulation.kept;

import dev.loadstone.data.sql.DatabaseFailure;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.Snapshot;
import dev.loadstone.data.store.table.TemporaryStoreTables;
import dev.loadstone.engine.lookup.LoadReads;
import dev.loadstone.engine.program.ErrorPolicy;
import dev.loadstone.engine.program.LoadProgram;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.KeptTest;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.database.LoadConnections;
import dev.loadstone.service.catalog.Catalog;
import dev.loadstone.service.simulation.PackageInput;
import dev.loadstone.service.simulation.PackageResult;
import dev.loadstone.service.simulation.Probe;
import dev.loadstone.service.simulation.RunCircumstances;
import dev.loadstone.service.simulation.SimulatedPackageRun;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Runs kept tests on their own rows alone, so they need no store to exist and give the same result anywhere. */
@Component
class TestRunner {
    private final LoadConnections connections;

    private final Catalog catalog;

    TestRunner(LoadConnections connections, Catalog catalog) {
        this.catalog = catalog;
        this.connections = connections;
    }

    /** The model must have passed its checks. */
    List<TestResult> run(Model model, TransformationDefinition transformation) {
        if (transformation.tests().isEmpty()) {
            return List.of();
        }
        LoadProgram program = compile(model, transformation);
        List<TestResult> results = new ArrayList<>();
        transformation
                .tests()
                .forEach((name, test) -> results.add(
                        new TestResult(transformation.name(), name, differences(model, program, name, test))));
        return results;
    }

    static LoadProgram compile(Model model, TransformationDefinition transformation) {
        return new LoadProgram(model, transformation, DtpDefinition.Buffering.AUTO);
    }

    private List<String> differences(Model model, LoadProgram program, Name name, KeptTest test) {
        if (!name.isLegal()) {
            return List.of("A name has " + Name.RULE + ".");
        }
        try {
            return new Expectation(program.plan().targetFields(), test).differences(run(model, program, test));
        } catch (Refusal faulty) {
            return List.of(faulty.getMessage());
        }
    }

    /** @throws Refusal if the test names a store or field that is not there */
    PackageResult run(Model model, LoadProgram program, KeptTest test) {
        TransformationPlan plan = program.plan();
        PackageInput input = PackageInput.ofTexts(
                plan.sourceFields(),
                test.input().stream().map(TestRows::byId).toList(),
                RunCircumstances.at(test.at()));
        try (Connection connection = connections.open()) {
            TemporaryStoreTables standIns = standIns(connection, model, test, plan.definition());
            Jdbc.execute(
                    connection,
                    "SET statement_timeout = "
                            + SimulatedPackageRun.BUDGET.time().toMillis());
            Snapshot.beginReadOnly(connection);
            try (LoadReads reads =
                    LoadReads.ofStandIns(standIns, model, plan, test.at().toLocalDate())) {
                return new SimulatedPackageRun(program, input, ErrorPolicy.PAST_ERRORS, Probe.NONE)
                        .run(reads.forWorker(connection));
            }
        } catch (SQLException failure) {
            throw new DatabaseFailure(failure);
        }
    }

    private TemporaryStoreTables standIns(Connection connection, Model model, KeptTest test, Definition transformation)
            throws SQLException {
        for (Name name : test.stores().keySet()) {
            if (model.findStore(name)
                    .filter(store -> store.type() != StoreType.UNION)
                    .isEmpty()) {
                throw new Refusal("There is no store " + name + " that holds rows.");
            }
        }
        TemporaryStoreTables standIns = new TemporaryStoreTables();
        for (StoreDefinition store : storesUsedBy(model, transformation)) {
            standIns.add(connection, store, TestRows.parse(store, test.stores().getOrDefault(store.name(), List.of())));
        }
        return standIns;
    }

    private List<StoreDefinition> storesUsedBy(Model model, Definition transformation) {
        Set<ObjectId> used = catalog.checker().usage().usesDeeply(model, transformation);
        boolean readsAny = catalog.checker().usage().readsAnyStore(model, transformation);
        return model.all(StoreDefinition.class).stream()
                .filter(store -> (readsAny || used.contains(store.id())) && store.type() != StoreType.UNION)
                .toList();
    }
}
