package dev.loadstone.service.load;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class HeldByTargetKeyTest extends StackedLoads {
    private void flow(String transformation, String dtp) {
        model(
                source("$IN", "DOC:char(4) V:char(9)"),
                store("$S", "standard", "ID", "ID:char(4) V:int"),
                link("$IN", "$S", transformation, STACK + "package-size: 1\n" + dtp));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rules: {ID: {formula: TOUPPER(DOC)}}",
                "rules: {ID: {routine: 'RESULT = to_upper( SOURCE_FIELDS-doc ).'}}",
                "rules: {ID: DOC}\nstart: 'LOOP AT SOURCE_PACKAGE ASSIGNING <source_fields>. TRANSLATE <source_fields>-doc TO UPPER CASE. ENDLOOP.'",
                "rules: {ID: DOC}\nend: 'LOOP AT RESULT_PACKAGE ASSIGNING <result_fields>. TRANSLATE <result_fields>-id TO UPPER CASE. ENDLOOP.'",
                "global: 'DATA last TYPE char4.'\nrules: {ID: {routine: 'last = SOURCE_FIELDS-doc. RESULT = to_upper( last ).'}}"
            })
    void rowsThatGiveOneKeyKeepTheirOrder(String transformation) {
        flow(transformation, "");
        stage("$IN", "DOC,V", "da,two", "B,7", "DA,3");
        load("$S");
        stage("$IN", "DOC,V", "Da,4", "B,8");
        load("$S");
        assertThat(stack()).containsExactly("da,two", "DA,3 held", "Da,4 held");
        assertThat(rows("$S")).containsExactly("B,8");
        correctFirst("V", "2");
        loadStack();
        assertThat(rows("$S")).containsExactly("B,8", "DA,4");
    }

    @Test
    void aSemanticKeyHoldsBackBesideTheTargetsKey() {
        flow("rules: {ID: {formula: TOUPPER(DOC)}}", "semantic-key: [V]");
        stage("$IN", "DOC,V", "a,two", "C,1", "A,3", "B,3", "b,5");
        load("$S");
        assertThat(stack()).containsExactly("a,two", "A,3 held", "B,3 held", "b,5 held");
    }

    @Test
    void aKeyWhoseLookupFailedHoldsBackOnceItIsFound() {
        model(
                source("$M_IN", "DOC:char(4) NEW:char(4)"),
                store("$M", "master", "DOC", "DOC:char(4) NEW:char(4)"),
                link("$M_IN", "$M"));
        flow("lookups: {M: {store: $M, match: {DOC: DOC}, on-miss: error}}\nrules: {ID: {lookup: M.NEW}}", "");
        stage("$IN", "DOC,V", "A,1");
        load("$S");
        stage("$M_IN", "DOC,NEW", "A,K", "B,K");
        load("$M");
        stage("$IN", "DOC,V", "B,2");
        load("$S");
        assertThat(stack()).containsExactly("A,1", "B,2 held");
        loadStack();
        assertThat(rows("$S")).containsExactly("K,2");
    }

    private void loadPastAnUnreadableKey(String transformation, String... later) {
        model(
                source("$IN", "K:char(2) V:int RECORDMODE:char(1)"),
                store("$S", "standard", "K", "K:int V:int TOTAL:int"),
                link("$IN", "$S", transformation, STACK));
        stage("$IN", "K,V,RECORDMODE", "1,10,", "x1,20,", "x2,7,", "2,8,");
        load("$S");
        stage("$IN", "K,V,RECORDMODE\n" + String.join("\n", later));
        load("$S");
        correctFirst("K", "1");
    }

    @Test
    void aRowWhoseKeyWasUnknownDoesNotOverwriteLaterRows() {
        loadPastAnUnreadableKey("", "1,10,");
        JsonNode reload = loadStack();
        assertThat(rows("$S")).containsExactly("1,10,0", "2,8,0");
        post(reload, "rollback", "{}").expect(200);
        loadStack();
        correctFirst("K", "2");
        loadStack();
        assertThat(rows("$S")).containsExactly("1,10,0", "2,8,0");
        assertThat(stack()).isEmpty();
    }

    @Test
    void aRowWhoseKeyWasUnknownOverwritesEarlierRowsAndAddsToLaterOnes() {
        loadPastAnUnreadableKey("rules: {TOTAL: {field: V, aggregation: sum}}", "3,1,");
        loadStack();
        correctFirst("K", "2");
        loadStack();
        assertThat(rows("$S")).containsExactly("1,20,30", "2,8,15", "3,1,1");
    }

    @Test
    void aRowWhoseKeyWasUnknownDoesNotUndoALaterDeletion() {
        loadPastAnUnreadableKey("", "1,0,D");
        loadStack();
        assertThat(rows("$S")).containsExactly("2,8,0");
    }

    @Test
    void anOvertakenRowIsRefusedWhereRowsWriteDifferentFields() {
        loadPastAnUnreadableKey(
                "end: LOOP AT RESULT_PACKAGE ASSIGNING <result_fields> WHERE v = 20. <result_fields>-total = 1. ENDLOOP.",
                "1,30,");
        assertThat(whyRed("{'errors': true}")).contains("record 2", "Discard the row");
    }

    @Test
    void aHeldRowHoldsBackTheKeysOfAllItsGroups() {
        model(
                source("$IN", "A:char(1) B:char(1) V:char(9)"),
                store("$S", "standard", "ID", "ID:char(1) V:int"),
                link("$IN", "$S", "groups: {ONE: {ID: A}, TWO: {ID: B}}", STACK + "package-size: 1"));
        stage("$IN", "A,B,V", "P,Q,x", "Q,R,2", "R,S,3", "T,U,4");
        load("$S");
        assertThat(stack()).containsExactly("P,Q,x", "Q,R,2 held", "R,S,3 held");
    }

    @Test
    void rowsThatAStartRoutineMergedGoToTheStackTogether() {
        model(
                source("$IN", "K:char(1) V:int"),
                store("$S", "cube", "K", "K:char(1) V:dec(2,0)"),
                link("$IN", "$S", routine("start", """
                        DATA sums LIKE SOURCE_PACKAGE.
                        LOOP AT SOURCE_PACKAGE INTO DATA(line).
                          READ TABLE sums ASSIGNING <source_fields> WITH KEY k = line-k.
                          IF sy-subrc = 0. ADD line-v TO <source_fields>-v. ELSE. APPEND line TO sums. ENDIF.
                        ENDLOOP.
                        SOURCE_PACKAGE = sums.
                        DELETE SOURCE_PACKAGE WHERE k = 'Z'."""), STACK));
        stage("$IN", "K,V", "A,500", "B,1", "A,2", "B,3", "Z,1", "A,4");
        assertThat(count(load("$S"), "filtered")).isEqualTo(2);
        assertThat(stack()).containsExactly("A,500", "A,2 held", "A,4 held");
        correctFirst("V", "50");
        loadStack();
        assertThat(rows("$S")).containsExactly("A,56", "B,4");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "DELETE SOURCE_PACKAGE WHERE k = 'Z'. LOOP AT SOURCE_PACKAGE ASSIGNING <source_fields>. <source_fields>-record = sy-tabix. ENDLOOP.",
                "LOOP AT SOURCE_PACKAGE INTO DATA(line) WHERE k = 'A'. APPEND VALUE #( k = 'C' v = 1 ) TO SOURCE_PACKAGE. ENDLOOP."
            })
    void aRoutineThatLosesTheRecordCannotStackTheWrongRow(String start) {
        model(
                source("$IN", "K:char(1) V:int"),
                store("$S", "cube", "K", "K:char(1) V:dec(2,0)"),
                link("$IN", "$S", routine("start", start), STACK));
        stage("$IN", "K,V", "Z,1", "B,1", "A,500");
        assertThat(whyRed("{}")).contains("RECORD");
    }

    @Test
    void aRowThatTheFirstReleaseStackedDoesNotOverwriteWhatWasLoadedPastIt() {
        flow("rules: {ID: DOC}", "");
        stage("$IN", "DOC,V", "da,two", "DA,3", "db,four");
        JsonNode first = load("$S");
        database().execute("""
                UPDATE loadstone.error_row SET overtaking_unknown = true WHERE request = %1$s;
                DELETE FROM loadstone.overtaking_keys WHERE request = %1$s""".formatted(first.get("id")));
        flow("rules: {ID: {formula: TOUPPER(DOC)}}", "");
        correctFirst("V", "2");
        assertThat(whyRed("{'errors': true}")).contains("perhaps from a later row");

        admin().delete(own("/dtps/$S/errors/" + get("/dtps/$S/errors").at("/0/id")));
        correctFirst("V", "4");
        loadStack();
        assertThat(rows("$S")).containsExactly("DA,3", "DB,4");
    }
}
