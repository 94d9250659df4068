package dev.loadstone.app.server;

import static dev.loadstone.testing.WarehouseTest.assertGreen;
import static dev.loadstone.testing.WarehouseTest.count;
import static dev.loadstone.testing.WarehouseTest.link;
import static dev.loadstone.testing.WarehouseTest.source;
import static dev.loadstone.testing.WarehouseTest.store;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.platform.database.DatabaseAddress;
import dev.loadstone.platform.database.Home;
import dev.loadstone.platform.database.PrivatePostgres;
import dev.loadstone.testing.Gate;
import dev.loadstone.testing.TestApi;
import dev.loadstone.testing.WarehouseCalls;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Faults of real processes. After each, nothing is lost or doubled, no request stays running, and resuming works. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class FaultsIT implements WarehouseCalls {
    private static final String PASSWORD = "faults-password";
    private static final String FIELDS = "K:int V:int";
    private static final int ROWS = 2_000;
    private static final int KEYS = 10;

    private Home databaseHome;
    private PrivatePostgres postgres;
    private Path serverHome;
    private ServerProcess server;
    private TestApi admin;
    private int tests;

    @BeforeAll
    void start(@TempDir Path folder) throws IOException {
        databaseHome = Home.open(folder.resolve("database"));
        postgres = PrivatePostgres.start(databaseHome, 0);
        serverHome = folder.resolve("home");
        startServer();
    }

    private void startServer() throws IOException {
        server = new ServerProcess(
                serverHome,
                Map.of(
                        "LOADSTONE_ADMIN_PASSWORD",
                        PASSWORD,
                        "LOADSTONE_DB_URL",
                        database().url(),
                        "LOADSTONE_DB_USER",
                        database().user(),
                        "LOADSTONE_DB_PASSWORD",
                        database().password()));
        admin = server.admin(PASSWORD);
    }

    @AfterAll
    void stop() throws IOException {
        server.close();
        postgres.close();
        databaseHome.close();
    }

    @BeforeEach
    void stageRowsForACubeAndAStandardStore() {
        tests++;
        model(
                source("$IN", FIELDS),
                store("$CUBE", "cube", "K", FIELDS),
                link("$IN", "$CUBE", "", "package-size: 100"),
                store("$DSO", "standard", "K", FIELDS),
                link("$IN", "$DSO", "rules: {V: {field: V, aggregation: sum}}", "package-size: 100"));
        stageRows();
    }

    @Test
    void aKillLeavesStagingLoadingActivationAndAChangeUndoneAndKeepsTheSchedule() throws Exception {
        model(store("$FILLED", "standard", "K", FIELDS), link("$IN", "$FILLED"));
        load("$FILLED");
        List<String> filled = rows("$FILLED");
        model(
                store("$NIGHT", "cube", "K", FIELDS),
                link("$IN", "$NIGHT"),
                "{kind: chain, name: $NIGHT, loads: [$NIGHT], schedule: '0 2 29 2 *'}");
        JsonNode loading;
        JsonNode activating;
        try (Gate cube = Gate.beforeWritesTo(database(), own("$CUBE"));
                Gate activation = Gate.beforeWritesTo(database(), own("$DSO"));
                Gate staging = gateAfterInsertInto("loadstone.staged_chunk", 1);
                Gate change = gateAfterRewrite()) {
            activating = post("/dtps/$DSO/loads", "{}").expect(202).json();
            activation.awaitArrival();
            loading = post("/dtps/$CUBE/loads", "{'workers': 1}").expect(202).json();
            cube.awaitArrival();
            CompletableFuture<Void> unanswered = CompletableFuture.allOf(
                    CompletableFuture.runAsync(this::stageRows, task -> new Thread(task).start()),
                    CompletableFuture.runAsync(
                            () -> model(store("$FILLED", "standard", "K", "K:int V:dec(12,2)")),
                            task -> new Thread(task).start()));
            staging.awaitArrival();
            change.awaitArrival();
            server.kill();
            assertThatThrownBy(unanswered::join).hasCauseInstanceOf(IOException.class);
        }
        sql("DROP FUNCTION public.wait_at_rewrite CASCADE");
        // The chain's time comes while the server is down.
        sql("UPDATE loadstone.scheduled_task SET execution_time = now() WHERE task_instance = '$NIGHT'");
        startServer();

        assertThat(get("/sources/$IN/files")).hasSize(1);
        assertThat(rows("$FILLED")).isEqualTo(filled);
        assertResumesExactly(loading, "$CUBE");
        assertResumesExactly(activating, "$DSO");
        assertFiredOnce("$NIGHT");
    }

    @Test
    void aCrashOfPostgresqlEmptiesTheInboundTableAndTheResumeStartsOver() throws Exception {
        JsonNode request;
        try (Gate activation = Gate.beforeWritesTo(database(), own("$DSO"))) {
            request = post("/dtps/$DSO/loads", "{}").expect(202).json();
            // PostgreSQL answers the death of one of its processes with a full restart and crash recovery.
            ProcessHandle.of(activation.awaitArrival()).orElseThrow().destroyForcibly();
            awaitEnd(request);
        }

        assertResumesExactly(request, "$DSO");
    }

    @Test
    void aLostSourceConnectionTurnsTheRequestRed() throws Exception {
        sql("CREATE TABLE public.$rows AS SELECT n % " + KEYS + " AS k, 1 AS v FROM generate_series(1, " + ROWS
                + ") n");
        sql(
                "CREATE VIEW public.$view AS SELECT * FROM public.$rows WHERE (SELECT true FROM pg_advisory_xact_lock_shared(3))");
        model(
                "{kind: connection, name: $ERP, url: '%s', user: %s, password-env: LOADSTONE_DB_PASSWORD}"
                        .formatted(database().url(), database().user()),
                "{kind: source, name: $TABLE, table: {connection: $ERP, name: public."
                        + own("$view").toLowerCase(Locale.ROOT) + "}, fields: {K: int, V: int}}",
                link("$TABLE", "$CUBE"));
        JsonNode request;
        try (Gate reading = new Gate(database(), "SELECT pg_advisory_xact_lock(3)")) {
            request = post("/dtps/$CUBE/loads", "{}").expect(202).json();
            sql("SELECT pg_terminate_backend(" + reading.awaitArrival() + ")");
            assertThat(awaitEnd(request).get("messages").toString()).contains(own("$ERP"));
        }

        assertGreen(post(request, "resume?wait=true", "{}").json());
        assertThat(total("$CUBE")).isEqualTo(ROWS);
    }

    @Test
    void twoDtpsIntoOneStoreBothCount() throws Exception {
        model(
                "{kind: dtp, name: $DSO, transformation: $DSO, repeat: add}",
                "{kind: dtp, name: $OTHER, transformation: $DSO, repeat: add}");
        List<JsonNode> requests;
        try (Gate activation = Gate.beforeWritesTo(database(), own("$DSO"))) {
            requests = Stream.of("$DSO", "$OTHER")
                    .map(dtp ->
                            post("/dtps/" + dtp + "/loads", "{}").expect(202).json())
                    .toList();
            activation.awaitArrival();
        }

        requests.forEach(request -> assertGreen(awaitEnd(request)));
        assertThat(total("$DSO")).isEqualTo(2 * ROWS);
    }

    @Test
    void duringALoadItsStoreCanBeNeitherChangedNorRolledBackAndACancelEndsIt() throws Exception {
        JsonNode first = load("$DSO");
        stage("$IN", "K,V", "1," + ROWS);
        JsonNode second;
        try (Gate activation = Gate.beforeWritesTo(database(), own("$DSO"))) {
            second = post("/dtps/$DSO/loads", "{}").expect(202).json();
            activation.awaitArrival();

            admin.putModel(own(store("$DSO", "standard", "K", FIELDS + " NOTE:char(3)")))
                    .expect(409);
            post(first, "rollback", "{}").expect(409);
            post("/dtps/$DSO/loads", "{}").expect(409);
            assertThat(post(second, "cancel", "{}")
                            .expect(200)
                            .json()
                            .get("status")
                            .asString())
                    .isEqualTo("cancelled");
        }

        assertThat(total("$DSO")).isEqualTo(ROWS);
        assertGreen(post(second, "resume?wait=true", "{}").json());
        assertThat(total("$DSO")).isEqualTo(2 * ROWS);
    }

    private void assertResumesExactly(JsonNode request, String store) {
        assertThat(awaitEnd(request).get("status").asString()).isEqualTo("red");
        assertThat(total(store)).isZero();
        assertGreen(post(request, "resume?wait=true", "{}").expect(200).json());
        assertThat(total(store)).isEqualTo(ROWS);
        assertThat(count(load(store), "read")).isZero();
    }

    private void assertFiredOnce(String chain) {
        String ahead = own("SELECT count(*) FROM loadstone.scheduled_task WHERE task_instance = '" + chain
                + "' AND execution_time > now() + interval '1 minute'");
        Awaitility.await()
                .atMost(Duration.ofMinutes(2))
                .until(() -> database().inTransaction(connection -> Jdbc.number(connection, ahead)) == 1
                        && get("/chains/" + chain).get("state").asString().equals("ready"));

        assertThat(get("/chains/" + chain + "/runs").findValuesAsString("started-by"))
                .containsExactly("system");
        assertThat(total(chain)).isEqualTo(ROWS);
    }

    private JsonNode awaitEnd(JsonNode request) {
        return Awaitility.await()
                .atMost(Duration.ofMinutes(2))
                .until(
                        () -> admin.get("/requests/" + request.get("id")),
                        reply -> reply.status() == 200 && reply.json().has("ended"))
                .json();
    }

    private Gate gateAfterInsertInto(String table, int lock) throws SQLException {
        sql(
                "CREATE FUNCTION public.wait_at_insert() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_advisory_xact_lock_shared("
                        + lock + "); RETURN NULL; END'");
        sql("CREATE TRIGGER gate AFTER INSERT ON " + table + " EXECUTE FUNCTION public.wait_at_insert()");
        return new Gate(database(), "SELECT pg_advisory_xact_lock(" + lock + ")");
    }

    /** A change has dropped something of the store when it arrives here. */
    private Gate gateAfterRewrite() throws SQLException {
        sql(
                "CREATE FUNCTION public.wait_at_rewrite() RETURNS event_trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_advisory_xact_lock_shared(2); END'");
        sql(
                "CREATE EVENT TRIGGER gate ON ddl_command_end WHEN TAG IN ('DROP TABLE') EXECUTE FUNCTION public.wait_at_rewrite()");
        return new Gate(database(), "SELECT pg_advisory_xact_lock(2)");
    }

    private void stageRows() {
        stage(
                "$IN",
                "K,V",
                IntStream.range(0, ROWS).mapToObj(row -> row % KEYS + ",1").collect(Collectors.joining("\n")));
    }

    private int total(String store) {
        return get("/stores/" + store + "/rows")
                .valueStream()
                .mapToInt(row -> row.get("V").asInt())
                .sum();
    }

    private void sql(String statement) throws SQLException {
        try (Connection connection = database().open()) {
            Jdbc.execute(connection, own(statement));
        }
    }

    private DatabaseAddress database() {
        return postgres.address();
    }

    @Override
    public TestApi admin() {
        return admin;
    }

    @Override
    public String own(String text) {
        return text.replace("$", "F" + tests + "_");
    }
}
