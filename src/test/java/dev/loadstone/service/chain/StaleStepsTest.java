package dev.loadstone.service.chain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.testing.TestApi;
import dev.loadstone.testing.WarehouseTest;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A run ends red in its last step. Its first step, which the second has looked up, is then rolled back and corrected. */
class StaleStepsTest extends WarehouseTest {
    private static final String FIELDS = "K:int V:int";

    private JsonNode run;

    private void runAndCorrectThePrice(String salesDtp) {
        model(
                source("$PRICE_IN", FIELDS),
                store("$PRICE", "master", "K", FIELDS),
                link("$PRICE_IN", "$PRICE"),
                source("$IN", "K:int"),
                store("$SALES", "standard", "K", FIELDS),
                link(
                        "$IN",
                        "$SALES",
                        "lookups: {P: {store: $PRICE, match: {K: K}}}\nrules: {V: {lookup: P.V}}",
                        salesDtp),
                store("$CUBE", "cube", "K", FIELDS),
                link("$SALES", "$CUBE"),
                store("$LAST", "cube", "K", FIELDS),
                link("$IN", "$LAST", "rules: {V: {formula: K / 0}}", ""),
                "{kind: chain, name: $C, loads: [$PRICE, $SALES, $CUBE, $LAST]}");
        stage("$PRICE_IN", "K,V", "1,5");
        stage("$IN", "K", "1");
        run = post("/chains/$C/runs?wait=true", "{}").expect(200).json();
        assertThat(rows("$CUBE")).containsExactly("1,5");

        rollBack(0);
        stage("$PRICE_IN", "K,V", "1,7");
        model(link("$IN", "$LAST"));
    }

    private void rollBack(int step) {
        post("/requests/" + run.at("/steps/" + step + "/request") + "/rollback", "{'cascade': true}")
                .expect(200);
    }

    private TestApi.Reply restart() {
        return post("/runs/" + run.get("id") + "/restart?wait=true", "{}");
    }

    private void assertRestartIsRight() {
        assertThat(restart().expect(200).json().get("status").asString()).isEqualTo("green");
        assertThat(rows("$SALES")).containsExactly("1,7");
        assertThat(rows("$CUBE")).containsExactly("1,7");
    }

    @Test
    void aDeltaThatLookedUpTheRolledBackRowsMustBeRolledBackToo() {
        runAndCorrectThePrice("");
        assertThat(restart().expect(409).detail())
                .contains("request " + run.at("/steps/1/request") + " of " + own("$SALES"))
                .doesNotContain(own("$CUBE"));

        rollBack(1);
        assertRestartIsRight();
    }

    @Test
    void aLoadThatReplacesItsRowsRunsAgainAndSoDoesTheDeltaAfterIt() {
        runAndCorrectThePrice("mode: full\nrepeat: replace");

        assertRestartIsRight();
    }

    @Test
    void stepsThatWereLoadedAgainByHandAreNotStale() {
        runAndCorrectThePrice("mode: full");
        rollBack(1);
        load("$PRICE");
        load("$SALES");

        assertRestartIsRight();
    }

    private JsonNode newRun() {
        return post("/chains/$C/runs?wait=true", "{}").expect(200).json();
    }

    @Test
    void aNewRunIsRedUntilThatDeltaIsRolledBackToo() {
        runAndCorrectThePrice("");
        for (int night = 0; night < 2; night++) {
            JsonNode next = newRun();
            assertThat(next.get("status").asString()).isEqualTo("red");
            assertThat(next.at("/steps/1/reason").asString())
                    .contains("Roll back request " + run.at("/steps/1/request"));
        }

        rollBack(1);

        assertThat(newRun().get("status").asString()).isEqualTo("green");
        assertThat(rows("$CUBE")).containsExactly("1,7");
    }

    @Test
    void aLoadByHandKeepsTheRows() {
        runAndCorrectThePrice("");
        load("$SALES");

        assertThat(newRun().get("status").asString()).isEqualTo("green");
        assertThat(rows("$CUBE")).containsExactly("1,5");
    }

    @Test
    void aNewRunCorrectsALoadThatReplacesItsRows() {
        runAndCorrectThePrice("mode: full\nrepeat: replace");

        assertThat(newRun().get("status").asString()).isEqualTo("green");
        assertThat(rows("$CUBE")).containsExactly("1,7");
    }
}
