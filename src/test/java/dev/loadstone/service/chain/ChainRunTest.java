package dev.loadstone.service.chain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.platform.security.Role;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.testing.CommandRun;
import dev.loadstone.testing.Gate;
import dev.loadstone.testing.WarehouseTest;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import tools.jackson.databind.JsonNode;

class ChainRunTest extends WarehouseTest {
    private static final String FIELDS = "K:int V:char(2)";

    @BeforeEach
    void defineMasterDataItsReaderAndAnIndependentLoad() {
        model(
                source("$MAT_IN", "K:int V:char(9)"),
                store("$MAT", "master", "K", FIELDS),
                link("$MAT_IN", "$MAT"),
                source("$IN", "K:int"),
                store("$SALES", "write-optimized", "", FIELDS),
                link(
                        "$IN",
                        "$SALES",
                        "rules: {V: {routine: 'SELECT SINGLE v FROM /bic/p$MAT INTO RESULT WHERE k = SOURCE_FIELDS-k.'}}",
                        ""),
                store("$FREE", "write-optimized", "", "K:int"),
                link("$IN", "$FREE", "", "mode: full"),
                "{kind: chain, name: $C, loads: [$SALES, $MAT, $FREE]}");
        stage("$IN", "K", "1");
    }

    private JsonNode runChain() {
        return post("/chains/$C/runs?wait=true", "{}").expect(200).json();
    }

    private JsonNode restart(JsonNode run) {
        return post("/runs/" + run.get("id") + "/restart?wait=true", "{}")
                .expect(200)
                .json();
    }

    private static List<String> statuses(JsonNode run) {
        return run.get("steps")
                .valueStream()
                .map(step -> step.get("status").asString())
                .toList();
    }

    private void awaitSteps(JsonNode run, String... expected) {
        Awaitility.await()
                .atMost(Duration.ofMinutes(1))
                .untilAsserted(() ->
                        assertThat(statuses(get("/runs/" + run.get("id")))).containsExactly(expected));
    }

    private Gate holdWritesTo(String store) throws SQLException {
        return Gate.beforeWritesTo(database().address(), own(store));
    }

    @Test
    void aLoadWaitsForTheStoreThatItsRoutineReadsWhileAnIndependentOneRuns() throws SQLException {
        stage("$MAT_IN", "K,V", "1,G1");
        JsonNode run;
        try (Gate gate = holdWritesTo("$MAT")) {
            run = post("/chains/$C/runs", "{}").expect(202).json();
            awaitSteps(run, "running", "waiting", "green");

            assertThat(get("/chains/$C").get("state").asString()).isEqualTo("running");
            post("/chains/$C/runs", "{}").expect(409);
            admin().delete(own("/model/chain/$C")).expect(409);
        }
        awaitSteps(run, "green", "green", "green");

        assertThat(rows("$SALES")).containsExactly("1,G1");
        assertThat(get("/runs/" + run.get("id")).get("critical-path"))
                .map(JsonNode::asString)
                .containsExactly(own("$MAT"), own("$SALES"));
    }

    @Test
    void aRedStepSkipsItsDependantsAndTheRestartLeavesGreenStepsAlone() {
        stage("$MAT_IN", "K,V", "1,secret");
        JsonNode red = runChain();

        assertThat(statuses(red)).containsExactly("red", "skipped", "green");
        assertThat(api(Role.VIEWER).get("/runs/" + red.get("id")).expect(200).text())
                .contains("rules.V")
                .doesNotContain("secret");
        assertThat(get("/chains/$C").get("explanation").asString())
                .isEqualTo(own("$MAT failed. 1 of 3 loads are done."));

        database()
                .execute(
                        "UPDATE loadstone.chain_run SET started_at = started_at - interval '2 days', ended_at = ended_at - interval '2 days' WHERE id = "
                                + red.get("id"));
        model(store("$MAT", "master", "K", "K:int V:char(9)"));
        JsonNode again = restart(red);

        assertThat(statuses(again)).containsOnly("green");
        assertThat(again.get("earlier-failures")).singleElement().satisfies(failure -> {
            assertThat(failure.get("dtp").asString()).isEqualTo(own("$MAT"));
            assertThat(failure.get("request")).isEqualTo(red.at("/steps/0/request"));
            assertThat(failure.get("reason")).isEqualTo(red.at("/steps/0/reason"));
        });
        assertThat(again.get("millis").asLong()).isLessThan(Duration.ofDays(1).toMillis());
        assertThat(rows("$FREE")).hasSize(1);
        assertThat(get("/chains/$C").get("state").asString()).isEqualTo("ready");
        post("/runs/" + red.get("id") + "/restart", "{}").expect(409);
    }

    @Test
    void onlyTheLastRunCanBeRestarted() {
        stage("$MAT_IN", "K,V", "1,too long");
        JsonNode first = runChain();
        runChain();

        assertThat(post("/runs/" + first.get("id") + "/restart", "{}")
                        .expect(409)
                        .detail())
                .contains("last run");
    }

    @Test
    void aCancelledFullLoadThatWasResumedByHandIsNotLoadedAgain() throws SQLException {
        stage("$MAT_IN", "K,V", "1,G1");
        JsonNode run;
        try (Gate master = holdWritesTo("$MAT");
                Gate free = holdWritesTo("$FREE")) {
            run = post("/chains/$C/runs", "{}").expect(202).json();
            awaitSteps(run, "running", "waiting", "running");
            run = post("/runs/" + run.get("id") + "/cancel", "{}").expect(200).json();
        }
        assertThat(run.get("status").asString()).isEqualTo("cancelled");
        assertThat(statuses(run)).containsExactly("cancelled", "skipped", "cancelled");

        post("/requests/" + run.at("/steps/2/request") + "/resume?wait=true", "{}")
                .expect(200);

        assertThat(statuses(restart(run))).containsOnly("green");
        assertThat(rows("$FREE")).hasSize(1);
    }

    @Test
    void aStepWaitsForARequestOfItsDtpThatIsAlreadyRunning() throws SQLException {
        stage("$MAT_IN", "K,V", "1,OL");
        JsonNode run;
        try (Gate gate = holdWritesTo("$MAT")) {
            post("/dtps/$MAT/loads", "{}").expect(202);
            gate.awaitArrival();
            stage("$MAT_IN", "K,V", "1,NE");
            run = post("/chains/$C/runs", "{}").expect(202).json();
            awaitSteps(run, "waiting", "waiting", "green");
        }
        awaitSteps(run, "green", "green", "green");

        assertThat(rows("$SALES")).containsExactly("1,NE");
    }

    @Test
    void aRunThatLostItsServerKeepsWhatWasPublished(
            @Autowired AbandonedRuns abandoned, @Autowired ChainMonitor monitor) {
        long id = runChain().get("id").asLong();
        database()
                .execute(
                        "UPDATE loadstone.chain_step SET status = CASE position WHEN 1 THEN 'WAITING' ELSE 'RUNNING' END WHERE run = "
                                + id);
        database().execute("UPDATE loadstone.chain_run SET status = 'RUNNING' WHERE id = " + id);

        abandoned.endAll();

        assertThat(monitor.run(id).status()).isEqualTo(RequestStatus.RED);
        assertThat(statuses(get("/runs/" + id))).containsExactly("green", "skipped", "green");
    }

    @Test
    void aChangeThatClosesACycleIsRefusedAndSoIsDeletingAChainsDtp() {
        String readsSales = link("$MAT_IN", "$MAT", "lookups: {S: {store: $SALES, match: {K: K}}}", "");

        assertThat(admin().putModel(own(readsSales)).expect(422).detail())
                .contains("cycle", own("$MAT reads $SALES, which $SALES writes"));
        assertThat(admin().delete(own("/model/dtp/$FREE")).detail()).contains(own("chain $C"));
    }

    @Test
    void everyFaultOfAChainIsFoundInOnePass() {
        JsonNode problems = admin().putModel(own("""
                kind: chain
                name: $BAD
                loads: [$MAT, NOWHERE]
                after: {$MAT: [$FREE]}
                schedule: nightly
                deadline: "25:00"
                time-zone: Mars/Olympus
                """)).expect(422).json().get("problems");

        assertThat(problems)
                .map(problem -> problem.get("where").asString())
                .containsExactly("loads", own("after.$MAT"), "schedule", "deadline", "time-zone");
    }

    @Test
    void aChainIsExportedAsItWasWritten() {
        String yaml = own("""
                kind: chain
                name: $C
                loads: [$SALES, $FREE]
                after:
                  $FREE: [$SALES]
                schedule: "0 2 29 2 *"
                deadline: "06:00"
                time-zone: Europe/Berlin
                """);
        model(yaml);

        assertThat(admin().get(own("/model?names=$C")).text()).isEqualTo(yaml);
    }

    @Test
    void theCommandLineRunsAChainAndFailsWithIt() {
        Map<String, String> client =
                Map.of("LOADSTONE_URL", baseUrl(), "LOADSTONE_USER", "support", "LOADSTONE_PASSWORD", PASSWORD);

        assertThat(CommandRun.of(client, "run", own("$C")).expect(0).out()).contains("is green", own("$SALES"));
        assertThat(CommandRun.of(client, "run", own("$C"), "--workers", 2).failure())
                .contains("--workers");
        stage("$MAT_IN", "K,V", "1,too long");
        assertThat(CommandRun.of(client, "run", "--chain", own("$C")).expect(1).out())
                .contains("is red", "skipped");
    }
}
