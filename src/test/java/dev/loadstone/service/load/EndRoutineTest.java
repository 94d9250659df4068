package dev.loadstone.service.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class EndRoutineTest extends StackedLoads {
    private static final String REPORT = """
            LOOP AT %1$s_PACKAGE ASSIGNING <%1$s_fields> WHERE v < 0.
              APPEND VALUE #( msgty = 'E' msgv1 = 'Negative' recno = <%1$s_fields>-record ) TO MONITOR.
            ENDLOOP.
            """;

    private void flow(String type, String transformation, String dtp) {
        model(
                source("$IN", "K:char(1) V:int"),
                store("$S", type, "K", "K:char(1) V:int"),
                link("$IN", "$S", transformation, dtp));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "LOOP AT RESULT_PACKAGE ASSIGNING <result_fields> WHERE v = 0. CLEAR: <result_fields>-flag, <result_fields>-n. ENDLOOP.",
                "LOOP AT RESULT_PACKAGE INTO DATA(line). IF line-v = 0. line-flag = space. line-n = 0. ENDIF. MODIFY RESULT_PACKAGE FROM line. ENDLOOP.",
                "CLEAR RESULT_FIELDS. MODIFY RESULT_PACKAGE FROM RESULT_FIELDS TRANSPORTING flag n WHERE v = 0.",
                "FIELD-SYMBOLS <any> TYPE any. LOOP AT RESULT_PACKAGE ASSIGNING <result_fields> WHERE v = 0. DO 2 TIMES. ASSIGN COMPONENT sy-index + 2 OF STRUCTURE <result_fields> TO <any>. CLEAR <any>. ENDDO. ENDLOOP.",
                "DATA(old) = RESULT_PACKAGE. CLEAR RESULT_PACKAGE. LOOP AT old INTO DATA(line). CLEAR RESULT_FIELDS. RESULT_FIELDS-k = line-k. RESULT_FIELDS-v = line-v. IF line-v = 0. CLEAR: RESULT_FIELDS-flag, RESULT_FIELDS-n. ENDIF. APPEND RESULT_FIELDS TO RESULT_PACKAGE. ENDLOOP."
            })
    void aFieldIsClearedOnlyInTheRowsWhereTheRoutineClearsIt(String end) {
        String fields = "K:char(1) V:int FLAG:char(1) N:int OTHER:int";
        model(source("$IN", fields), store("$S", "standard", "K", fields), link("$IN", "$S"));
        stage("$IN", "K,V,FLAG,N,OTHER", "A,1,X,5,9", "B,1,X,5,9");
        load("$S");
        model(link(
                "$IN",
                "$S",
                "rules: {FLAG: {no-update: true}, N: {no-update: true}, OTHER: {no-update: true}}\n"
                        + routine("end", end),
                ""));
        stage("$IN", "K,V,FLAG,N,OTHER", "A,0,Y,1,1", "B,2,Y,1,1");
        load("$S");
        assertThat(rows("$S")).containsExactly("A,0,,0,9", "B,2,X,5,9");
    }

    @ParameterizedTest
    @ValueSource(strings = {"start", "end"})
    void aRowThatARoutineReportsIsARowError(String kind) {
        String code = REPORT.formatted(kind.equals("start") ? "SOURCE" : "RESULT");
        flow("standard", routine(kind, code), "");
        stage("$IN", "K,V", "A,1", "B,-1");
        assertThat(whyRed("{}")).contains("Negative");
        flow("standard", routine(kind, code), STACK);
        load("$S");
        assertThat(rows("$S")).containsExactly("A,1");
        assertThat(stack()).containsExactly("B,-1");
    }

    @Test
    void aReportedRowThatTheRoutineDeletesCountsAsAnErrorOnly() {
        flow("cube", routine("start", REPORT.formatted("SOURCE") + "DELETE SOURCE_PACKAGE WHERE v < 0."), STACK);
        stage("$IN", "K,V", "A,1", "B,-1");
        JsonNode request = load("$S");
        assertThat(List.of(count(request, "errors"), count(request, "filtered"), count(request, "generated")))
                .containsExactly(1L, 0L, 0L);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cube|{}|",
                "cube|{K: {formula: TOUPPER(K)}}|",
                "cube|{}|semantic-key: [V]",
                "standard|{V: {field: V, aggregation: sum}}|"
            })
    void theEndRoutineSeesWholeSumsWhateverThePackageSize(String settings) {
        String[] parts = settings.split("\\|", -1);
        flow(
                parts[0],
                "rules: " + parts[1] + "\nend: DELETE RESULT_PACKAGE WHERE v <= 0.",
                "package-size: 1\n" + parts[2]);
        stage("$IN", "K,V", "A,10", "B,1", "A,-4", "B,-2", "C,3");
        assertThat(count(load("$S"), "merged")).isEqualTo(2);
        assertThat(rows("$S")).containsExactly("A,6", "C,3");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 100})
    void theEndRoutineSeesTheLastRowOfAKeyWhateverThePackageSize(int size) {
        flow("standard", "end: DELETE RESULT_PACKAGE WHERE v <= 0.", "package-size: " + size);
        stage("$IN", "K,V", "A,10", "B,1", "A,-4");
        load("$S");
        assertThat(rows("$S")).containsExactly("B,1");
    }

    @Test
    void anErrorOnAMergedRowStacksAllItsSourceRows() {
        flow("cube", routine("end", REPORT.formatted("RESULT")), STACK);
        stage("$IN", "K,V", "A,1", "B,2", "A,-5", "B,3", "A,2");
        JsonNode request = load("$S");
        assertThat(stack()).containsExactly("A,1", "A,-5 held", "A,2 held");
        assertThat(List.of(count(request, "merged"), count(request, "generated")))
                .containsExactly(1L, 0L);
        correctFirst("V", "10");
        loadStack();
        assertThat(rows("$S")).containsExactly("A,7", "B,5");
    }

    @Test
    void rowsThatOnlyTheEndRoutineTellsApartDoNotMerge() {
        model(
                source("$IN", "K:char(1) V:int"),
                store("$S", "standard", "K, ITEM", "K:char(1) ITEM:int V:int"),
                link("$IN", "$S", routine("end", """
                        LOOP AT RESULT_PACKAGE ASSIGNING <result_fields>.
                          <result_fields>-item = <result_fields>-v.
                        ENDLOOP."""), ""));
        stage("$IN", "K,V", "A,1", "A,2");
        load("$S");
        assertThat(rows("$S")).containsExactly("A,1,1", "A,2,2");
    }

    @Test
    void mergingInAStandardStoreGivesWhatActivationWould() {
        String fields = "K:char(1) LAST:int TOTAL:int LEAST:int";
        String rules = """
                rules:
                  LAST: V
                  TOTAL: {field: V, aggregation: sum}
                  LEAST: {field: V, aggregation: min}
                  RECORDMODE: MODE
                """;
        model(
                source("$IN", "K:char(1) V:int MODE:char(1)"),
                store("$S", "standard", "K", fields),
                store("$T", "standard", "K", fields),
                link("$IN", "$S", rules + "end: CHECK 1 = 1.\nstart: SORT SOURCE_PACKAGE BY v.", ""),
                link("$IN", "$T", rules, ""));
        stage("$IN", "K,V,MODE", "A,5,", "B,9,", "A,2,N", "B,0,D", "A,3,", "B,4,", "C,1,", "C,2,A", "C,7,", "B,3,");
        assertThat(count(load("$S"), "merged")).isEqualTo(4);
        load("$T");
        assertThat(rows("$S"))
                .containsExactly("A,3,10,2", "B,3,7,3", "C,7,10,1")
                .isEqualTo(rows("$T"));
    }
}
