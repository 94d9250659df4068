package dev.loadstone.data.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.source.ExtractionRequest.Scope;
import dev.loadstone.data.source.delta.DeltaLedger;
import dev.loadstone.data.source.extract.Extractor;
import dev.loadstone.data.source.staging.StagedFile;
import dev.loadstone.data.source.staging.Staging;
import dev.loadstone.data.source.table.session.SourceDatabases;
import dev.loadstone.data.sql.DatabaseFailure;
import dev.loadstone.data.sql.Snapshot;
import dev.loadstone.data.store.schema.StoreSchema;
import dev.loadstone.model.definition.ConnectionDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.testing.TestDatabase;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;

/** Runs extractions as a load does, on a database of its own, and gives their rows as text. */
public final class Loads implements AutoCloseable {
    public static final Name DTP = Name.of("LOAD");
    private static final AtomicLong REQUESTS = new AtomicLong();

    private final TestDatabase database = TestDatabase.create();
    private final SourceDatabases databases =
            new SourceDatabases(Path.of("target", "no-drivers"), name -> Optional.of(database.password()));
    private Model model = Model.EMPTY;

    /** Each row is its values, joined by blanks. */
    public record Result(
            long request,
            List<List<String>> packages,
            List<Long> positions,
            List<ValueFault> faults,
            OptionalLong beforeFilter,
            List<String> warnings,
            Optional<String> fingerprint) {
        public List<String> rows() {
            return packages.stream().flatMap(List::stream).toList();
        }
    }

    public TestDatabase database() {
        return database;
    }

    public SourceDatabases databases() {
        return databases;
    }

    public Extractor extractor() {
        return new Extractor(databases);
    }

    public Model model() {
        return model;
    }

    public void define(String yaml) {
        Model before = model;
        model = model.with(ModelYaml.read(yaml));
        database.inTransaction(connection -> {
            StoreSchema.apply(connection, before, model);
            return true;
        });
    }

    /** Defines the connection ERP, which leads to this same database. */
    public void connect() {
        model = model.with(
                List.of(new ConnectionDefinition(Name.of("ERP"), "", database.url(), database.user(), null)));
    }

    public StagedFile stage(String source, String text) {
        return database.inTransaction(connection -> Staging.stage(
                connection,
                model.source(Name.of(source)),
                "upload.csv",
                "tester",
                new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8))));
    }

    public ExtractionRequest request(
            String origin, Scope scope, int packageSize, Map<Name, Selection> filter, String... grouping) {
        return new ExtractionRequest(
                model,
                Name.of(origin),
                DTP,
                REQUESTS.incrementAndGet(),
                scope,
                filter,
                packageSize,
                Name.listOf(grouping));
    }

    public Result delta(String origin) {
        return run(request(origin, Scope.DELTA, 2, Map.of()));
    }

    public Result full(String origin, int packageSize) {
        return run(request(origin, Scope.FULL, packageSize, Map.of()));
    }

    public Result run(ExtractionRequest request) {
        return run(request, () -> {});
    }

    /** Plans, lets something happen, reads on a second connection, and publishes. */
    public Result run(ExtractionRequest request, Runnable afterPlanning) {
        try (Connection coordinator = database.open();
                Connection worker = database.open()) {
            Snapshot.export(coordinator).adopt(worker);
            try (Extraction extraction = extractor().plan(coordinator, request)) {
                afterPlanning.run();
                Result result = read(request, extraction, worker);
                database.inTransaction(connection -> {
                    extraction.recordInput(connection);
                    extraction.recordDelta(connection);
                    return true;
                });
                return result;
            }
        } catch (SQLException failure) {
            throw new DatabaseFailure(failure);
        }
    }

    public static Result read(ExtractionRequest request, Extraction extraction, Connection worker) throws SQLException {
        PackageReader reader = extraction.reader(worker);
        List<List<String>> packages = new ArrayList<>();
        List<Long> positions = new ArrayList<>();
        List<ValueFault> faults = new ArrayList<>();
        for (SourcePackage range = extraction.next(); range != null; range = extraction.next()) {
            ExtractedRows rows = reader.read(range);
            List<Map<String, String>> texts = rows.texts(request.rowType());
            packages.add(
                    texts.stream().map(row -> String.join(" ", row.values())).toList());
            assertThat(range.number()).isEqualTo(packages.size());
            assertThat(reader.read(range).texts(request.rowType())).isEqualTo(texts);
            for (int index = 0; index < texts.size(); index++) {
                Row row = rows.rows().get(index);
                assertThat(row.int32(row.size() - 1)).isEqualTo(index + 1);
                positions.add(rows.positions()[index]);
            }
            faults.addAll(rows.faults());
        }
        assertThat(positions).doesNotHaveDuplicates();
        if (request.grouping().isEmpty()) {
            assertThat(positions).isSorted();
        }
        return new Result(
                request.requestId(),
                packages,
                positions,
                faults,
                extraction.rowsBeforeFilter(),
                extraction.warnings(),
                extraction.fingerprint());
    }

    public void rollBack(Result result) {
        database.inTransaction(connection -> {
            DeltaLedger.forget(connection, result.request());
            return true;
        });
    }

    public List<Long> buildingOn(Result result) {
        return database.inTransaction(connection -> DeltaLedger.buildingOn(connection, result.request()));
    }

    public static Map<Name, Selection> only(String field, String value) {
        return Map.of(Name.of(field), Selection.of(new Selection.Value(value)));
    }

    @Override
    public void close() {
        database.close();
    }
}
