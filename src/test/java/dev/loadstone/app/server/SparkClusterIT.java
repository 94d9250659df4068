package dev.loadstone.app.server;

import static dev.loadstone.testing.WarehouseTest.assertGreen;
import static dev.loadstone.testing.WarehouseTest.count;
import static dev.loadstone.testing.WarehouseTest.link;
import static dev.loadstone.testing.WarehouseTest.source;
import static dev.loadstone.testing.WarehouseTest.store;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.platform.database.DatabaseAddress;
import dev.loadstone.platform.database.Home;
import dev.loadstone.platform.database.PrivatePostgres;
import dev.loadstone.testing.AreaModel;
import dev.loadstone.testing.Gate;
import dev.loadstone.testing.LocalCluster;
import dev.loadstone.testing.TestApi;
import dev.loadstone.testing.WarehouseCalls;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The packaged server on a real master with two workers. The tests that kill a process come last. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class SparkClusterIT implements WarehouseCalls {
    private static final String PASSWORD = "cluster-password";
    private static final int ROWS = 2_000;
    private static final int PACKAGES = 20;
    private static final String ON_SPARK = "engine: spark\npackage-size: 100\nworkers: 4";
    private static final String ITEM = "K:int MAT:char(4) V:dec(9,2)";
    private static final String ENRICHED = "K:int MAT:char(4) V:dec(9,2) COST:dec(12,2) GRP:char(2)";
    private static final String LOGIC = """
            lookups: {M: {store: $MAT, match: {MAT: MAT}, strategy: shared}}
            rules: {COST: {formula: V * M.PRICE}}
            start: |
              DATA unwanted TYPE c LENGTH 4.
              CALL FUNCTION 'CONVERSION_EXIT_ALPHA_INPUT' EXPORTING input = 'M3' IMPORTING output = unwanted.
              DELETE SOURCE_PACKAGE WHERE mat = unwanted.
            end: |
              LOOP AT RESULT_PACKAGE ASSIGNING <result_fields>.
                SELECT SINGLE grp FROM /bic/p$mat INTO <result_fields>-grp WHERE mat = <result_fields>-mat.
              ENDLOOP.""";

    private Path folder;
    private Home databaseHome;
    private PrivatePostgres postgres;
    private LocalCluster cluster;
    private ServerProcess server;
    private TestApi admin;
    private int tests;

    @BeforeAll
    void start(@TempDir Path temporary) throws IOException {
        folder = temporary;
        cluster = new LocalCluster(folder.resolve("cluster"), 2);
        databaseHome = Home.open(folder.resolve("database"));
        postgres = PrivatePostgres.start(databaseHome, 0);
        startServer();
    }

    private void startServer() throws IOException {
        Map<String, String> environment = new HashMap<>(cluster.settings("""
                spark.driver.extraJavaOptions -XX:TieredStopAtLevel=1 -XX:+UseSerialGC
                spark.executor.extraJavaOptions -XX:TieredStopAtLevel=1 -XX:+UseSerialGC
                spark.loadstone.executorWait 4min
                """));
        environment.putAll(Map.of(
                "LOADSTONE_ADMIN_PASSWORD", PASSWORD,
                "LOADSTONE_DB_URL", database().url(),
                "LOADSTONE_DB_USER", database().user(),
                "LOADSTONE_DB_PASSWORD", database().password()));
        server = new ServerProcess(folder.resolve("home"), environment);
        admin = server.admin(PASSWORD);
    }

    @AfterAll
    void stop() throws IOException {
        server.close();
        cluster.close();
        postgres.close();
        databaseHome.close();
    }

    @BeforeEach
    void stageItemsAndLoadMaterials() {
        tests++;
        String material = "MAT:char(4) PRICE:dec(5,2) GRP:char(2)";
        model(
                source("$MATS", material),
                store("$MAT", "master", "MAT", material),
                link("$MATS", "$MAT"),
                source("$IN", ITEM));
        stage("$MATS", "MAT,PRICE,GRP", "M0,1.25,A", "M1,0.33,B", "M3,7,C", "M4,19.99,A");
        load("$MAT");
        stage("$IN", "K,MAT,V", items(key -> key + ",M" + key % 5 + "," + key % 97 + ".15"));
    }

    @Test
    @Order(1)
    void bothExecutorsWorkAndStoreWhatTheEmbeddedEngineStores() throws Exception {
        modelBothEngines("$IN", "standard", "");
        JsonNode request;
        try (Gate halfway = gateFromPackage(7)) {
            request = post("/dtps/$SPARK/loads", "{}").expect(202).json();
            awaitBothExecutorsAt(halfway);

            JsonNode running = get("/requests/" + request.get("id"));
            assertThat(running.get("status").asString()).isEqualTo("running");
            assertThat(count(running, "read")).isPositive();
            assertThat(commandLines())
                    .contains("CoarseGrainedExecutorBackend")
                    .doesNotContain(database().password());
        }
        JsonNode onSpark = awaitEnd(request);

        assertSameAsEmbedded(onSpark);
        assertThat(onSpark.get("packages").findValuesAsString("worker"))
                .hasSize(PACKAGES)
                .containsOnly("executor 0", "executor 1");
        assertThat(onSpark.at("/lookups/0/reads").asLong()).isEqualTo(count(onSpark, "written"));
        assertThat(server.output() + sparkLogs())
                .contains("Launch command")
                .doesNotContain(database().password());
    }

    @Test
    @Order(2)
    void eachExecutorFillsItsBufferOnceAndSeesChangedMasterData() {
        modelBothEngines("$IN", "standard", "mode: full");

        long queries = lookupQueries(load("$SPARK")) + lookupQueries(load("$SPARK"));
        stage("$MATS", "MAT,PRICE,GRP", "M0,2,Z", "M2,3,Y");
        load("$MAT");

        assertThat(queries).isBetween(1L, 2L);
        assertSameAsEmbedded(load("$SPARK"));
        assertThat(stored("$SPARK")).contains("(5,M0,5.15,10.30,Z)");
    }

    @Test
    @Order(2)
    void eachExecutorBuildsAnAreaOnceAndAgainWhenItsStoreChanges() {
        model(
                AreaModel.VENDORS,
                AreaModel.ROOT,
                AreaModel.BUILT,
                store("$BILLS", "standard", "K", "K:int CITY:char(9)"),
                link(
                        "$IN",
                        "$BILLS",
                        AreaModel.READER.replace("SOURCE_FIELDS-vendor", "1"),
                        ON_SPARK + "\nmode: full"));
        stage("$VEN_IN", "VENDOR,CITY", "1,Ottawa");
        load("$VEN");

        JsonNode first = load("$BILLS");
        long builds = Stream.of(first, load("$BILLS"))
                .flatMap(request -> request.get("lookups").valueStream())
                .mapToLong(read -> read.get("queries").asLong())
                .sum();
        stage("$VEN_IN", "VENDOR,CITY", "1,Regina");
        load("$VEN");
        load("$BILLS");

        assertThat(first.get("packages").findValuesAsString("worker"))
                .allMatch(worker -> worker.startsWith("executor"));
        assertThat(builds).isBetween(1L, 2L);
        assertThat(rows("$BILLS")).isNotEmpty().allMatch(row -> row.endsWith(",Regina"));
    }

    @Test
    @Order(3)
    void tasksReadATableWithTheServersPassword() {
        sql(
                own(
                        "CREATE TABLE public.$rows AS SELECT k, 'M' || k % 5 AS mat, k / 7.0::numeric(9, 2) AS v FROM generate_series(1, 950) k; ALTER TABLE public.$rows ADD PRIMARY KEY (k), ALTER v TYPE numeric(9, 2)"));
        model(
                "{kind: connection, name: $ERP, url: '%s', user: %s, password-env: LOADSTONE_DB_PASSWORD}"
                        .formatted(database().url(), database().user()),
                "{kind: source, name: $TABLE, table: {connection: $ERP, name: public.%s}, fields: {K: int, MAT: char(4), V: 'dec(9,2)'}}"
                        .formatted(own("$rows").toLowerCase(Locale.ROOT)));
        modelBothEngines("$TABLE", "write-optimized", "mode: full");

        assertSameAsEmbedded(load("$SPARK"));
    }

    @Test
    @Order(3)
    void tasksReadAStoreAndThenItsChangeLog() {
        model(store("$DSO", "standard", "K", ITEM), link("$IN", "$DSO"));
        modelBothEngines("$DSO", "write-optimized", "");
        load("$DSO");
        assertSameAsEmbedded(load("$SPARK"));

        stage("$IN", "K,MAT,V", items(key -> key * 2 + ",M1,4"));
        load("$DSO");

        assertSameAsEmbedded(load("$SPARK"));
    }

    @Test
    @Order(3)
    void rowsAreRegroupedStackedAndHeldBackAsInTheEmbeddedEngine() {
        modelBothEngines("$IN", "standard", "errors: {handling: stack}");
        stage("$IN", "K,MAT,V", "10,M0,1", "11,M1,9999999", "14,M4,9999999", "15,M0,2");
        stage("$IN", "K,MAT,V", items(key -> key + ",M0,3"));
        model(link("$IN", "$SPARK", narrowing(), ON_SPARK + "\nerrors: {handling: stack}"));
        model(link("$IN", "$LOCAL", narrowing(), "errors: {handling: stack}"));

        JsonNode first = load("$SPARK");
        assertSameAsEmbedded(first);
        stage("$IN", "K,MAT,V", "11,M0,5", "12,M0,5");
        JsonNode second = load("$SPARK");
        assertSameAsEmbedded(second);

        assertThat(List.of(count(first, "errors"), count(second, "errors"))).containsExactly(4L, 1L);
        assertThat(load("$SPARK", "{'errors': true}").get("rows"))
                .isEqualTo(load("$LOCAL", "{'errors': true}").get("rows"));
    }

    @Test
    @Order(3)
    void aFailingRoutineTurnsOnePackageRedWithItsLine() {
        model(
                store("$SPARK", "standard", "K", ITEM),
                link("$IN", "$SPARK", "end: |\n  DATA zero TYPE i.\n  zero = 1 / zero.", ON_SPARK));

        JsonNode request = run("$SPARK", "{}");

        assertThat(request.get("status").asString()).isEqualTo("red");
        assertThat(request.get("packages").findValuesAsString("status"))
                .containsOnlyOnce("red")
                .doesNotContain("running");
        assertThat(request.get("messages")).hasSize(1);
        assertThat(request.at("/messages/0/line").asInt()).isEqualTo(2);
        assertThat(number("SELECT package FROM loadstone.kept_package WHERE request = " + request.get("id")))
                .isEqualTo(request.at("/messages/0/package").asLong());
    }

    @Test
    @Order(4)
    void cancellingFreesTheClusterFromAnEndlessRoutine() {
        model(store("$STUCK", "standard", "K", ITEM), link("$IN", "$STUCK", "end: DO. ENDDO.", ON_SPARK));
        JsonNode request = post("/dtps/$STUCK/loads", "{}").expect(202).json();
        eventually(() -> get("/requests/" + request.get("id")).get("packages").size() == 2);

        assertThat(post(request, "cancel", "{}")
                        .expect(200)
                        .json()
                        .get("status")
                        .asString())
                .isEqualTo("cancelled");

        assertThat(rows("$STUCK")).isEmpty();
        modelBothEngines("$IN", "standard", "");
        assertSameAsEmbedded(load("$SPARK"));
    }

    @Test
    @Order(5)
    void theResultIsExactWhenAWorkerIsKilledInMidLoad() throws Exception {
        modelBothEngines("$IN", "write-optimized", "");
        JsonNode request;
        try (Gate halfway = gateFromPackage(7)) {
            request = post("/dtps/$SPARK/loads", "{}").expect(202).json();
            awaitBothExecutorsAt(halfway);
            cluster.killWorker();
        }
        JsonNode ended = awaitEnd(request);

        assertSameAsEmbedded(ended);
        assertThat(ended.get("packages").findValuesAsString("status"))
                .hasSize(PACKAGES)
                .containsOnly("green");
        assertThat(sparkLogs()).contains("Lost executor");
    }

    @Test
    @Order(6)
    void aKilledServerLeavesNoDriverAndItsRequestResumesExactly() throws Exception {
        modelBothEngines("$IN", "write-optimized", "");
        JsonNode request;
        try (Gate halfway = gateFromPackage(7)) {
            request = post("/dtps/$SPARK/loads", "{}").expect(202).json();
            halfway.awaitArrival();
            ProcessHandle driver = ProcessHandle.current()
                    .descendants()
                    .filter(process -> commandLine(process).contains("SparkSubmit"))
                    .findFirst()
                    .orElseThrow();
            server.kill();
            eventually(() -> commandLine(driver).isEmpty());
            startServer();
        }
        assertThat(awaitEnd(request).get("status").asString()).isEqualTo("red");
        assertThat(stored("$SPARK")).isEmpty();

        post(request, "resume", "{}").expect(200);

        assertSameAsEmbedded(awaitEnd(request));
    }

    private void modelBothEngines(String source, String type, String settings) {
        String key = type.equals("standard") ? "K" : "";
        model(
                store("$SPARK", type, key, ENRICHED),
                link(source, "$SPARK", LOGIC, ON_SPARK + "\n" + settings),
                store("$LOCAL", type, key, ENRICHED),
                link(source, "$LOCAL", LOGIC, settings));
    }

    /** A large amount overflows its field. */
    private static String narrowing() {
        return "rules: {COST: {formula: V * 100000}}";
    }

    private void assertSameAsEmbedded(JsonNode onSpark) {
        assertThat(assertGreen(onSpark).get("rows")).isEqualTo(load("$LOCAL").get("rows"));
        assertThat(stored("$SPARK")).isNotEmpty().isEqualTo(stored("$LOCAL"));
        assertThat(number("SELECT count(*) FROM loadstone.cluster_job")).isZero();
    }

    private static long lookupQueries(JsonNode request) {
        return request.at("/lookups/0/queries").asLong();
    }

    /** Stops each later package after it has sent its rows, and before it commits. */
    private Gate gateFromPackage(int number) throws SQLException {
        sql("""
                CREATE OR REPLACE FUNCTION public.wait_at_gate() RETURNS trigger LANGUAGE plpgsql
                AS 'BEGIN PERFORM pg_advisory_xact_lock_shared(1); RETURN NULL; END';
                CREATE OR REPLACE TRIGGER gate AFTER UPDATE ON loadstone.request_package FOR EACH ROW
                WHEN (new.status = 'GREEN' AND new.number >= %d) EXECUTE FUNCTION public.wait_at_gate()""".formatted(number));
        return new Gate(database(), "SELECT pg_advisory_xact_lock(1)");
    }

    /** Each executor has one core. */
    private void awaitBothExecutorsAt(Gate gate) throws SQLException {
        gate.awaitArrival();
        eventually(() -> number("SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND NOT granted") == 2);
    }

    private JsonNode awaitEnd(JsonNode request) {
        String path = "/requests/" + request.get("id");
        eventually(() -> get(path).hasNonNull("ended"));
        return get(path);
    }

    private static void eventually(Callable<Boolean> condition) {
        Awaitility.await()
                .atMost(Duration.ofMinutes(5))
                .pollInterval(Duration.ofMillis(250))
                .until(condition);
    }

    private static String items(IntFunction<String> line) {
        return IntStream.rangeClosed(1, ROWS).mapToObj(line).collect(Collectors.joining("\n"));
    }

    private static String commandLines() {
        return ProcessHandle.current()
                .descendants()
                .map(SparkClusterIT::commandLine)
                .collect(Collectors.joining("\n"));
    }

    /** Empty once the process has ended. */
    private static String commandLine(ProcessHandle process) {
        return process.info().commandLine().orElse("");
    }

    private String sparkLogs() throws IOException {
        StringBuilder logs = new StringBuilder(Files.readString(folder.resolve("home/spark/driver.log")));
        try (Stream<Path> files = Files.walk(folder.resolve("cluster"), 4)) {
            for (Path file : files.filter(each -> each.toString().matches(".*(\\.log|stderr|stdout)"))
                    .toList()) {
                logs.append(Files.readString(file));
            }
        }
        return logs.toString();
    }

    private List<String> stored(String store) {
        String query = own("SELECT t::text FROM bw." + store + " t ORDER BY 1");
        return database().inTransaction(connection -> Jdbc.list(connection, query, row -> row.getString(1)));
    }

    private long number(String query) {
        return database().inTransaction(connection -> Jdbc.number(connection, query));
    }

    private void sql(String statements) {
        database().inTransaction(connection -> {
            Jdbc.execute(connection, statements);
            return true;
        });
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
        return text.replace("$", "S" + tests + "_");
    }
}
