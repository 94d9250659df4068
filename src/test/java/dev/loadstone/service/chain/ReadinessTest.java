package dev.loadstone.service.chain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.load.undo.StoreDeletions;
import dev.loadstone.testing.CommandRun;
import dev.loadstone.testing.WarehouseTest;
import java.time.Duration;
import java.util.Map;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import tools.jackson.databind.JsonNode;

/** Readiness follows what the stores hold, not what the last run says. */
class ReadinessTest extends WarehouseTest {
    private static final String CHAIN = "{kind: chain, name: $C, loads: [$A, $B]}";

    @BeforeEach
    void defineTwoLoadsInARow() {
        model(
                source("$IN", "K:int N:char(9)"),
                store("$A", "write-optimized", "", "K:int N:int"),
                link("$IN", "$A", "", "errors: {handling: stack}"),
                store("$B", "cube", "K", "K:int N:int"),
                link("$A", "$B"),
                CHAIN);
        stage("$IN", "K,N", "1,5", "1,6", "2,7");
    }

    private JsonNode runChain() {
        return post("/chains/$C/runs?wait=true", "{}").expect(200).json();
    }

    private void rollBack(JsonNode run, int step) {
        post("/requests/" + run.at("/steps/" + step + "/request") + "/rollback", "{'cascade': true}")
                .expect(200);
    }

    private String readiness() {
        JsonNode chain = api(Role.VIEWER).get(own("/chains/$C")).expect(200).json();
        return (chain.get("state").asString() + ": " + chain.get("explanation").asString()).replace(own("$"), "");
    }

    @Test
    void aRollbackLeavesTheChainIncompleteUntilItsLoadsHaveRunAgainInTheirOrder() {
        rollBack(runChain(), 0);
        assertThat(readiness()).isEqualTo("incomplete: Rows of A, B were rolled back or deleted.");
        assertThat(get("/chains/$C").get("loads-due")).map(JsonNode::asString).containsExactly(own("$A"), own("$B"));

        load("$B");
        load("$A");
        assertThat(readiness()).isEqualTo("incomplete: Yet to run after a repeated load: B.");

        load("$B");
        assertThat(readiness()).isEqualTo("ready: All loads are done.");
    }

    @Test
    void anEarlierDeltaThatIsRolledBackIsMissingUntilTheNextOne() {
        JsonNode first = runChain();
        runChain();
        rollBack(first, 1);
        assertThat(readiness()).isEqualTo("incomplete: Rows of B were rolled back or deleted.");

        runChain();
        assertThat(readiness()).startsWith("ready");
    }

    @Test
    void anEarlierDeltaThatIsLoadedAgainMustAlsoReachTheLoadsThatWaitForIt() {
        JsonNode first = runChain();
        runChain();
        rollBack(first, 0);

        load("$B");
        load("$A");

        assertThat(readiness()).isEqualTo("incomplete: Yet to run after a repeated load: B.");
        load("$B");
        assertThat(readiness()).startsWith("ready");
    }

    @Test
    void aLaterLoadByHandAndItsRollbackLeaveTheChainReady() {
        runChain();
        stage("$IN", "K,N", "3,8");
        JsonNode extra = load("$A");
        assertThat(readiness()).startsWith("ready");

        post(extra, "rollback", "{}").expect(200);
        assertThat(readiness()).startsWith("ready");
    }

    @Test
    void anEmptiedStoreIsNotReadyHoweverItWasEmptied(@Autowired StoreDeletions deletions) {
        runChain();
        deletions.delete(Name.of(own("$B")), Map.of(), true, true);
        assertThat(readiness()).isEqualTo("incomplete: Rows of B were rolled back or deleted.");

        runChain();
        deletions.delete(Name.of(own("$B")), Map.of(Name.of("K"), Selection.of(new Selection.Value("1"))), true, true);
        assertThat(readiness()).startsWith("ready");

        deletions.delete(Name.of(own("$B")), Map.of(Name.of("K"), Selection.of(new Selection.Value("2"))), true, true);
        assertThat(readiness()).isEqualTo("incomplete: Rows of B were rolled back or deleted.");
    }

    @Test
    void aLoadThatIsNewInTheChainHasYetToRunEvenIfItRanLongAgo() {
        model("{kind: chain, name: $C, loads: [$A]}");
        load("$B");
        runChain();
        model(CHAIN);
        assertThat(readiness()).isEqualTo("incomplete: Yet to run: B.");

        load("$B");
        assertThat(readiness()).startsWith("ready");
    }

    @Test
    void aLoadWithAnotherTargetHasYetToRun() {
        runChain();
        model(
                store("$OTHER", "cube", "K", "K:int N:int"),
                "{kind: transformation, name: $OTHER, source: $A, target: $OTHER}",
                "{kind: dtp, name: $B, transformation: $OTHER}");

        assertThat(readiness()).isEqualTo("incomplete: Yet to run: B.");
    }

    @Test
    void aNewLoadThatTakesADeletedOnesNameHasYetToRun() {
        runChain();
        model("{kind: chain, name: $C, loads: [$A]}");
        admin().delete(own("/model/dtp/$B")).expect(200);
        model(link("$A", "$B"), CHAIN);

        assertThat(readiness()).isEqualTo("incomplete: Yet to run: B.");
    }

    @Test
    void aNewChainInheritsNothingFromADeletedOneOfItsName() {
        JsonNode run = runChain();
        database().execute(own("INSERT INTO loadstone.missed_deadline VALUES ('$C', now())"));
        admin().delete(own("/model/chain/$C")).expect(200);
        model(CHAIN);

        assertThat(readiness()).isEqualTo("not-run: It has not run yet.");
        assertThat(get("/chains/$C").at("/on-time/deadlines").asLong()).isZero();
        assertThat(get("/chains/$C/runs")).isEmpty();
        assertThat(get("/runs/" + run.get("id")).get("chain").asString()).isEqualTo(own("$C"));
        assertThat(post("/runs/" + run.get("id") + "/restart", "{}").expect(409).detail())
                .contains("was deleted");
    }

    @Test
    void rowsOnAnErrorStackAreNamed() {
        stage("$IN", "K,N", "3,secret");
        runChain();

        assertThat(readiness()).isEqualTo("ready: All loads are done. 1 row waits on the error stack of A.");
        assertThat(get("/chains/$C").get("open-errors").asLong()).isOne();
    }

    @Test
    void theCommandLineAndTheMetricsFollowTheDataToo() {
        Map<String, String> client =
                Map.of("LOADSTONE_URL", baseUrl(), "LOADSTONE_USER", "viewer", "LOADSTONE_PASSWORD", PASSWORD);
        JsonNode run = runChain();
        assertThat(CommandRun.of(client, "ready", own("$C")).expect(0).out()).contains(own("$C: ready."));
        awaitMetric("loadstone_chain_ready{chain=\"$C\"} 1.0");

        rollBack(run, 1);

        assertThat(CommandRun.of(client, "ready").expect(1).out()).contains(own("$C: incomplete. Rows of $B"));
        awaitMetric("loadstone_chain_ready{chain=\"$C\"} 0.0");
        awaitMetric("loadstone_chain_open_errors{chain=\"$C\"} 0.0");
    }

    private void awaitMetric(String line) {
        Awaitility.await()
                .atMost(Duration.ofMinutes(1))
                .until(() ->
                        admin().at(baseUrl()).get("/actuator/prometheus").text().contains(own(line)));
    }
}
