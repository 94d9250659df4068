package dev.loadstone.service.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.engine.RuleTrial;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.testing.WarehouseTest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import tools.jackson.databind.JsonNode;

/** Where routines meet the rest of a load. */
class RoutineLoadTest extends WarehouseTest {
    private static final String FIELDS = "K:int V:int";

    @Autowired
    private RulePreviews previews;

    private void flow(String type, String transformation, String dtp) {
        model(source("$IN", FIELDS), store("$S", type, "K", FIELDS), link("$IN", "$S", transformation, dtp));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 9})
    void aSortInARoutineDoesNotChangeWhichRowIsLast(int packageSize) {
        flow("standard", "end: SORT RESULT_PACKAGE BY v DESCENDING.", "package-size: " + packageSize);
        stage("$IN", "K,V", "1,1", "1,3", "1,2");
        load("$S");

        assertThat(rows("$S")).containsExactly("1,2");
    }

    @Test
    void theStackGetsTheRowAsExtractedSoThatAReloadDoesNotChangeItTwice() {
        flow("standard", """
                start: LOOP AT SOURCE_PACKAGE ASSIGNING <source_fields>. <source_fields>-v = <source_fields>-v - 1. ENDLOOP.
                rules: {V: {formula: 100 / V}}""", "errors: {handling: stack}");
        stage("$IN", "K,V", "1,1", "2,5");

        assertThat(load("$S").at("/messages/0/where").asString()).isEqualTo("rules.V");
        assertThat(values(get("/dtps/$S/errors").at("/0/row"))).isEqualTo("1,1");
        assertThat(rows("$S")).containsExactly("2,25");
    }

    @Test
    void theMonitorSaysWhichStepRemovedRows() {
        model(
                source("$IN", FIELDS) + "\nexit: DELETE c_t_data WHERE k = 1.",
                store("$S", "cube", "K", FIELDS),
                link("$IN", "$S", """
                start: DELETE SOURCE_PACKAGE WHERE k = 2.
                rules: {V: {formula: "IF(K = 3, SKIP_RECORD(), V)"}}
                end: DELETE RESULT_PACKAGE WHERE k = 4.""", "filter: {K: [{not: 5}]}"));
        stage("$IN", "K,V", "1,1", "2,1", "3,1", "4,1", "5,1", "6,1");

        assertThat(values(load("$S").get("removed"))).isEqualTo("1,1,1,1,1,0");
    }

    @Test
    void aBlankDateIsStoredAsInitialAndAnImpossibleOneIsARowError() {
        model(
                source("$IN", "T:char(8)"),
                store("$S", "write-optimized", "", "DAY:date"),
                link("$IN", "$S", "rules: {DAY: {routine: RESULT = SOURCE_FIELDS-t.}}", "errors: {handling: stack}"));
        stage("$IN", "T,N", ",1", "20230230,2");
        load("$S");

        assertThat(rows("$S")).containsExactly("");
        assertThat(get("/dtps/$S/errors").at("/0/message").asString()).contains("20230230");
    }

    @Test
    void aCancelEndsAnEndlessRoutine() {
        flow("cube", "start: DO. ENDDO.", "");
        stage("$IN", "K,V", "1,1");
        JsonNode request = post("/dtps/$S/loads", "{}").expect(202).json();
        Awaitility.await()
                .atMost(Duration.ofMinutes(1))
                .until(() ->
                        !get("/requests/" + request.get("id")).get("packages").isEmpty());

        JsonNode cancelled = post(request, "cancel", "{}").expect(200).json();

        assertThat(cancelled.findValuesAsString("status")).containsExactly("cancelled", "cancelled");
    }

    @Test
    void aLibraryThatARoutineCallsCanBeNeitherBrokenNorDeleted() {
        model("{kind: library, name: $LIB, code: FORM $tidy. ENDFORM.}");
        flow("cube", "start: PERFORM $tidy.", "");

        assertThat(admin().putModel(own("{kind: library, name: $LIB, code: FORM $other. ENDFORM.}"))
                        .expect(422)
                        .json()
                        .at("/problems/0/object")
                        .asString())
                .isEqualTo(own("$S"));
        assertThat(admin().delete(own("/model/library/$LIB")).expect(409).detail())
                .contains(own("$S"));
    }

    @Test
    void aPreviewShowsEachRuleAloneAndLeavesOutFaultyOnes() {
        model(source("$IN", FIELDS), store("$S", "write-optimized", "", FIELDS + " W:int"));
        stage("$IN", "K,V", "1,4", "2,0");
        TransformationDefinition draft = (TransformationDefinition) ModelYaml.read(
                        own(
                                "{kind: transformation, name: T, source: $IN, target: $S, rules: {V: {formula: 8 / V}, W: {routine: RESULT = nothing.}}}"))
                .get(0);

        Map<Place, List<RuleTrial.Outcome>> results = previews.preview(draft, 5).results();

        Place key = Place.parse("rules.K");
        Place value = Place.parse("rules.V");
        assertThat(results).containsOnlyKeys(key, value);
        assertThat(results.get(key)).map(RuleTrial.Outcome::text).containsExactly("1", "2");
        assertThat(results.get(value)).first().isEqualTo(new RuleTrial.Outcome("2", false));
        assertThat(results.get(value).getLast().failed()).isTrue();
    }
}
