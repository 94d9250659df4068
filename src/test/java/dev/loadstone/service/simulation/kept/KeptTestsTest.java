package dev.loadstone.service.simulation.kept;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.platform.security.Role;
import dev.loadstone.testing.WarehouseTest;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class KeptTestsTest extends WarehouseTest {
    private static final String LOOKUP =
            "lookups: {M: {store: $M, match: {K: K}, on-miss: error}}\nrules: {V: {lookup: M.%s}}";

    private void keepATest() {
        model(
                source("$MIN", "K:int A:int B:int"),
                store("$M", "master", "K", "K:int A:int B:int"),
                link("$MIN", "$M"),
                source("$IN", "K:int"),
                store("$T", "standard", "K", "K:int V:int"),
                link("$IN", "$T", LOOKUP.formatted("A"), ""));
        stage("$MIN", "K,A,B", "1,10,11", "2,20,21");
        load("$M");
        post("/dtps/$T/tests/FIRST", "{'rows': [{'K': '1'}, {'K': '3'}]}").expect(201);
    }

    private String export(String names) {
        return admin().get(own("/model?names=" + names)).expect(200).text();
    }

    @Test
    void aTestHoldsTheLookupRowsThatItUsedAndOutlivesThem() {
        keepATest();
        stage("$MIN", "K,A,B", "1,99,99", "3,30,31");
        load("$M");

        assertThat(export("$T"))
                .contains("- {K: \"1\", A: \"10\", B: \"11\"}", "errors: [2]")
                .doesNotContain("\"20\"");
        assertThat(post("/test-runs?names=$T", "{}").expect(200).json().findValuesAsString("passed"))
                .containsExactly("true");
    }

    @Test
    void anActivationThatBreaksATestIsRefused() {
        keepATest();
        String before = export("$T");

        JsonNode refusal =
                admin().putModel(before.replace("M.A", "M.B")).expect(422).json();

        assertThat(refusal.at("/problems/0/where").asString()).isEqualTo("tests.FIRST");
        assertThat(refusal.at("/problems/0/code").asString()).isEqualTo("test-failed");
        assertThat(refusal.at("/problems/0/message").asString()).isEqualTo("Row 1, V: expected '10', but found '11'.");
        assertThat(export("$T")).isEqualTo(before);
    }

    @Test
    void aChangeOfWhatTheTransformationUsesRunsItsTests() {
        keepATest();

        assertThat(admin().putModel(own(store("$M", "master", "K", "K:int A:dec(1,0) B:int")))
                        .expect(422)
                        .text())
                .contains("tests.FIRST");
    }

    @Test
    void testsTravelToASystemThatHasNoStoresYet() {
        keepATest();
        String elsewhere = export("$T,$IN,$M,$MIN").replace(own("$"), own("$X"));

        admin().putModel(elsewhere.replace("V: \"10\"", "V: \"12\"")).expect(422);
        admin().putModel(elsewhere).expect(200);
        assertThat(export("$XT,$XIN,$XM,$XMIN")).isEqualTo(elsewhere);
    }

    @Test
    void onlyModelersKeepTestsAndNamesAreUnique() {
        keepATest();

        api(Role.SUPPORT).post(own("/dtps/$T/tests/SECOND"), "{\"rows\": [{}]}").expect(403);
        post("/dtps/$T/tests/first", "{'rows': [{}]}").expect(409);
        post("/dtps/$T/tests/EMPTY", "{'rows': []}").expect(422);
    }

    @Test
    void aTestHoldsTheRowsBehindItsSelectsAndIgnoresWhatVaries() {
        keepATest();
        stage("$MIN", "K,A,B", "3,30,11", "4,40,41");
        load("$M");
        model(store("$S", "standard", "K", "K:int V:int W:char(12)"), link("$IN", "$S", """
                rules:
                  W: {routine: RESULT = sy-uname.}
                  V:
                    routine: |
                      DATA b TYPE i.
                      SELECT SINGLE b FROM $M INTO b WHERE k = SOURCE_FIELDS-k.
                      SELECT SUM( a ) FROM $M INTO RESULT WHERE b = b.""", ""));

        post("/dtps/$S/tests/SUMMED", "{'rows': [{'K': '1'}]}").expect(201);

        String kept = export("$S");
        assertThat(kept)
                .contains("A: \"10\"", "A: \"30\"", "- {K: \"1\", V: \"40\", RECORDMODE: \"\"}")
                .doesNotContain("A: \"20\"", "A: \"40\"");
        admin().putModel(kept.replace("SUM( a )", "MAX( a )")).expect(422);
    }
}
