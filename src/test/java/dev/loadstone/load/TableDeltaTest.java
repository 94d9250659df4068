package dev.loadstone.load;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.loadstone.catalog.ConnectionPasswords;
import dev.loadstone.model.Name;
import dev.loadstone.testing.WarehouseTest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

/** Requests that load a table with a delta field into a cube. */
class TableDeltaTest extends WarehouseTest {
    private static final String TABLE = "public.$items";

    @Autowired
    private ConnectionPasswords passwords;

    @BeforeEach
    void loadFifteenHundredRows() {
        sql(
                "CREATE TABLE %1$s (k int PRIMARY KEY, g int, v int, changed int); INSERT INTO %1$s SELECT x, 1, 1, x FROM generate_series(1, 1500) x");
        model(
                "{kind: connection, name: $ERP, url: '%s', user: %s}"
                        .formatted(database().bareUrl(), database().user()),
                "{kind: source, name: $IN, table: {connection: $ERP, name: %s, delta-field: CHANGED}, fields: {G: int, V: int, CHANGED: int}}"
                        .formatted(TABLE),
                store("$C", "cube", "G", "G:int V:int"),
                link("$IN", "$C"));
        passwords.set(Name.of(own("$ERP")), database().password());
        load("$C");
        load("$C");
    }

    private void sql(String text) {
        database().execute(own(text.formatted(TABLE)));
    }

    /** Leaves of the mark what release 0.1.0 stored. */
    private void forgetTheKeys() {
        database().execute(own("""
                UPDATE loadstone.delta_mark SET source_table = NULL, ledger = NULL
                WHERE step_id IN (SELECT id FROM loadstone.delta_step WHERE dtp = upper('$C'))"""));
    }

    private void assertRed(String cause) {
        JsonNode request = run("$C", "{}");
        assertThat(request.get("status").asText()).isEqualTo("red");
        assertThat(request.get("messages").toString()).contains(cause);
    }

    @Test
    void aChangedRowTurnsTheRequestRedAndStoresNothing() {
        sql("UPDATE %s SET v = 7, changed = 2000 WHERE k = 1");
        assertRed("a changed row (k = 1)");
        assertThat(rows("$C")).containsExactly("1,1500");
    }

    @Test
    void aMarkOfTheFirstReleaseGoesOnAndSaysWhatIsMissing() {
        forgetTheKeys();
        sql("INSERT INTO %s VALUES (0, 1, 10, 2000), (-1, 1, 100, 0)");

        assertThat(load("$C").get("messages").toString()).contains("1 more older rows", "delete its content");
        assertThat(rows("$C")).containsExactly("1,1510");
        assertThat(count(load("$C"), "read")).isZero();

        sql("UPDATE %s SET v = 7, changed = 2001 WHERE k = 1");
        assertRed("a changed row (k = 1)");
    }

    @Test
    void aRowThatChangedSinceAMarkOfTheFirstReleaseNamesTheReload() {
        forgetTheKeys();
        sql("UPDATE %s SET v = 7, changed = 2000 WHERE k = 1");
        assertRed("To reload");
        assertThat(rows("$C")).containsExactly("1,1500");
    }
}
