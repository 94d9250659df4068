package dev.loadstone.service.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.testing.WarehouseTest;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import tools.jackson.databind.JsonNode;

/** A standard store $S of items, from which each test loads a target $T. */
abstract class ItemDeltas extends WarehouseTest {
    static final String ITEMS = "DOC:char(2) ITEM:int MAT:char(2) QTY:int PRICE:int";
    static final String GROUP_LOOKUP = "lookups: {M: {store: $M, match: {MAT: MAT}}}\n";

    @BeforeEach
    final void defineItems() {
        model(
                source("$IN", ITEMS + " RECORDMODE:char(1)"),
                store("$S", "standard", "DOC, ITEM", ITEMS),
                link("$IN", "$S"),
                source("$M_IN", "MAT:char(2) GRP:char(1)"),
                store("$M", "master", "MAT", "MAT:char(2) GRP:char(1)"),
                link("$M_IN", "$M"));
    }

    final void target(String type, String key, String fields, String transformation, String dtp) {
        model(store("$T", type, key, fields), link("$S", "$T", transformation, dtp));
    }

    /** Rows are DOC,ITEM,MAT,QTY,PRICE,RECORDMODE. */
    final void items(String... rows) {
        stage("$IN", "DOC,ITEM,MAT,QTY,PRICE,RECORDMODE\n" + String.join("\n", rows));
        load("$S");
    }

    final JsonNode delta(String... rows) {
        items(rows);
        return load("$T");
    }

    final void groups(String... rows) {
        stage("$M_IN", "MAT,GRP\n" + String.join("\n", rows));
        load("$M");
    }

    /** A cube's rows without those whose last number has summed to zero. */
    final List<String> sums(String cube) {
        return rows(cube).stream().filter(row -> !row.endsWith(",0")).toList();
    }

    /** Runs the DTP, which must turn red, and returns its messages. */
    final String refusal(String dtp) {
        JsonNode request = run(dtp, "{}");
        assertThat(request.get("status").asString()).isEqualTo("red");
        return request.get("messages").toString();
    }
}
