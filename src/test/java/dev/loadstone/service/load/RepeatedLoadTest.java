package dev.loadstone.service.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.model.value.Name;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.service.catalog.ConnectionPasswords;
import dev.loadstone.testing.WarehouseTest;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import tools.jackson.databind.JsonNode;

class RepeatedLoadTest extends WarehouseTest {
    private static final String FIELDS = "K:int V:int";
    private static final String REPLACE = "mode: full\nrepeat: replace";
    private static final String SUM = "rules: {V: {field: V, aggregation: sum}}";

    @Autowired
    private ConnectionPasswords passwords;

    private void flow(String type, String dtp) {
        model(
                source("$IN", FIELDS),
                store("$S", type, "K", FIELDS),
                link("$IN", "$S", type.equals("standard") ? SUM : "", dtp));
    }

    private void secondDtp(String settings) {
        model("kind: dtp\nname: $B\ntransformation: $S\n" + settings);
    }

    private JsonNode loadRows(String... rows) {
        stage("$IN", "K,V", String.join("\n", rows));
        return load("$S");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cube", "write-optimized", "standard"})
    void aSecondFullLoadIsRedOrReplacesOrAdds(String type) {
        flow(type, "mode: full");
        JsonNode first = loadRows("1,5");
        assertRed(run("$S", "{}"), "request " + first.get("id"), "repeat: replace", "repeat: add");

        flow(type, REPLACE);
        JsonNode second = loadRows("2,7");
        load("$S");
        assertThat(rows("$S")).containsExactly("1,5", "2,7");

        post(first, "rollback", "{}").expect(409);
        post(second, "rollback", "{'cascade': true}").expect(200);
        assertThat(rows("$S")).containsExactly("1,5");

        flow(type, "mode: full\nrepeat: add\nfilter: {K: [1]}");
        load("$S");
        assertThat(rows("$S")).isEqualTo(type.equals("write-optimized") ? List.of("1,5", "1,5") : List.of("1,10"));
    }

    @Test
    void aStoreThatOverwritesCanBeLoadedAgain() {
        flow("master", "mode: full");
        loadRows("1,5");
        loadRows("1,5");
        assertThat(rows("$S")).containsExactly("1,5");
    }

    @Test
    void filtersThatExcludeEachOtherAreNoRepetition() {
        flow("cube", "filter: {K: [{to: 1}]}");
        secondDtp("mode: full\nfilter: {K: [{from: 2}]}");
        loadRows("1,5", "2,7", "3,9");
        load("$B");

        secondDtp(REPLACE + "\nfilter: {K: [{from: 1}]}");
        assertRed(run("$B", "{}"), "of $S", "twice");
        secondDtp(REPLACE + "\nfilter: {K: [2]}");
        assertRed(run("$B", "{}"), "only a part");
        assertThat(rows("$S")).containsExactly("1,5", "2,7", "3,9");
    }

    @Test
    void aSelectionThatWasDeletedCanBeLoadedAgain() {
        flow("cube", "");
        loadRows("1,5", "2,7");
        secondDtp("mode: full\nfilter: {K: [2]}");
        assertRed(run("$B", "{}"), "twice");

        post("/stores/$S/deletions", "{'where': {'K': [2]}}").expect(200);
        load("$B");

        assertThat(rows("$S")).containsExactly("1,5", "2,7");
    }

    @Test
    void transformationsWithOtherConstantsInTheKeyAreNoRepetition() {
        flow("cube", "");
        model(
                link("$IN", "$S", "rules: {K: {constant: 1}}", ""),
                "{kind: transformation, name: $B, source: $IN, target: $S, rules: {K: {constant: 2}}}",
                "{kind: dtp, name: $B, transformation: $B}");
        loadRows("9,5");
        load("$B");
        assertThat(rows("$S")).containsExactly("1,5", "2,5");
    }

    @Test
    void aDeltaAfterFullLoadsReplacesThemOnceAndGoesOn() {
        flow("cube", "mode: full");
        loadRows("1,5");
        flow("cube", "");
        assertRed(run("$S", "{}"), "repeat: replace");

        flow("cube", "repeat: replace");
        loadRows("1,1");
        loadRows("1,2");

        assertThat(rows("$S")).containsExactly("1,8");
    }

    @Test
    void aChangeLogDeltaGoesOnAfterAFullLoadHasReplacedItsRows() {
        model(
                source("$IN", FIELDS),
                store("$S", "standard", "K", FIELDS),
                link("$IN", "$S"),
                store("$C", "cube", "K", FIELDS),
                link("$S", "$C"));
        loadRows("1,5");
        load("$C");
        model(link("$S", "$C", "", REPLACE));
        load("$C");
        model(link("$S", "$C"));

        loadRows("1,7");
        load("$C");

        assertThat(rows("$C")).containsExactly("1,7");
    }

    @Test
    void aDtpThatIsMadeAnewDoesNotLoadEverythingAgain() {
        flow("cube", "");
        loadRows("1,5");
        admin().delete(own("/model/dtp/$S")).expect(200);
        flow("cube", "");

        assertRed(run("$S", "{}"), "twice");
    }

    @ParameterizedTest
    @ValueSource(strings = {"$S", "$ALL"})
    void masterDataIsReadWholeByEachDelta(String origin) {
        flow("master", "");
        model("{kind: store, name: $ALL, type: union, of: [$S]}", store("$C", "cube", "K", FIELDS), link(origin, "$C"));
        loadRows("1,5", "2,1");
        load("$C");
        loadRows("1,7");
        assertRed(run("$C", "{}"), "repeat: replace");

        model(link(origin, "$C", "", "repeat: replace"));
        load("$C");

        assertThat(rows("$C")).containsExactly("1,7", "2,1");
    }

    @Test
    void aReplacementIsRedIfAFileOfTheEarlierRequestIsGone() {
        flow("cube", REPLACE);
        loadRows("1,5");
        admin().delete(own("/sources/$IN/files/") + get("/sources/$IN/files").at("/0/id"))
                .expect(204);
        stage("$IN", "K,V", "2,7");

        assertRed(run("$S", "{}"), "rows.csv was deleted");
        assertThat(rows("$S")).containsExactly("1,5");
    }

    @Test
    void aReplacementTakesTheRowsOfTheErrorStackWithIt() {
        model(
                source("$IN", FIELDS),
                store("$S", "cube", "K", FIELDS),
                link("$IN", "$S", "rules: {V: {formula: 100 / V}}", REPLACE + "\nerrors: {handling: stack}"));
        loadRows("1,5", "2,0", "3,0");
        admin().patch(own("/dtps/$S/errors/") + get("/dtps/$S/errors").at("/0/id"), "{\"V\": \"4\"}")
                .expect(200);
        load("$S", "{'errors': true}");

        JsonNode again = load("$S");
        assertThat(rows("$S")).containsExactly("1,20");
        assertThat(get("/dtps/$S/errors")).hasSize(2);

        post(again, "rollback", "{}").expect(200);
        assertThat(rows("$S")).containsExactly("1,20", "2,25");
        assertThat(get("/dtps/$S/errors")).hasSize(1);
    }

    @Test
    void aReplacementIsRedWhileADeltaHasPassedTheOldRowsOn() {
        flow("write-optimized", REPLACE);
        model(store("$C", "cube", "K", FIELDS), link("$S", "$C"));
        loadRows("1,5");
        load("$C");
        assertRed(run("$S", "{}"), "The delta of $C");

        model(link("$S", "$C", "", "repeat: replace"));
        loadRows("1,2");
        load("$C");
        JsonNode last = loadRows("1,1");
        model(link("$S", "$C"));
        assertRed(run("$C", "{}"), "twice");
        model(link("$S", "$C", "", "repeat: replace"));
        load("$C");
        assertThat(rows("$C")).containsExactly("1,8");

        post(last, "rollback", "{'cascade': true}").expect(200);
        assertThat(rows("$C")).containsExactly("1,7");
    }

    @Test
    void additiveImagesCountTwiceInAStoreThatOverwrites() {
        model(
                source("$IN", FIELDS + " RECORDMODE:char(1)"),
                store("$S", "standard", "K", FIELDS),
                link("$IN", "$S", "", "mode: full"));
        stage("$IN", "K,V,RECORDMODE", "1,5,", "1,2,A");
        load("$S");
        load("$S");
        stage("$IN", "K,V,RECORDMODE", "2,3,A");
        assertRed(run("$S", "{}"), "repeat: replace");

        model(link("$IN", "$S", "", REPLACE));
        load("$S");
        load("$S");
        assertThat(rows("$S")).containsExactly("1,7", "2,3");
    }

    @Test
    void aTableWithoutADeltaFieldIsReplacedAndOneThatGetsOneStartsAnew() {
        String table = own("public.$t").toLowerCase(Locale.ROOT);
        String source =
                "{kind: source, name: $IN, table: {connection: $ERP, name: " + table + "%s}, fields: {K: int, V: int}}";
        database()
                .execute("CREATE TABLE " + table + " (k int PRIMARY KEY, v int); INSERT INTO " + table
                        + " VALUES (1, 5)");
        model(
                "{kind: connection, name: $ERP, url: '%s', user: %s}"
                        .formatted(database().bareUrl(), database().user()),
                source.formatted(""),
                store("$S", "cube", "K", FIELDS),
                link("$IN", "$S"));
        CurrentUser.callAsSystem(() -> {
            passwords.set(Name.of(own("$ERP")), database().password());
            return true;
        });
        load("$S");
        assertRed(run("$S", "{}"), "repeat: replace");
        model(source.formatted(", delta-field: K"));
        assertRed(run("$S", "{}"), "repeat: replace");

        model(link("$IN", "$S", "", "repeat: replace"));
        load("$S");
        database().execute("INSERT INTO " + table + " VALUES (2, 7)");
        load("$S");
        assertThat(rows("$S")).containsExactly("1,5", "2,7");
    }

    @Test
    void aReplacementLeavesWhatAnotherDtpAddedToTheSameSums() {
        flow("standard", REPLACE);
        model(
                source("$MORE", FIELDS),
                "kind: transformation\nname: $B\nsource: $MORE\ntarget: $S\n" + SUM,
                "{kind: dtp, name: $B, transformation: $B}",
                store("$C", "cube", "K", FIELDS),
                link("$S", "$C"));
        loadRows("1,5", "2,7", "3,9");
        stage("$MORE", "K,V", "1,100", "4,100");
        load("$B");
        load("$C");

        model(link("$IN", "$S", SUM + "\nstart: DELETE SOURCE_PACKAGE WHERE k = 3.", REPLACE));
        loadRows("1,1");
        loadRows("2,1");
        load("$C");

        assertThat(rows("$S")).containsExactly("1,106", "2,8", "4,100");
        assertThat(rows("$C")).contains("1,106", "2,8", "4,100").doesNotContain("3,9");
    }

    @Test
    void ofTwoDtpsThatRunAtOnceOnlyOneStoresItsRows() {
        flow("cube", "");
        secondDtp("");
        stage("$IN", "K,V", "1,5");

        List<String> outcomes = Stream.of("$S", "$B")
                .map(dtp -> CompletableFuture.supplyAsync(
                        () -> run(dtp, "{}").get("status").asString(), task -> new Thread(task).start()))
                .toList()
                .stream()
                .map(CompletableFuture::join)
                .toList();

        assertThat(outcomes).containsExactlyInAnyOrder("green", "red");
        assertThat(rows("$S")).containsExactly("1,5");
    }

    @Test
    void aDeltaWhoseFilterHasGrownSaysWhatIsMissing() {
        flow("write-optimized", "filter: {K: [1]}");
        model(store("$C", "cube", "K", FIELDS), link("$S", "$C", "", "filter: {V: [5]}"));
        JsonNode narrow = loadRows("1,5", "1,6", "2,7");
        load("$C");
        flow("write-optimized", "filter: {K: [1, 2]}");
        model(link("$S", "$C"));

        assertThat(loadRows("2,1").get("messages").toString())
                .contains("missing", "roll back request " + narrow.get("id"));
        assertThat(load("$C").get("messages").toString()).contains("missing");
        assertThat(loadRows("2,2").get("messages")).isEmpty();

        post(narrow, "rollback", "{'cascade': true}").expect(200);
        load("$S");
        assertThat(rows("$S")).contains("2,7");
    }

    @Test
    void aSourceThatIsMadeAgainStillKnowsWhatWasLoaded() {
        flow("cube", "");
        loadRows("1,5");
        Stream.of("dtp/$S", "transformation/$S", "source/$IN")
                .forEach(object -> admin().delete(own("/model/" + object)).expect(200));
        model(source("$IN", FIELDS));
        stage("$IN", "K,V", "1,5");
        flow("cube", "");

        assertRed(run("$S", "{}"), "twice");
        assertThat(rows("$S")).containsExactly("1,5");
    }

    @Test
    void aDeltaThatHasGotAnotherTargetSaysWhatIsMissing() {
        flow("cube", "");
        loadRows("1,5");
        model(store("$C", "cube", "K", FIELDS), "{kind: transformation, name: $S, source: $IN, target: $C}");

        assertThat(loadRows("2,7").get("messages").toString()).contains(own("missing from $C"));
        assertThat(loadRows("3,9").get("messages")).isEmpty();
    }
}
