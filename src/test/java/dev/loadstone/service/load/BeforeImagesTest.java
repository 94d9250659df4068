package dev.loadstone.service.load;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A before image from a change log takes back what its row put in. */
class BeforeImagesTest extends ItemDeltas {
    private static final String VALUE = "rules: {V: {formula: QTY * PRICE}}\n";
    private static final String COUNT_BY_MODE =
            "{routine: \"RESULT = COND #( WHEN SOURCE_FIELDS-recordmode CA 'XR' THEN -1 ELSE 1 ).\"}";

    @Test
    void afterTheRulesWereEditedAndTheLookupHasChanged() {
        groups("M1,A");
        target("cube", "GRP", "GRP:char(1) V:int", GROUP_LOOKUP + "rules: {GRP: {lookup: M.GRP}, V: QTY}", "");
        delta("A,1,M1,5,10,", "A,2,M1,1,10,");
        groups("M1,B");
        model(link("$S", "$T", GROUP_LOOKUP + "rules: {GRP: {lookup: M.GRP}, V: {formula: QTY * PRICE}}", ""));

        JsonNode request = delta("A,1,M1,7,10,");

        assertThat(rows("$T")).containsExactly("A,1", "B,70");
        assertThat(count(request, "written")).isEqualTo(2);
    }

    @Test
    void evenIfTodaysFilterWouldNotPassItsRow() {
        target("cube", "MAT", "MAT:char(2) QTY:int", "", "");
        delta("A,1,M1,5,10,");
        model(link("$S", "$T", "", "filter: {MAT: [M2]}"));

        delta("A,1,M2,7,10,");

        assertThat(sums("$T")).containsExactly("M2,7");
    }

    @Test
    void aWriteOptimizedStoreGetsTheEarlierRowNegatedButForItsKey() {
        target("write-optimized", "", "ITEM:int V:int RECORDMODE:char(1)", VALUE, "filter: {QTY: [{from: 1}]}");
        delta("A,1,M1,5,10,");
        delta("A,1,M1,7,10,");
        delta("A,1,M1,0,10,");

        assertThat(rows("$T")).containsExactly("1,50,", "1,-50,X", "1,70,", "1,-70,R");
    }

    @Test
    void codeThatTestsTheRecordModeSeesNegatedNumbersAndTheRestIsExact() {
        groups("M1,A");
        target("cube", "GRP", "GRP:char(1) V:int N:int SEEN:int", GROUP_LOOKUP + """
                rules:
                  GRP: {lookup: M.GRP}
                  V: {formula: QTY * PRICE}
                  N: %s
                  SEEN: {formula: "IF(RECORDMODE = 'X', QTY, 0)"}""".formatted(COUNT_BY_MODE), "");
        delta("A,1,M1,5,10,");
        groups("M1,B");

        delta("A,1,M1,7,10,");

        assertThat(rows("$T")).containsExactly("A,0,0,-5", "B,70,1,0");
    }

    @Test
    void aStartRoutineThatDropsBeforeImagesKeepsEveryVersion() {
        target("write-optimized", "", "V:int", VALUE + "start: DELETE SOURCE_PACKAGE WHERE recordmode = 'X'.", "");
        delta("A,1,M1,5,10,");
        delta("A,1,M1,7,10,");
        delta("A,1,,0,0,D");

        assertThat(rows("$T")).containsExactly("50", "70", "-70");
    }

    @Test
    void aNumberThatSuchCodeSetsMustReachTheTargetLinearly() {
        target("cube", "DOC", "DOC:char(2) V:int", """
                rules: {V: {formula: QTY * QTY}}
                start: |
                  LOOP AT SOURCE_PACKAGE ASSIGNING <source_fields> WHERE recordmode = 'X'.
                    <source_fields>-qty = -1.
                  ENDLOOP.""", "");
        delta("A,1,M1,5,10,");
        items("A,1,M1,7,10,");

        assertThat(refusal("$T")).contains("tests RECORDMODE", "rules.V", "before-images: bw");
    }

    @Test
    void anExpertRoutineNeedNotCopyRecord() {
        groups("M1,A", "M2,A");
        target("cube", "GRP", "GRP:char(1) V:int", """
                expert: |
                  LOOP AT SOURCE_PACKAGE ASSIGNING <source_fields>.
                    SELECT SINGLE grp FROM $m INTO RESULT_FIELDS-grp WHERE mat = <source_fields>-mat.
                    RESULT_FIELDS-v = <source_fields>-qty * <source_fields>-price.
                    APPEND RESULT_FIELDS TO RESULT_PACKAGE.
                  ENDLOOP.""", "");
        JsonNode first = delta("A,1,M1,5,10,", "A,2,M2,1,10,");
        groups("M2,B");

        delta("A,2,M2,2,10,");

        assertThat(rows("$T")).containsExactly("A,50", "B,20");
        assertThat(first.get("messages").toString()).contains("each row alone");
    }

    @Test
    void aRoutineMayAddRowsUp() {
        target("cube", "DOC", "DOC:char(2) V:int", VALUE + """
                end: |
                  DATA totals LIKE RESULT_PACKAGE.
                  LOOP AT RESULT_PACKAGE INTO DATA(row).
                    CLEAR row-record.
                    COLLECT row INTO totals.
                  ENDLOOP.
                  RESULT_PACKAGE = totals.""", "");
        delta("A,1,M1,5,10,", "A,2,M1,1,10,");

        delta("A,1,M1,7,10,");

        assertThat(rows("$T")).containsExactly("A,80");
    }

    @Test
    void theShareOfARowThatARoutineHasCombinedWithOthersIsNotGuessed() {
        String countsDocuments = """
                rules: {N: {constant: 1}}
                start: DELETE ADJACENT DUPLICATES FROM SOURCE_PACKAGE COMPARING doc.""";
        target("cube", "DOC", "DOC:char(2) N:int", countsDocuments, "");
        delta("A,1,M1,5,10,", "A,2,M1,1,10,");
        items("A,1,,0,0,D");

        assertThat(refusal("$T")).contains("repeat: replace", "before-images: bw");
        assertThat(rows("$T")).containsExactly("A,1");
    }

    @Test
    void laterVersionsWaitBehindOneOnTheErrorStack() {
        target("cube", "DOC", "DOC:char(2) V:int", "rules: {V: {formula: QTY / PRICE}}", "errors: {handling: stack}");
        delta("A,1,M1,50,10,");
        delta("A,1,M1,60,0,");
        JsonNode held = delta("A,1,M1,70,10,", "B,1,M1,10,10,");
        admin().send(
                        "PATCH",
                        own("/dtps/$T/errors/" + get("/dtps/$T/errors").at("/0/id")),
                        "application/json",
                        "{\"PRICE\": \"20\"}")
                .expect(200);
        String beforeImage = own("/dtps/$T/errors/" + get("/dtps/$T/errors").at("/1/id"));
        admin().send("DELETE", beforeImage, "application/json", "").expect(409);

        load("$T", "{'errors': true, 'package-size': 1}");

        assertThat(count(held, "errors")).isEqualTo(2);
        assertThat(rows("$T")).containsExactly("A,7", "B,1");
    }

    @Test
    void nothingIsTakenBackOfRowsThatWereDeletedFromTheTarget() {
        target("cube", "MAT", "MAT:char(2) QTY:int", "", "");
        delta("A,1,M1,5,10,");
        post("/stores/$T/deletions", "{'where': {'MAT': ['M1']}}").expect(200);

        delta("A,1,M2,7,10,");

        assertThat(rows("$T")).containsExactly("M2,7");
    }

    @Test
    void contributionsFollowAReloadAndChangesOfBothStores() {
        String parts = "partitions: {field: MAT, parts: {ONE: [M1], REST: others}}";
        model(store("$T", "cube", "MAT", "MAT:char(2) V:int", parts), link("$S", "$T", "rules: {V: QTY}", ""));
        delta("A,1,M1,5,10,", "A,2,M2,1,10,");
        model(link("$S", "$T", VALUE, ""));
        load("$T", "{'partition': 'ONE'}");
        model(store("$T", "cube", "MAT, DOC", "MAT:char(2) DOC:char(2) V:int", parts));
        model(
                store("$T", "cube", "MAT, DOC", "MAT:char(2) DOC:char(2) V:dec(9,0)", parts),
                store("$S", "standard", "ITEM, DOC", ITEMS.replace("ITEM:int", "ITEM:int8")));

        delta("A,1,M1,7,10,", "A,2,,0,0,D");

        assertThat(sums("$T")).containsExactly("M1,A,70");
    }

    @Test
    void aSimulationShowsWhatTheImageTakesBack() {
        target("standard", "DOC", "DOC:char(2) V:int", "rules: {V: {formula: QTY * PRICE, aggregation: sum}}", "");
        delta("A,1,M1,5,10,", "B,1,M1,1,10,", "B,2,M1,2,10,");
        items("A,1,,0,0,D", "B,1,,0,0,D");

        JsonNode simulation = post("/dtps/$T/simulations", "{}").expect(200).json();

        assertThat(simulation.toString()).contains("takes-back");
        assertThat(simulation.get("changes")).isEqualTo(load("$T").get("changes"));
        assertThat(rows("$T")).containsExactly("B,20");
    }
}
