package dev.loadstone.service.load.errors;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.catalog.ChangeForecast;
import dev.loadstone.testing.WarehouseTest;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import tools.jackson.databind.JsonNode;

/** Each test starts with the rows A, B and C on the stack, of which A is corrected and C discarded. */
class StackHistoryTest extends WarehouseTest {
    private static final String FIELDS = "K:char(1) V:int";
    private static final String PARTITIONS = "partitions: {field: K, parts: {FIRST: [A], REST: others}}";

    private JsonNode stackRows(String dtp) {
        model(
                source("$IN", "K:char(1) V:char(9)"),
                store("$S", "cube", "K", FIELDS, PARTITIONS),
                link("$IN", "$S", "", "errors: {handling: stack}\n" + dtp));
        stage("$IN", "K,V", "A,x", "B,y", "C,z", "D,1");
        JsonNode request = load("$S");
        correct("$S", 0, "5");
        admin().delete(entry("$S", 2)).expect(204);
        return request;
    }

    private String entry(String dtp, int index) {
        return own("/dtps/" + dtp + "/errors/")
                + get("/dtps/" + dtp + "/errors").get(index).get("id");
    }

    private void correct(String dtp, int index, String text) {
        api(Role.SUPPORT).patch(entry(dtp, index), Map.of("V", text)).expect(200);
    }

    /** The oldest first. */
    private List<String> history(String dtp) {
        return get("/dtps/" + dtp + "/errors/history")
                .valueStream()
                .map(event ->
                        event.at("/row/K").asString() + " " + event.get("event").asString())
                .toList()
                .reversed();
    }

    private static String figures(JsonNode effect) {
        return Stream.of("leaving", "returning", "stranded", "corrected", "discarded")
                .filter(figure -> effect.get(figure).asLong() > 0)
                .map(figure -> effect.get(figure) + " " + figure)
                .collect(Collectors.joining(", "));
    }

    private JsonNode previewOf(JsonNode request) {
        return get("/requests/" + request.get("id") + "/rollback/stack");
    }

    private RowHistory fateOf(JsonNode request, int record) {
        return database()
                .inTransaction(connection ->
                        StackHistory.ofRecord(connection, request.get("id").asLong(), 1, record))
                .orElseThrow();
    }

    @Test
    void aRollbackAnnouncesTheRowsAndHistoryKeepsThem() {
        JsonNode request = stackRows("");
        assertThat(figures(previewOf(request))).isEqualTo("2 leaving, 1 corrected, 1 discarded");
        assertThat(previewOf(request).get("rows").findValuesAsString("K")).containsExactly("A", "C", "B");

        post(request, "rollback", "{}").expect(200);

        assertThat(get("/dtps/$S/errors")).isEmpty();
        assertThat(history("$S")).containsExactly("A corrected", "C discarded", "A rolled-back", "B rolled-back");
        assertThat(get("/dtps/$S/errors/history?search=SUPP&only-edits=true")).hasSize(1);
        load("$S");
        assertThat(get("/dtps/$S/errors").findValuesAsString("V")).containsExactly("x", "y", "z");
        assertThat(get("/dtps/$S/errors").at("/0/corrections")).isEmpty();
    }

    @Test
    void historyTellsLoadedFromFailedAgainAndFollowsARollbackOfTheLoad() {
        JsonNode request = stackRows("");
        JsonNode load = load("$S", "{'errors': true}");
        long id = load.get("id").asLong();
        long again = get("/dtps/$S/errors").at("/0/id").asLong();
        correct("$S", 0, "6");

        assertThat(fateOf(request, 1).lastMove().orElseThrow().change()).isEqualTo(new StackChange.Loaded(id));
        assertThat(fateOf(request, 2).lastMove().orElseThrow().change())
                .isInstanceOfSatisfying(
                        StackChange.FailedAgain.class,
                        failed -> assertThat(failed.entry()).isEqualTo(again));
        assertThat(Stream.of(1, 2, 3).map(record -> fateOf(request, record).isWaiting()))
                .containsExactly(false, true, false);
        assertThat(figures(previewOf(load))).isEqualTo("1 returning, 1 corrected");

        post(load, "rollback", "{}").expect(200);

        assertThat(get("/dtps/$S/errors").findValuesAsString("V")).containsExactly("5", "y");
        assertThat(get("/dtps/$S/errors").at("/1/corrections")).isEmpty();
        assertThat(history("$S"))
                .endsWith("A loaded", "B failed-again", "B corrected", "B rolled-back", "A returned", "B returned");
        assertThat(fateOf(request, 2).isWaiting()).isTrue();

        load("$S", "{'errors': true}");

        assertThat(fateOf(load, 2).lastMove().orElseThrow().change())
                .isEqualTo(new StackChange.Removed(Removal.ROLLBACK, id));
    }

    @Test
    void aCascadeThroughLoadsOfTheStackIsOneEventPerRow() {
        JsonNode request = stackRows("");
        JsonNode first = load("$S", "{'errors': true}");
        load("$S", "{'errors': true}");

        post(first, "rollback", "{'cascade': true}").expect(200);

        assertThat(history("$S")).endsWith("B failed-again", "B rolled-back", "A returned", "B returned");

        load("$S", "{'errors': true}");
        post(request, "rollback", "{'cascade': true}").expect(200);

        assertThat(history("$S")).endsWith("A loaded", "B failed-again", "A rolled-back", "B rolled-back");
        assertThat(Stream.of(1, 2, 3))
                .noneMatch(record -> fateOf(request, record).isWaiting());
    }

    @Test
    void deletingEverythingAnnouncesAlsoCorrectionsThatWereLoaded() {
        stackRows("");
        load("$S", "{'errors': true}");

        JsonNode deleted =
                post("/stores/$S/deletions", "{'all': true}").expect(200).json();

        assertThat(figures(deleted.get("stack"))).isEqualTo("1 leaving, 1 corrected, 1 discarded");
        assertThat(history("$S"))
                .containsExactly(
                        "A corrected",
                        "C discarded",
                        "A loaded",
                        "B failed-again",
                        "A content-deleted",
                        "B content-deleted");
    }

    @Test
    void aSelectiveDeletionAnnouncesTheStackOfTheDeltaThatItRollsBack() {
        stackRows("");
        model(
                store("$T", "cube", "K", FIELDS),
                link("$S", "$T", "rules: {V: {formula: V / (V - 1)}}", "errors: {handling: stack}"));
        load("$T");
        correct("$T", 0, "2");

        JsonNode preview = post("/stores/$S/deletions", "{'where': {'K': ['D']}, 'dry-run': true}")
                .json();
        post("/stores/$S/deletions", "{'where': {'K': ['D']}, 'cascade': true}").expect(200);

        assertThat(figures(preview.get("stack"))).isEqualTo("1 leaving, 1 corrected");
        assertThat(history("$T")).containsExactly("D corrected", "D rolled-back");
        assertThat(get("/dtps/$S/errors")).hasSize(2);
    }

    @Test
    void aReplacingLoadWarnsOfTheCorrectionsThatItSetsAside() {
        stackRows("mode: full\nrepeat: replace");

        JsonNode second = load("$S");

        assertThat(second.get("messages").toString())
                .contains("2 rows leave the error stack. The corrections made to 1 row");
        assertThat(history("$S")).endsWith("A replaced", "B replaced");
        assertThat(figures(previewOf(second))).isEqualTo("3 leaving, 2 returning");
        post(second, "rollback", "{}").expect(200);
        assertThat(get("/dtps/$S/errors").findValuesAsString("V")).containsExactly("5", "y");
    }

    @Test
    void aPartitionReloadWarnsOfCorrectionsThatWereLoaded() {
        stackRows("");
        correct("$S", 1, "6");
        load("$S", "{'errors': true}");
        model(link("$IN", "$S", "rules: {V: {constant: 9}}", ""));

        JsonNode reload = load("$S", "{'partition': 'FIRST'}");

        assertThat(reload.get("messages").toString()).contains("corrected or discarded on the error stack");
        assertThat(history("$S")).contains("A corrected", "A loaded");
    }

    @Test
    void theHistoryOutlivesItsDtpAndNoRowReturnsToANamesake(@Autowired ChangeForecast forecast) {
        JsonNode request = stackRows("");
        assertThat(forecast.ofDeletion(new ObjectId(ObjectKind.DTP, Name.of(own("$S")))))
                .singleElement()
                .asString()
                .contains("2 rows, 1 of them corrected");
        JsonNode load = load("$S", "{'errors': true}");

        admin().delete(own("/model/dtp/$S")).expect(200);

        assertThat(history("$S")).startsWith("A corrected").endsWith("B dtp-deleted");
        assertThat(fateOf(request, 2).isWaiting()).isFalse();
        model(link("$IN", "$S"));
        assertThat(post(request, "rollback", "{}").expect(409).detail()).contains("request " + load.get("id"));
        assertThat(figures(previewOf(load))).isEqualTo("2 stranded");
        post(load, "rollback", "{}").expect(200);
        assertThat(get("/dtps/$S/errors")).isEmpty();
        admin().get(own("/dtps/$NONE/errors/history")).expect(404);
    }
}
