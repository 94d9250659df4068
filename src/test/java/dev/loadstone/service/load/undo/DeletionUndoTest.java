package dev.loadstone.service.load.undo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.platform.security.Role;
import dev.loadstone.testing.WarehouseTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class DeletionUndoTest extends WarehouseTest {
    private static final String FIELDS = "K:int V:int";

    private void fill(String type, String dtp) {
        model(source("$IN", FIELDS), store("$S", type, "K", FIELDS), link("$IN", "$S", "", dtp));
        stage("$IN", "K,V", "1,10", "2,20");
        load("$S");
    }

    private String delete(String selection) {
        return "/stores/$S/deletions/"
                + post("/stores/$S/deletions", "{'where': {'K': " + selection + "}, 'cascade': true}")
                        .expect(200)
                        .json()
                        .get("id")
                + "/undo";
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "write-optimized", "cube"})
    void theRowsComeBackAndReachTheNextStore(String type) {
        fill(type, "");
        model(store("$T", "cube", "K", FIELDS), link("$S", "$T"));
        load("$T");
        String undo = delete("[{'to': 1}]");
        JsonNode downstream = load("$T");
        assertThat(values(get("/stores/$S/deletions").get(0))).contains(",K: up to '1',1,admin,", ",in-effect");

        assertThat(post(undo, "{'dry-run': true}").json().at("/cascade/0/request"))
                .isEqualTo(downstream.get("id"));
        post(undo, "{}").expect(409);
        post(undo, "{'cascade': true}").expect(200);
        load("$T");

        assertThat(rows("$S")).containsExactly("1,10", "2,20").isEqualTo(rows("$T"));
        assertThat(values(get("/stores/$S/deletions").get(0))).contains(",undone,admin,");
        assertThat(post(undo, "{}").expect(409).detail()).contains("admin has already undone");
    }

    @ParameterizedTest
    @ValueSource(strings = {"write-optimized", "cube"})
    void aLoadThatBroughtTheRowsAgainGoesWithTheDeletion(String type) {
        fill(type, "");
        String undo = delete("[1]");
        model("{kind: dtp, name: $AGAIN, transformation: $S, mode: full, filter: {K: [1]}}");
        JsonNode again = load("$AGAIN");
        stage("$IN", "K,V", "3,30");
        load("$S");

        assertThat(post(undo, "{'cascade': true}").expect(200).json().findValues("request"))
                .containsExactly(again.get("id"));

        assertThat(rows("$S")).containsExactly("1,10", "2,20", "3,30");
    }

    @Test
    void aLoadOfOtherRowsOfTheSameFileStays() {
        fill("cube", "filter: {K: [1]}");
        String undo = delete("[1]");
        model("{kind: dtp, name: $OTHER, transformation: $S, filter: {K: [2]}}");
        load("$OTHER");

        post(undo, "{}").expect(200);

        assertThat(rows("$S")).containsExactly("1,10", "2,20");
    }

    @Test
    void aDeletionIsFinalOnceTheStoreIsEmptiedAndBelongsToItsStore() {
        fill("master", "");
        post(delete("[1]"), "{}").expect(200);
        assertThat(rows("$S")).hasSize(2);
        String undo = delete("[2]");
        model(store("$T", "cube", "K", FIELDS));
        post(undo.replace("$S", "$T"), "{}").expect(404);
        api(Role.VIEWER).post(own(undo)).expect(403);

        post("/stores/$S/deletions", "{'all': true}").expect(200);

        assertThat(get("/stores/$S/deletions").findValuesAsString("state")).containsExactly("store-emptied", "undone");
        assertThat(post(undo, "{}").expect(409).detail()).contains("cannot be undone");
    }
}
