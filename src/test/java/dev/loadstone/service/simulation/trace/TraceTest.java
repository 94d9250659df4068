package dev.loadstone.service.simulation.trace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.testing.WarehouseTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class TraceTest extends WarehouseTest {
    private static final String TRANSFORMATION = """
            lookups: {M: {store: $M, match: {K: K}, on-miss: skip}}
            rules:
              A: {lookup: M.A}
              V:
                routine: |
                  IF SOURCE_FIELDS-v = 3.
                    RAISE EXCEPTION TYPE cx_rsrout_skip_record.
                  ENDIF.
                  RESULT = 100 / SOURCE_FIELDS-v.
            start: |
              DELETE SOURCE_PACKAGE WHERE v = 99.
              SORT SOURCE_PACKAGE BY k DESCENDING.
              DELETE SOURCE_PACKAGE WHERE v < 0.
            end: |
              LOOP AT RESULT_PACKAGE ASSIGNING <result_fields>.
                IF <result_fields>-v = 20.
                  <result_fields>-v = 21.
                ELSEIF <result_fields>-v = 25.
                  DELETE RESULT_PACKAGE.
                ENDIF.
              ENDLOOP.""";

    private JsonNode loadWith(String transformation, String type, String... rows) {
        model(
                source("$MIN", "K:int A:int B:int"),
                store("$M", "master", "K", "K:int A:int B:int"),
                link("$MIN", "$M"),
                source("$IN", "K:int V:int"),
                store("$T", type, "K", "K:int A:int V:int"),
                link("$IN", "$T", transformation, "errors: {handling: stack}\nfilter: {K: [{not: 9}]}"));
        stage("$MIN", "K,A,B", "1,10,11", "3,0,0", "4,0,0", "5,50,51", "6,0,0", "7,0,0");
        load("$M");
        stage("$IN", "K,V\n" + String.join("\n", rows));
        return load("$T");
    }

    private JsonNode trace(JsonNode request, String keys) {
        return post(request, "traces", "{'key': {'K': [" + keys + "]}}")
                .expect(200)
                .json();
    }

    /** Each row's outcome, with the place of the last thing that happened to it. */
    private static List<String> ends(JsonNode trace) {
        return trace.get("rows")
                .valueStream()
                .map(row -> {
                    JsonNode last = row.get("events").get(row.get("events").size() - 1);
                    return row.get("outcome").asString() + " "
                            + last.get("where").asString() + ":" + last.get("line");
                })
                .toList();
    }

    @Test
    void namesTheStepAndLineThatEndedEachRow() {
        JsonNode request = loadWith(
                TRANSFORMATION, "standard", "1,-1", "2,1", "3,3", "4,4", "5,5", "6,0", "6,1", "7,1", "7,2", "9,1");

        assertThat(ends(trace(request, "{'to': 8}")))
                .containsExactly(
                        "dropped start:3",
                        "dropped lookups.M:0",
                        "dropped rules.V:2",
                        "dropped end:5",
                        "written :0",
                        "error rules.V:4",
                        "held :0",
                        "merged :0",
                        "written :0");
        assertThat(trace(request, "6").at("/rows/0/facts").toString()).contains("is still there");
    }

    @Test
    void givesEachFieldItsRuleAndLookupRowUnderTheCodeThatRan() {
        JsonNode request = loadWith(TRANSFORMATION, "standard", "5,5");
        model(link("$IN", "$T"));

        JsonNode result = trace(request, "5").at("/rows/0/results/0");

        assertThat(result.at("/fields/1/where").asString()).isEqualTo("rules.A");
        assertThat(values(result.at("/fields/1/lookups/M"))).isEqualTo("5,50,51");
        assertThat(values(result.at("/fields/2"))).isEqualTo("V,21,End routine, in place of '20' (Routine),end,3,,");
        assertThat(values(result.get("stored"))).isEqualTo("5,50,21");
    }

    @Test
    void givesEachFieldTheRowsThatItsRoutineSelected() {
        JsonNode request = loadWith("""
                global-2: |
                  FORM total CHANGING n TYPE i.
                    SELECT SUM( b ) FROM $M INTO n.
                  ENDFORM.
                start: SELECT SINGLE a FROM $M INTO @DATA(a) WHERE k = 3.
                groups:
                  PLAIN: {A: {constant: 1}}
                  SKIPPED:
                    A:
                      routine: |
                        SELECT SINGLE a FROM $M INTO RESULT WHERE k = 4.
                        RAISE EXCEPTION TYPE cx_rsrout_skip_record.
                  READ:
                    A:
                      routine: |
                        SELECT SINGLE a FROM $M INTO RESULT WHERE k = SOURCE_FIELDS-k.
                        SELECT SINGLE a FROM $M INTO RESULT WHERE k = 99.
                    V:
                      routine: |
                        SELECT a FROM $M INTO TABLE @DATA(all) ORDER BY k DESCENDING.
                        PERFORM total CHANGING RESULT.""", "cube", "1,0", "5,0");

        JsonNode results = trace(request, "5").at("/rows/0/results");

        assertThat(selects(results.at("/0/fields/1"))).isEmpty();
        assertThat(selects(results.at("/1/fields/1")))
                .containsExactly("groups.READ.A:1 1 [5,50,51]", "groups.READ.A:2 0 []");
        assertThat(selects(results.at("/1/fields/2")))
                .containsExactly("groups.READ.V:1 6 [7,0,0, 6,0,0, 5,50,51, 4,0,0, 3,0,0]", "global-2:2 1 [62]");
        assertThat(results.at("/1/fields/2/selects/1/rows/0/SUM(B)").asString()).isEqualTo("62");
    }

    private static List<String> selects(JsonNode field) {
        return field.get("selects")
                .valueStream()
                .map(select ->
                        select.get("where").asString() + ":" + select.get("line") + " " + select.get("count") + " "
                                + select.get("rows")
                                        .valueStream()
                                        .map(WarehouseTest::values)
                                        .toList())
                .toList();
    }

    @Test
    void followsAnExpertRoutineIntoACube() {
        JsonNode request = loadWith("""
                expert: |
                  LOOP AT SOURCE_PACKAGE ASSIGNING <source_fields>.
                    MOVE-CORRESPONDING <source_fields> TO result_fields.
                    APPEND result_fields TO RESULT_PACKAGE.
                  ENDLOOP.""", "cube", "1,1", "1,2");

        JsonNode trace = trace(request, "1");

        assertThat(ends(trace)).containsExactly("written :0", "merged :0");
        assertThat(trace.at("/rows/1/results/0/fields/2/line").asInt()).isEqualTo(3);
    }
}
