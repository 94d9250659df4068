package dev.loadstone.service.simulation.trace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.model.value.Name;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.service.catalog.ConnectionPasswords;
import dev.loadstone.testing.WarehouseTest;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import tools.jackson.databind.JsonNode;

/** A trace tells what a request did apart from what running its package again does. */
class PastAndPresentTest extends WarehouseTest {
    private static final String STACK = "errors: {handling: stack}";

    private void given(String type, String transformation, String dtp) {
        model(
                source("$MIN", "K:int A:int"),
                store("$M", "master", "K", "K:int A:int"),
                link("$MIN", "$M"),
                source("$IN", "K:int V:int"),
                store("$T", type, "K", "K:int V:int"),
                link("$IN", "$T", transformation, dtp));
        addMasterData("1,10");
    }

    private void addMasterData(String row) {
        stage("$MIN", "K,A", row);
        load("$M");
    }

    private static String lookup(String onMiss) {
        return "lookups: {M: {store: $M, match: {K: K}, on-miss: " + onMiss + "}}\nrules: {V: {lookup: M.A}}";
    }

    private JsonNode loadRows(String... rows) {
        stage("$IN", "K,V\n" + String.join("\n", rows));
        return load("$T");
    }

    private JsonNode trace(JsonNode request, String keys) {
        return post(request, "traces", "{'key': {'K': [" + keys + "]}}")
                .expect(200)
                .json();
    }

    /** For each row, what happened and what would happen now. */
    private static List<String> outcomes(JsonNode trace) {
        return trace.get("rows")
                .valueStream()
                .map(row -> row.get("outcome").asString() + "/" + row.get("now").asString())
                .toList();
    }

    private static String facts(JsonNode trace) {
        return trace.at("/rows/0/facts").toString();
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "write-optimized", "cube"})
    void aRowThatOnlyTodaysMasterDataLetsThroughWasDropped(String type) {
        given(type, lookup("skip"), "");
        JsonNode request = loadRows("1,0", "2,0");
        assertThat(trace(request, "1, 2").at("/rows/1/doubts")).isEmpty();

        addMasterData("2,20\n1,11");

        JsonNode trace = trace(request, "1, 2");
        assertThat(outcomes(trace)).containsExactly("written/written", "dropped/written");
        assertThat(values(trace.at("/rows/0/stored/0"))).isEqualTo("1,10");
        assertThat(trace.at("/rows/0/results/0/fields/1/value").asString()).isEqualTo("11");
        assertThat(trace.at("/rows/1/doubts").toString()).contains(own("$M has changed since"));
    }

    @Test
    void aRowThatTodaysMasterDataWouldDropWasWritten() {
        given("standard", lookup("skip"), "");
        stage("$MIN", "K,A", "2,20");
        JsonNode masterData = load("$M");
        JsonNode request = loadRows("2,0", "3,0");

        post(masterData, "rollback", "{}").expect(200);

        assertThat(outcomes(trace(request, "2, 3"))).containsExactly("written/dropped", "dropped/dropped");
    }

    @Test
    void saysWhenNothingShowsWhatHappened() {
        given("standard", lookup("skip"), "");
        loadRows("1,0");
        // The first row changes nothing, so the change log does not tell it from the second.
        JsonNode request = loadRows("1,1", "2,0");

        addMasterData("2,20");

        JsonNode trace = trace(request, "2");
        assertThat(outcomes(trace)).containsExactly("unknown/written");
        assertThat(facts(trace)).contains("cannot be told");
    }

    @Test
    void followsARowThroughTheErrorStackUntilItIsLoaded() {
        given("standard", lookup("error"), STACK);
        JsonNode request = loadRows("1,0", "2,0");

        JsonNode again = load("$T", "{'errors': true}");
        assertThat(facts(trace(request, "2")))
                .contains("Failed again in request " + again.get("id"), "still there")
                .doesNotContain("taken off");

        addMasterData("2,20");
        JsonNode loaded = load("$T", "{'errors': true}");
        JsonNode trace = trace(request, "2");
        assertThat(outcomes(trace)).containsExactly("error/written");
        assertThat(facts(trace)).contains("request " + loaded.get("id")).doesNotContain("still there");
    }

    @ParameterizedTest
    @CsvSource({"''", "result_fields-record = lines( RESULT_PACKAGE ) + 1."})
    void followsAnExpertRoutineThatDoesNotCopyRecord(String numbering) {
        given("write-optimized", """
                expert: |
                  LOOP AT SOURCE_PACKAGE ASSIGNING <source_fields> WHERE v > 0.
                    result_fields-k = <source_fields>-k.
                    result_fields-v = <source_fields>-v * 2.
                    %s
                    APPEND result_fields TO RESULT_PACKAGE.
                  ENDLOOP.""".formatted(numbering), "");

        JsonNode trace = trace(loadRows("1,0", "2,4", "3,5"), "1, 2, 3");

        assertThat(outcomes(trace)).containsExactly("dropped/dropped", "written/written", "written/written");
        assertThat(trace.at("/rows/2/record").asInt()).isEqualTo(3);
        assertThat(trace.at("/rows/2/results")).hasSize(1);
        assertThat(trace.at("/rows/2/results/0/fields/1/value").asString()).isEqualTo("10");
    }

    @Test
    void doesNotCallARowDroppedThatARoutineMayHaveAddedToAnother() {
        given("cube", """
                expert: |
                  LOOP AT SOURCE_PACKAGE ASSIGNING <source_fields>.
                    result_fields-v = result_fields-v + <source_fields>-v.
                  ENDLOOP.
                  APPEND result_fields TO RESULT_PACKAGE.""", "");

        assertThat(outcomes(trace(loadRows("1,1", "2,2"), "2"))).containsExactly("unknown/unknown");
    }

    @Test
    void tellsARowThatTheFilterExcludedFromOneThatNeverExisted() {
        given("standard", "", "filter: {V: [{not: 9}]}");
        JsonNode request = loadRows("1,1", "2,9");

        JsonNode excluded = trace(request, "2");
        assertThat(excluded.get("rows")).isEmpty();
        assertThat(values(excluded.at("/excluded/0/source"))).isEqualTo("2,9");
        assertThat(values(excluded.at("/excluded/0/fields"))).isEqualTo("V");

        JsonNode absent = trace(request, "3");
        assertThat(absent.get("excluded")).isEmpty();
        assertThat(absent.get("notes").toString()).contains("its filter excluded none");
    }

    @Test
    void findsWhatTheFilterOfADeltaFromAStoreExcluded() {
        given("standard", "", "");
        model(store("$U", "standard", "K", "K:int V:int"), link("$T", "$U", "", "filter: {V: [{not: 9}]}"));
        loadRows("1,9", "2,1");
        load("$U");
        loadRows("3,9", "4,1");
        JsonNode request = load("$U");

        JsonNode trace = trace(request, "1, 3, 4");

        assertThat(outcomes(trace)).containsExactly("written/written");
        assertThat(trace.get("excluded")
                        .valueStream()
                        .map(row -> row.at("/source/K").asString()))
                .containsExactly("3");
    }

    @Test
    void aRequestThatIsNotGreenHasWrittenNothing() {
        given("standard", lookup("error"), "");
        stage("$IN", "K,V", "1,0", "2,0", "3,0");
        JsonNode red = run("$T", "{}");

        assertThat(outcomes(trace(red, "1, 2, 3")))
                .containsExactly("not-stored/written", "error/error", "not-stored/error");
    }

    @Test
    void ofATableItTellsOnlyWhatTheTargetAndTheStackShow(@Autowired ConnectionPasswords passwords) {
        String table = own("public.$t").toLowerCase(Locale.ROOT);
        database()
                .execute("CREATE TABLE %1$s (k int PRIMARY KEY, v int); INSERT INTO %1$s VALUES (1, 1), (2, 2), (3, 0)"
                        .formatted(table));
        model(
                "{kind: connection, name: $ERP, url: '%s', user: %s}"
                        .formatted(database().bareUrl(), database().user()),
                "{kind: source, name: $IN, table: {connection: $ERP, name: " + table + "}, fields: {K: int, V: int}}",
                store("$T", "standard", "K", "K:int V:int"),
                link("$IN", "$T", "rules: {V: {formula: 10 / V}}", STACK));
        CurrentUser.runAsSystem(
                () -> passwords.set(Name.of(own("$ERP")), database().password()));
        JsonNode request = load("$T");
        admin().patch(own("/dtps/$T/errors/") + get("/dtps/$T/errors").at("/0/id"), Map.of("K", "7"))
                .expect(200);

        database()
                .execute(
                        "UPDATE %1$s SET v = 10 WHERE k = 2; DELETE FROM %1$s WHERE k = 3; INSERT INTO %1$s VALUES (4, 1)"
                                .formatted(table));

        JsonNode trace = trace(request, "1, 2, 3, 4");
        assertThat(outcomes(trace))
                .containsExactly("written/written", "unknown/written", "unknown/written", "error/unknown");
        assertThat(values(trace.at("/rows/1/stored/0"))).isEqualTo("2,5");
        assertThat(trace(request, "5").get("notes").toString()).contains("Whether it had one then cannot be told");
    }

    @Test
    void noticesThatTheStoreWhichARequestReadWasRolledBack() {
        given("standard", "", "");
        model(store("$U", "standard", "K", "K:int V:int"), link("$T", "$U", "", "mode: full"));
        loadRows("1,1");
        JsonNode second = loadRows("1,2");
        JsonNode request = load("$U");

        post(second, "rollback", "{}").expect(200);

        JsonNode trace = trace(request, "1");
        assertThat(outcomes(trace)).containsExactly("unknown/written");
        assertThat(values(trace.at("/rows/0/stored/0"))).isEqualTo("1,2");
    }
}
