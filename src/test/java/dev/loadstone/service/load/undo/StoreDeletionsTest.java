package dev.loadstone.service.load.undo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.testing.WarehouseTest;
import org.junit.jupiter.api.Test;

class StoreDeletionsTest extends WarehouseTest {

    private void fill(String type) {
        model(
                source("$IN", "K:int V:int"),
                store("$S", type, "K", "K:int V:int"),
                link("$IN", "$S"),
                store("$CUBE", "cube", "K", "K:int V:int"),
                link("$S", "$CUBE"));
        stage("$IN", "K,V", "1,10", "2,20");
        load("$S");
        load("$CUBE");
    }

    @Test
    void aStandardStorePassesADeletionOnThroughItsChangeLog() {
        fill("standard");

        assertThat(post("/stores/$S/deletions", "{'where': {'K': [1]}}")
                        .expect(200)
                        .json()
                        .get("rows")
                        .asInt())
                .isEqualTo(1);
        load("$CUBE");

        assertThat(rows("$S")).containsExactly("2,20");
        assertThat(rows("$CUBE")).contains("2,20").doesNotContain("1,10");
    }

    @Test
    void otherStoresTakeBackWhatDeltasMadeOfTheRows() {
        fill("write-optimized");

        post("/stores/$S/deletions", "{'where': {'K': [{'to': 1}]}}").expect(409);
        post("/stores/$S/deletions", "{'where': {'K': [{'to': 1}]}, 'cascade': true}")
                .expect(200);
        load("$CUBE");

        assertThat(rows("$CUBE")).containsExactly("2,20");
    }

    @Test
    void afterDeletingEverythingTheFilesAreDueAgain() {
        fill("standard");
        assertThat(post("/stores/$S/deletions", "{'all': true, 'dry-run': true}")
                        .json()
                        .get("downstream"))
                .hasSize(1);
        assertThat(rows("$S")).hasSize(2);

        post("/stores/$S/deletions", "{'all': true, 'cascade': true}").expect(200);
        assertThat(rows("$CUBE")).isEmpty();
        load("$S");
        load("$CUBE");

        assertThat(rows("$CUBE")).containsExactly("1,10", "2,20");
    }

    @Test
    void anEmptyOrReversedRangeDeletesNothing() {
        fill("standard");

        post("/stores/$S/deletions", "{'where': {'K': [{'not': {'from': 9, 'to': 1}}]}}")
                .expect(422);
        post("/stores/$S/deletions", "{'where': {'K': [{'from': ''}]}}").expect(422);

        assertThat(rows("$S")).hasSize(2);
    }
}
