package dev.loadstone.service.chain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.data.sql.Sql;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.database.Retries;
import dev.loadstone.service.load.run.StoppedRequests;
import dev.loadstone.service.load.state.ActiveLoads;
import dev.loadstone.service.load.state.StopSignal;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.testing.LoggedErrors;
import dev.loadstone.testing.WarehouseTest;
import java.time.Duration;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import tools.jackson.databind.JsonNode;

/** A statement that the database refuses every time stands in for a bug. */
class LastingFailuresTest extends WarehouseTest {
    @BeforeEach
    void defineAChain() {
        model(
                source("$IN", "V:char(9)"),
                store("$S", "write-optimized", "", "V:char(2)"),
                link("$IN", "$S"),
                store("$OTHER", "write-optimized", "", "V:char(9)"),
                link("$IN", "$OTHER"),
                "{kind: chain, name: $C, loads: [$S], time-zone: UTC, schedule: '0 2 29 2 *'}");
    }

    /** A constraint, or dropping the trigger, would wait for the snapshots of running loads and block their ends. */
    private AutoCloseable refuse(String table, String rows) {
        String name = Sql.identifier(own("$refusal"));
        database().execute("""
        CREATE FUNCTION %1$s() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''Expected by the test''; END';
        CREATE TRIGGER %1$s BEFORE INSERT OR UPDATE ON loadstone.%2$s FOR EACH ROW WHEN (%3$s) EXECUTE FUNCTION %1$s()""".formatted(name, table, own(rows)));
        return () -> database().execute("ALTER TABLE loadstone." + table + " DISABLE TRIGGER " + name);
    }

    @Test
    void aRequestWhoseEndCannotBeRecordedHoldsUpNeitherItsChainNorOtherLoads(@Autowired StoppedRequests stopped)
            throws Exception {
        stage("$IN", "V", "too long");
        long request;
        try (LoggedErrors errors = new LoggedErrors(Retries.class);
                AutoCloseable refusal = refuse("request", "NEW.dtp = '$S' AND NEW.status = 'RED'")) {
            JsonNode run = post("/chains/$C/runs?wait=true", "{}").expect(200).json();
            request = run.at("/steps/0/request").asLong();
            load("$OTHER");
            load("$OTHER");

            assertThat(run.get("status").asString()).isEqualTo("red");
            assertThat(run.toString()).contains("could not be recorded");
            assertThat(errors.containing("record the end of request " + request + "."))
                    .hasSize(1);
            assertThat(errors.containing("repair request " + request + ".")).hasSize(1);
        }
        stopped.recordOnce(
                request, new StopSignal.Reason(RequestStatus.RED, LoadMessage.plain("E", "Ended by the test")));
    }

    @Test
    void aStepWhoseProgressCannotBeRecordedEndsRed(@Autowired ActiveLoads active) throws Exception {
        try (AutoCloseable refusal = refuse("chain_step", "NEW.dtp = '$S' AND NEW.status = 'RUNNING'")) {
            JsonNode run = post("/chains/$C/runs?wait=true", "{}").expect(200).json();
            active.ending(run.at("/steps/0/request").asLong()).join();

            assertThat(run.get("status").asString()).isEqualTo("red");
            assertThat(run.toString()).contains("could not be started or followed");
        }
    }

    @Test
    void aScheduledRunThatCannotStartWaitsForItsNextTime(@Autowired ChainMonitor monitor) throws Exception {
        try (LoggedErrors errors = new LoggedErrors(Retries.class);
                AutoCloseable refusal = refuse("chain_run", "NEW.chain = '$C'")) {
            database()
                    .execute(own(
                            "UPDATE loadstone.scheduled_task SET execution_time = now() WHERE task_instance = '$C'"));

            Awaitility.await()
                    .atMost(Duration.ofMinutes(1))
                    .until(() -> database()
                            .texts(
                                    own(
                                            "SELECT to_char(execution_time AT TIME ZONE 'UTC', 'MM-DD HH24:MI:SS') FROM loadstone.scheduled_task WHERE task_instance = '$C'"))
                            .contains("02-29 02:00:00"));
            assertThat(errors.containing(own("chain $C"))).hasSize(1);
            assertThat(monitor.runs(Name.of(own("$C")), 0, 1)).isEmpty();
        }
    }
}
