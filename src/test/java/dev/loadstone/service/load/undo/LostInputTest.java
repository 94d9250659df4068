package dev.loadstone.service.load.undo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.testing.WarehouseTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class LostInputTest extends WarehouseTest {
    private static final String FIELDS = "K:int V:int";

    /** Returns the request whose file is deleted. */
    private JsonNode loadTwoFilesAndDeleteTheFirst(String type) {
        model(source("$IN", FIELDS), store("$S", type, "K", FIELDS), link("$IN", "$S"));
        stage("$IN", "K,V", "1,5");
        JsonNode first = load("$S");
        stage("$IN", "K,V", "2,7");
        load("$S");
        admin().delete(own("/sources/$IN/files/") + get("/sources/$IN/files").at("/0/id"))
                .expect(204);
        return first;
    }

    @Test
    void aRollbackNeedsTheLossConfirmed() {
        JsonNode first = loadTwoFilesAndDeleteTheFirst("cube");

        assertThat(get("/requests/" + first.get("id") + "/rollback/lost-files").toString())
                .contains("rows.csv");
        assertThat(post(first, "rollback", "{'cascade': true}").expect(409).detail())
                .contains("rows.csv", "accept-loss");
        post(first, "rollback", "{'accept-loss': true}").expect(200);

        assertThat(rows("$S")).containsExactly("2,7");
    }

    @Test
    void nothingIsLostOnceTheSameRowsAreStagedAgain() {
        JsonNode first = loadTwoFilesAndDeleteTheFirst("standard");
        stage("$IN", "K,V", "1,5");

        post(first, "rollback", "{'cascade': true}").expect(200);
        load("$S");

        assertThat(rows("$S")).containsExactly("1,5", "2,7");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cube", "standard"})
    void aDeletionNeedsItOnlyForRowsOfThatFile(String type) {
        loadTwoFilesAndDeleteTheFirst(type);

        post("/stores/$S/deletions", "{'where': {'K': [2]}}").expect(200);
        post("/stores/$S/deletions", "{'where': {'K': [1]}}").expect(409);
        post("/stores/$S/deletions", "{'all': true}").expect(409);
        assertThat(post("/stores/$S/deletions", "{'all': true, 'dry-run': true}")
                        .json()
                        .get("lost-files"))
                .hasSize(1);
        post("/stores/$S/deletions", "{'all': true, 'accept-loss': true}").expect(200);

        assertThat(rows("$S")).isEmpty();
    }
}
