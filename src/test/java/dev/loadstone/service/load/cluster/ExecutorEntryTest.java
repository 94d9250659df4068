package dev.loadstone.service.load.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.data.source.Extraction;
import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.SourcePackage;
import dev.loadstone.data.source.extract.Extractor;
import dev.loadstone.data.sql.Snapshot;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.data.store.write.StoreWrite;
import dev.loadstone.engine.PackageCut;
import dev.loadstone.engine.figures.Figures;
import dev.loadstone.engine.program.ErrorPolicy;
import dev.loadstone.engine.program.ImageTerms;
import dev.loadstone.engine.spark.IsolatedEntry;
import dev.loadstone.engine.spark.TaskEntry;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.database.DatabaseAddress;
import dev.loadstone.platform.database.Ports;
import dev.loadstone.service.load.history.RequestInput;
import dev.loadstone.service.load.history.Succession;
import dev.loadstone.service.load.run.OpenWrite;
import dev.loadstone.service.load.state.ActiveLoads;
import dev.loadstone.service.load.state.LoadPreparer;
import dev.loadstone.service.load.state.PreparedLoad;
import dev.loadstone.service.load.state.RunningRequest;
import dev.loadstone.service.load.state.StopSignal;
import dev.loadstone.service.request.Request;
import dev.loadstone.service.request.RequestLog;
import dev.loadstone.service.request.RequestSettings;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.service.request.RequestSummary;
import dev.loadstone.testing.Gate;
import dev.loadstone.testing.TestDatabase;
import dev.loadstone.testing.WarehouseTest;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.beans.factory.annotation.Autowired;

/** Runs tasks from the executors' jar, as a cluster may: twice, at once, and after their job has ended. */
class ExecutorEntryTest extends WarehouseTest {
    private static final String FIELDS = "K:int V:int";

    @Autowired
    private LoadPreparer preparer;

    @Autowired
    private Extractor extractor;

    @Autowired
    private RequestLog requests;

    @Autowired
    private ActiveLoads active;

    private final CompletableFuture<Void> ended = new CompletableFuture<>();

    private static TaskEntry executor;

    private Connection coordinator;
    private long request;
    private long job;
    private byte[] shared;
    private byte[] task;

    @BeforeAll
    static void loadThePackedJar(@TempDir Path folder) throws Exception {
        Path jar = folder.resolve("executor.jar");
        ExecutorJar.write(jar);
        executor = IsolatedEntry.load(jar.toUri().toURL(), ExecutorEntry.class.getName());
    }

    @BeforeEach
    void openAJobOfOnePackageWithOneBadRow() throws SQLException {
        model(
                source("$IN", FIELDS),
                store("$OUT", "write-optimized", "", FIELDS),
                link("$IN", "$OUT", "rules: {V: {formula: 12 / V}}", "errors: {handling: stack, limit: 1}"));
        stage("$IN", "K,V", "1,3", "2,0", "3,4");
        PreparedLoad load = preparer.prepare(Name.of(own("$OUT")), DtpDefinition.Buffering.AUTO);
        DtpDefinition dtp = load.dtp();
        RequestSettings settings =
                new RequestSettings(dtp.mode(), 10, 1, dtp.buffering(), DtpDefinition.Engine.SPARK, false, null, null);
        RequestSummary summary = active.launch(
                dtp.name(),
                () -> requests.add(new Request(dtp.name(), load.plan().definition(), settings, "admin")),
                (queued, signal) -> ended.join());
        request = summary.id();
        coordinator = database().open();
        RunningRequest run = new RunningRequest(
                summary,
                load,
                1,
                coordinator,
                Snapshot.export(coordinator),
                LocalDateTime.of(2026, 1, 1, 0, 0).atZone(ZoneOffset.UTC),
                new StopSignal());
        ExtractionRequest wanted = new ExtractionRequest(
                load.model(),
                load.origin(),
                dtp.name(),
                request,
                ExtractionRequest.Scope.FULL,
                Map.of(),
                10,
                List.of());
        Extraction extraction = extractor.plan(coordinator, wanted);
        RequestInput input = new RequestInput(
                wanted,
                new PackageCut(List.of(), false),
                ImageTerms.WITHOUT_PAST,
                extraction,
                ErrorPolicy.PAST_ERRORS,
                new Succession(List.of(), Set.of(), 0),
                null,
                List.of());
        StoreWrite write = database().inTransaction(connection -> StoreWrite.begin(connection, load.target(), request));
        job = database().inTransaction(connection -> JobTable.open(connection, request, 0));
        shared = TaskSerialization.pack(
                ClusterJob.of(job, database().address(), run, input, new OpenWrite(write, Set.of())));
        SourcePackage range = extraction.next();
        task = TaskSerialization.pack(
                new PackageTask(range, extraction.remoteRead(range).orElseThrow(), Instant.now()));
    }

    @AfterEach
    void endTheRequest() throws SQLException {
        closeJob();
        coordinator.close();
        requests.change(request, entity -> entity.stop(RequestStatus.CANCELLED, Figures.NONE));
        ended.complete(null);
    }

    @Test
    void aTaskThatRunsAgainReportsTheFirstFiguresAndWritesNothing() {
        TaskResult first = runTask(false);

        assertThat(runTask(true)).isEqualTo(first);
        assertWrittenOnce(first);
    }

    @Test
    void twoCopiesAtOnceCountOnce() throws SQLException {
        List<CompletableFuture<TaskResult>> copies;
        try (Gate writes = gate()) {
            copies = List.of(startTask(false), startTask(false));
            awaitWaiting(2);
        }

        assertThat(copies.get(1).join()).isEqualTo(copies.get(0).join());
        assertWrittenOnce(copies.get(0).join());
    }

    @Test
    void aRetryEndsAFrozenTryAndTakesItsPlace() throws SQLException {
        CompletableFuture<TaskResult> retry;
        try (Gate writes = gate()) {
            CompletableFuture<TaskResult> frozen = startTask(false);
            writes.awaitArrival();
            retry = startTask(true);

            assertThatThrownBy(frozen::join).hasMessageContaining("connection to PostgreSQL was lost");
        }

        assertWrittenOnce(retry.join());
    }

    @Test
    void errorsOfOtherExecutorsCountTowardsTheLimit() {
        database().inTransaction(connection -> JobTable.addErrors(connection, job, 1));

        TaskResult result = runTask(false);

        assertThat(result.outcome()).isEqualTo(TaskResult.Outcome.RED);
        assertThat(result.failure().where()).hasToString("errors.limit");
        assertThat(storedRows()).isZero();
    }

    @Test
    void aTaskOfAClosedJobChangesNothing() throws SQLException {
        closeJob();

        assertThat(runTask(false)).isEqualTo(TaskResult.SHUT_OUT);
        assertThat(rowsOfRequest("loadstone.request_package")).isZero();
    }

    @Test
    void aTaskWhoseJobIsGoneAtItsEndCommitsNothing() throws SQLException {
        CompletableFuture<TaskResult> orphan;
        try (Gate writes = gate()) {
            orphan = startTask(false);
            writes.awaitArrival();
            database().execute("DELETE FROM loadstone.cluster_job WHERE id = " + job);
        }

        assertThat(orphan.join()).isEqualTo(TaskResult.SHUT_OUT);
        assertThat(storedRows() + rowsOfRequest("loadstone.error_row")).isZero();
    }

    @Test
    void theProbeTellsAnotherDatabaseAndAnUnreachableOneFromTheServers() {
        String identity = database().inTransaction(DatabaseProbe::identityOf);
        DatabaseAddress nowhere = new DatabaseAddress(
                "jdbc:postgresql://127.0.0.1:" + Ports.requireFree("127.0.0.1", 0, "") + "/bw?password=secret", "", "");

        assertThat(new DatabaseProbe(database().address(), identity).run("3")).isEmpty();
        assertThat(new DatabaseProbe(nowhere, identity).run("3"))
                .contains("executor 3 cannot reach the database", "/bw")
                .doesNotContain("secret");
        try (TestDatabase other = TestDatabase.empty()) {
            assertThat(new DatabaseProbe(other.address(), identity).run("3")).contains("another database");
        }
    }

    private void assertWrittenOnce(TaskResult result) {
        assertThat(result.outcome()).isEqualTo(TaskResult.Outcome.GREEN);
        assertThat(result.figures().rows().written()).isEqualTo(2);
        assertThat(storedRows()).isEqualTo(2);
        assertThat(Stream.of("loadstone.error_row", "loadstone.request_package", "loadstone.request_message")
                        .map(this::rowsOfRequest))
                .containsOnly(1L);
        assertThat(database().number("SELECT error_rows FROM loadstone.cluster_job WHERE id = ?", job))
                .isOne();
    }

    private long rowsOfRequest(String table) {
        return database().number("SELECT count(*) FROM " + table + " WHERE request = ?", request);
    }

    private long storedRows() {
        return database()
                .number("SELECT count(*) FROM loadstone_data."
                        + Sql.identifier(own("$out").toLowerCase(Locale.ROOT) + "$rows"));
    }

    private Gate gate() throws SQLException {
        return Gate.beforeWritesTo(database().address(), own("$OUT"));
    }

    private void awaitWaiting(int sessions) {
        Awaitility.await()
                .atMost(Duration.ofMinutes(2))
                .until(() -> database()
                                .number(
                                        "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND application_name LIKE ?",
                                        "loadstone job " + job + " %")
                        == sessions);
    }

    private void closeJob() throws SQLException {
        try (Connection connection = database().open()) {
            JobTable.close(connection, job);
        }
    }

    private CompletableFuture<TaskResult> startTask(boolean isRetry) {
        return CompletableFuture.supplyAsync(() -> runTask(isRetry), work -> new Thread(work).start());
    }

    private TaskResult runTask(boolean isRetry) {
        try {
            return TaskResult.unpack(executor.run(job, shared, task, "0", 2, isRetry));
        } catch (InterruptedException interrupted) {
            throw new AssertionError(interrupted);
        }
    }
}
