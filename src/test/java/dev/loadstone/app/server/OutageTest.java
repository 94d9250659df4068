package dev.loadstone.app.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchIOException;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.awaitility.Awaitility.await;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.Catalog;
import dev.loadstone.service.load.state.FailureMessages;
import dev.loadstone.service.load.state.SharedTransaction;
import dev.loadstone.service.request.Request;
import dev.loadstone.service.request.RequestLog;
import dev.loadstone.service.request.RequestSettings;
import dev.loadstone.testing.Gate;
import dev.loadstone.testing.TestApi;
import dev.loadstone.testing.WarehouseTest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import tools.jackson.databind.JsonNode;

/** The server beside a database that loses connections, has no room, or is changing a store. */
class OutageTest extends WarehouseTest {
    @BeforeEach
    void defineAFlow() {
        model(
                source("$IN", "K:int"),
                store("$OUT", "standard", "K", "K:int X:int"),
                link("$IN", "$OUT"),
                "{kind: chain, name: $C, loads: [$OUT]}");
        stage("$IN", "K", "1");
    }

    @Test
    void aRequestThatNobodyRunsTurnsRedAndCanBeResumed(@Autowired RequestLog requests, @Autowired Catalog catalog) {
        Name dtp = Name.of(own("$OUT"));
        RequestSettings settings = requests.get(load("$OUT").get("id").asLong()).settings();
        Supplier<Long> abandon =
                () -> requests.add(new Request(dtp, catalog.model().transformation(dtp), settings, "admin"))
                        .id();

        long first = abandon.get();
        await().until(() -> get("/requests/" + first).get("status").asString().equals("red"));
        assertGreen(post("/requests/" + first + "/resume?wait=true", "{}")
                .expect(200)
                .json());

        long second = abandon.get();
        load("$OUT");
        assertThat(get("/requests/" + second).get("messages").toString()).contains("lost track");
        assertThat(rows("$OUT")).containsExactly("1,0");
    }

    @Test
    void aRunThatNobodyWorksOnTurnsRedAndCanBeRestarted() {
        long run = database().number(own("""
                WITH run AS (INSERT INTO loadstone.chain_run (chain, status, started_by, started_at)
                             VALUES ('$C', 'RUNNING', 'admin', now()) RETURNING id)
                INSERT INTO loadstone.chain_step (run, dtp, position, waits_for, status)
                SELECT id, '$OUT', 0, '{}', 'WAITING' FROM run RETURNING run"""));

        await().until(() -> get("/runs/" + run).get("status").asString().equals("red"));

        assertThat(post("/runs/" + run + "/restart?wait=true", "{}")
                        .json()
                        .get("status")
                        .asString())
                .isEqualTo("green");
    }

    @Test
    void aCallThatLosesItsConnectionIsAnswered503() throws SQLException {
        JsonNode request = load("$OUT");
        try (Gate gate = new Gate(
                database().address(),
                "SELECT FROM loadstone.request WHERE id = " + request.get("id") + " FOR UPDATE")) {
            CompletableFuture<TestApi.Reply> reply =
                    CompletableFuture.supplyAsync(() -> post(request, "rollback", "{}"));
            database().execute("SELECT pg_terminate_backend(" + gate.awaitArrival() + ")");

            assertThat(reply.join().expect(503).detail()).contains("out of reach");
        }
        assertThat(rows("$OUT")).containsExactly("1,0");
    }

    @Test
    void aFullDiskIsNamedEvenIfTheRollbackFailsToo(@Autowired SharedTransaction transaction) {
        Throwable failure = catchThrowable(() -> transaction.run(connection -> {
            long process = Jdbc.number(connection, "SELECT pg_backend_pid()");
            try {
                return Jdbc.update(connection, "DO $$ BEGIN RAISE disk_full; END $$");
            } finally {
                database().execute("SELECT pg_terminate_backend(" + process + ", 10000)");
            }
        }));

        assertThat(FailureMessages.of(failure, 0).text()).startsWith("The database's disk is full");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aTemporaryFileWithoutRoomIsNamed() {
        IOException failure = catchIOException(() -> Files.writeString(Path.of("/dev/full"), "x"));

        assertThat(FailureMessages.of(new UncheckedIOException(failure), 0).text())
                .startsWith("The server's disk is full");
    }

    @ParameterizedTest
    @ValueSource(strings = {"K:int", "K:int8 X:int"})
    void aReadThatWaitsForAChangeOfTheStoreGetsTheChangedRows(String fields) throws SQLException {
        load("$OUT");
        List<CompletableFuture<JsonNode>> reads;
        CompletableFuture<Void> change;
        String table = "loadstone_data." + Sql.identifier(own("$OUT").toLowerCase(Locale.ROOT) + "$history");
        try (Gate slowReader = new Gate(database().address(), "LOCK TABLE " + table + " IN ACCESS SHARE MODE")) {
            change = CompletableFuture.runAsync(() -> model(store("$OUT", "standard", "K", fields)));
            long changer = slowReader.awaitArrival();
            reads = Stream.of("rows", "change-log")
                    .map(part -> CompletableFuture.supplyAsync(
                            () -> get("/stores/$OUT/" + part), work -> new Thread(work).start()))
                    .toList();
            await().until(() -> database()
                            .number(
                                    "SELECT count(*) FROM pg_stat_activity WHERE ?::int = ANY (pg_blocking_pids(pid))",
                                    changer)
                    >= 2);
        }
        change.join();

        assertThat(reads)
                .allSatisfy(
                        read -> assertThat(read.join().findValuesAsString("K")).containsExactly("1"));
    }
}
