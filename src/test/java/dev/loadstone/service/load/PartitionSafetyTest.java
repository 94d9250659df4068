package dev.loadstone.service.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.testing.WarehouseTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** A reload neither doubles nor loses a row, whatever has changed since the store was loaded. */
class PartitionSafetyTest extends WarehouseTest {
    private static final String SOURCE = "CUST:char(2) AREA:char(1) V:int";
    private static final String LOOKUP = "lookups: {M: {store: $M, match: {CUST: CUST}}}\n";
    private static final String BY_LOOKUP = LOOKUP + "rules: {AREA: {lookup: M.AREA}}";
    private static final String NORTH = "{'partition': 'N'}";

    private void flow(String type, String transformation, String dtp) {
        model(
                source("$M_IN", SOURCE),
                store("$M", "master", "CUST", SOURCE),
                link("$M_IN", "$M"),
                source("$IN", SOURCE),
                store(
                        "$S",
                        type,
                        "AREA, CUST",
                        "AREA:char(1) CUST:char(2) V:int",
                        "partitions: {field: AREA, parts: {N: [N], S: [S]}}"),
                link("$IN", "$S", transformation, dtp));
        master("C1,N,1");
        stage("$IN", "CUST,AREA,V", "C1,N,5");
    }

    private void master(String row) {
        stage("$M_IN", "CUST,AREA,V", row);
        load("$M");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cube", "write-optimized", "standard"})
    void itIsRedOnceTheDataThatDecidesThePartitionHasChanged(String type) {
        flow(type, BY_LOOKUP, "");
        load("$S");
        load("$S", NORTH);
        master("C1,S,1");

        assertRed(run("$S", NORTH), "$M, on which AREA depends, has changed");
        assertRed(run("$S", "{'partition': 'S'}"), "$M");
        assertThat(rows("$S")).containsExactly("N,C1,5");
    }

    @Test
    void theDeltaAfterItIsRedThenToo() {
        flow("cube", BY_LOOKUP, "");
        JsonNode reload = load("$S", NORTH);
        master("C1,S,1");

        assertRed(run("$S", "{}"), "$M", "request " + reload.get("id"));
        post(reload, "rollback", "{}").expect(200);
        load("$S");
        assertThat(rows("$S")).containsExactly("S,C1,5");
    }

    @Test
    void dataAndRoutinesThatOnlyMakeValuesMayChange() {
        String scaled = LOOKUP
                + "rules: {V: {formula: V * M.V}}\nend: LOOP AT RESULT_PACKAGE ASSIGNING <result_fields>. %s ENDLOOP.";
        flow("cube", scaled.formatted("<result_fields>-v += 1."), "");
        load("$S");
        master("C1,S,10");
        model(link("$IN", "$S", scaled.formatted("<result_fields>-v += 2."), ""));

        load("$S", NORTH);
        assertThat(rows("$S")).containsExactly("N,C1,52");

        model(link("$IN", "$S", scaled.formatted("<result_fields>-area = 'S'."), ""));
        assertRed(run("$S", NORTH), "make AREA have changed");
    }

    @Test
    void aFilterRoutineMustStillPassThePartitionsRows() {
        flow("cube", "", """
                filter:
                  AREA:
                    routine: |
                      SELECT 'I' AS sign, 'EQ' AS option, area AS low FROM /bic/p$M INTO CORRESPONDING FIELDS OF TABLE @l_t_range.""");
        master("C2,S,1");
        stage("$IN", "CUST,AREA,V", "C2,S,7");
        load("$S");
        master("C2,N,1");

        load("$S", NORTH);
        assertRed(run("$S", "{'partition': 'S'}"), "filter of AREA");
        assertThat(rows("$S")).containsExactly("N,C1,5", "S,C2,7");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cube", "standard"})
    void onlyThePartitionWhoseFileIsGoneCannotBeReloaded(String type) {
        flow(type, "", "");
        load("$S");
        stage("$IN", "CUST,AREA,V", "C2,S,7");
        load("$S");
        admin().delete(own("/sources/$IN/files/") + get("/sources/$IN/files").at("/0/id"))
                .expect(204);

        load("$S", "{'partition': 'S'}");
        assertRed(run("$S", NORTH), "rows.csv was deleted");
        assertThat(rows("$S")).containsExactly("N,C1,5", "S,C2,7");
    }

    @ParameterizedTest
    @CsvSource({"cube, green", "standard, red"})
    void anotherDtpsRowsStay(String type, String outcome) {
        flow(type, "", "");
        model(
                source("$MORE", SOURCE),
                "{kind: transformation, name: $B, source: $MORE, target: $S}",
                "{kind: dtp, name: $B, transformation: $B}");
        stage("$MORE", "CUST,AREA,V", "C2,N,7");
        load("$S");
        load("$B");

        assertThat(run("$S", NORTH).get("status").asString()).isEqualTo(outcome);
        assertThat(rows("$S")).containsExactly("N,C1,5", "N,C2,7");
    }

    @Test
    void aReloadByAnotherDtpOfTheSameSourceWouldCountTwice() {
        flow("cube", "", "");
        model("{kind: dtp, name: $B, transformation: $S, mode: full}");
        load("$S");

        assertRed(run("$B", NORTH), "of $S", "twice");
    }

    @Test
    void itIsRedOnTheSameDayIfTheTimeDecidesThePartition() {
        flow(
                "cube",
                "rules: {AREA: {routine: \"RESULT = COND #( WHEN sy-uzeit < '120000' THEN 'N' ELSE 'S' ).\"}}",
                "");
        load("$S");

        assertRed(run("$S", NORTH), "the date or time, on which AREA may depend");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cube", "standard"})
    void rowsThatANarrowedFilterExcludesGoOnlyByADeletion(String type) {
        flow(type, "", "");
        stage("$IN", "CUST,AREA,V", "C2,N,7", "C1,S,9");
        load("$S");
        model(link("$IN", "$S", "", "filter: {CUST: [C1]}"));

        load("$S", "{'partition': 'S'}");
        assertRed(run("$S", NORTH), "the filter of CUST no longer passes", "delete the partition's rows");
        assertThat(rows("$S")).containsExactly("N,C1,5", "N,C2,7", "S,C1,9");

        post("/stores/$S/deletions", "{'where': {'AREA': ['N']}}").expect(200);
        load("$S", NORTH);
        assertThat(rows("$S")).containsExactly("N,C1,5", "S,C1,9");
    }
}
