package dev.loadstone.service.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.testing.WarehouseTest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class PartitionReloadTest extends WarehouseTest {
    private static final String FIELDS = "YEAR:numc(4) V:int";
    private JsonNode first;

    @BeforeEach
    void fillACube() {
        model(
                source("$IN", FIELDS),
                store(
                        "$S",
                        "cube",
                        "YEAR",
                        FIELDS,
                        "partitions: {field: YEAR, parts: {OLD: [{to: 2023}], NEW: [2024]}}"),
                link("$IN", "$S"));
        stage("$IN", "YEAR,V", "2023,1", "2024,2");
        first = load("$S");
    }

    @Test
    void aReloadReadsEverythingAndTheDeltaLeavesOutWhatItLoaded() {
        stage("$IN", "YEAR,V", "2024,10", "2023,20");

        load("$S", "{'partition': 'NEW'}");
        assertThat(rows("$S")).containsExactly("2023,1", "2024,12");

        stage("$IN", "YEAR,V", "2024,100");
        JsonNode delta = load("$S");
        assertThat(count(delta, "read")).isEqualTo(3);
        assertThat(count(delta, "filtered")).isEqualTo(1);
        assertThat(rows("$S")).containsExactly("2023,21", "2024,112");
    }

    @Test
    void whatWasReloadedIsKnownAfterThePartsAreRedrawnAndWithoutRecordNumbers() {
        model(link(
                "$IN",
                "$S",
                "end: 'LOOP AT RESULT_PACKAGE ASSIGNING <RESULT_FIELDS>. CLEAR <RESULT_FIELDS>-record. ENDLOOP.'",
                ""));
        stage("$IN", "YEAR,V", "2024,10", "2023,20");
        load("$S", "{'partition': 'NEW'}");
        stage("$IN", "YEAR,V", "2024,100");
        model(store("$S", "cube", "YEAR", FIELDS, "partitions: {field: YEAR, parts: {NEW: [{from: 2000}]}}"));

        load("$S");

        assertThat(rows("$S")).containsExactly("2023,21", "2024,112");
    }

    @Test
    void aDeltaWhoseRulesWouldMoveAReloadedRowIsRedUntilTheReloadIsRolledBack() {
        stage("$IN", "YEAR,V", "2024,10");
        JsonNode reload = load("$S", "{'partition': 'NEW'}");
        model(link("$IN", "$S", "rules: {YEAR: {constant: 2023}}", ""));

        assertRed(run("$S", "{}"), "make YEAR have changed", "request " + reload.get("id"));
        assertRed(run("$S", "{'partition': 'NEW'}"), "make YEAR have changed");

        post(reload, "rollback", "{}").expect(200);
        load("$S");
        assertThat(rows("$S")).containsExactly("2023,11", "2024,2");
    }

    @Test
    void aDeltaWhoseFilterWouldLetInMoreThanTheReloadIsRedUntilThatIsRolledBack() {
        post(first, "rollback", "{}").expect(200);
        model(link("$IN", "$S", "", "filter: {V: [{to: 10}]}"));
        load("$S");
        stage("$IN", "YEAR,V", "2024,10", "2024,20");
        JsonNode reload = load("$S", "{'partition': 'NEW'}");
        model(link("$IN", "$S"));

        assertRed(run("$S", "{}"), "Reload NEW again");
        post(reload, "rollback", "{}").expect(200);
        load("$S");

        assertThat(rows("$S")).containsExactly("2023,1", "2024,32");
    }

    @Test
    void descriptionsAndTuningMayChangeBetweenAReloadAndTheDelta() {
        String lookup = "lookups: {L: {store: $YEARS, match: {YEAR: YEAR}, strategy: %s}}";
        model(store("$YEARS", "master", "YEAR", FIELDS), link("$IN", "$S", lookup.formatted("package"), ""));
        stage("$IN", "YEAR,V", "2024,10", "2023,20");
        load("$S", "{'partition': 'NEW'}");
        model(link("$IN", "$S", "description: Sales\n" + lookup.formatted("load"), "package-size: 1"));

        load("$S");

        assertThat(rows("$S")).containsExactly("2023,21", "2024,12");
    }

    @Test
    void aDeltaBuildsOnTheReloadThatLoadedPartOfItsRows() {
        stage("$IN", "YEAR,V", "2024,10", "2023,20");
        JsonNode reload = load("$S", "{'partition': 'NEW'}");
        load("$S");

        post(reload, "rollback", "{}").expect(409);
        post(reload, "rollback", "{'cascade': true}").expect(200);
        load("$S");

        assertThat(rows("$S")).containsExactly("2023,21", "2024,12");
    }

    @Test
    void aReloadBuildsOnTheRequestsWhoseInputItReadAgain() {
        model(link("$IN", "$S", "rules: {V: {constant: 50}}", ""));
        JsonNode reload = load("$S", "{'partition': 'NEW'}");
        assertThat(rows("$S")).containsExactly("2023,1", "2024,50");

        post(first, "rollback", "{}").expect(409);
        post(reload, "rollback", "{}").expect(200);
        assertThat(rows("$S")).containsExactly("2023,1", "2024,2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"$S", "$ALL"})
    void aReloadIsRefusedOnceADownstreamDeltaHasTakenItsRows(String origin) {
        model(
                "{kind: store, name: $ALL, type: union, of: [$S]}",
                store("$COPY", "cube", "YEAR", FIELDS),
                link(origin, "$COPY"));
        load("$COPY");

        assertThat(post("/dtps/$S/loads", "{'partition': 'NEW'}").expect(409).detail())
                .contains(own("$COPY"), "NEW");
    }
}
