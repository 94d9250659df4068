package dev.loadstone.service.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.ConnectionPasswords;
import dev.loadstone.testing.WarehouseTest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import tools.jackson.databind.JsonNode;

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
        assertThat(request.get("status").asString()).isEqualTo("red");
        assertThat(request.get("messages").toString()).contains(cause);
    }

    @Test
    void undoingADeletionKeepsALaterDeltaButNotALoadOfTheWholeTable() {
        String deletion = "{'where': {'G': [1]}}";
        JsonNode first = post("/stores/$C/deletions", deletion).json();
        sql("INSERT INTO %s VALUES (2000, 1, 1, 2000)");
        load("$C");
        post("/stores/$C/deletions/" + first.get("id") + "/undo", "{}").expect(200);
        JsonNode second = post("/stores/$C/deletions", deletion).json();
        model("{kind: dtp, name: $ALL, transformation: $C, mode: full}");
        load("$ALL");

        post("/stores/$C/deletions/" + second.get("id") + "/undo", "{'cascade': true}")
                .expect(200);

        assertThat(rows("$C")).containsExactly("1,1501");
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

    private void reloadWithAFilter() {
        post("/stores/$C/deletions", "{'all': true}").expect(200);
        model(link("$IN", "$C", "", "filter: {G: [1]}"));
        load("$C");
    }

    private void tableSource(String name, String settings) {
        model("{kind: source, name: %s, table: {connection: $ERP, name: %s%s}, fields: {G: int, V: int, CHANGED: int}}"
                .formatted(name, TABLE, settings));
    }

    @Test
    void aDtpThatIsMadeAgainLoadsNothingTwiceEvenByWideningItsFilter() {
        reloadWithAFilter();
        admin().delete(own("/model/dtp/$C")).expect(200);
        model(link("$IN", "$C"));
        assertRed("repeat: replace");

        sql("INSERT INTO %s VALUES (0, 2, 7, 2000)");
        model(link("$IN", "$C", "", "filter: {G: [2]}"));
        load("$C");
        model(link("$IN", "$C"));
        assertRed("count twice");
        assertThat(rows("$C")).containsExactly("1,1500", "2,7");
    }

    @Test
    void aDeltaFieldThatComesBackDoesNotAddWhatWasLoadedWithoutIt() {
        sql("INSERT INTO %s VALUES (0, 1, 7, 2000)");
        tableSource("$IN", "");
        model(link("$IN", "$C", "", "repeat: replace"));
        load("$C");
        tableSource("$IN", ", delta-field: CHANGED");
        assertRed("mode: full");
        assertThat(rows("$C")).containsExactly("1,1507");
    }

    @Test
    void anotherSourceOfTheSameTableIsARepetition() {
        reloadWithAFilter();
        tableSource("$AGAIN", ", delta-field: CHANGED");
        model(
                "{kind: transformation, name: $B, source: $AGAIN, target: $C}",
                "{kind: dtp, name: $B, transformation: $B}");
        assertRed(run("$B", "{}"), "count twice");

        sql("INSERT INTO %s VALUES (0, 2, 7, 2000)");
        model("{kind: dtp, name: $B, transformation: $B, filter: {G: [2]}}");
        load("$B");
        load("$C");
        model(link("$IN", "$C"));
        assertRed("count twice");
        assertThat(rows("$C")).containsExactly("1,1500", "2,7");
    }

    @Test
    void anotherTableGoesOnOnlyIfItIsACopy() {
        sql("CREATE TABLE %1$s_copy (LIKE %1$s INCLUDING ALL); INSERT INTO %1$s_copy SELECT * FROM %1$s");
        sql("CREATE TABLE %1$s_new (LIKE %1$s INCLUDING ALL); INSERT INTO %1$s_new VALUES (1, 2, 7, 1)");
        tableSource("$IN", "_new, delta-field: CHANGED");
        assertRed("no copy");

        tableSource("$IN", "_copy, delta-field: CHANGED");
        assertThat(count(load("$C"), "read")).isZero();
    }

    @Test
    void aCounterThatStartsAgainLosesNoRow() {
        model(store("$S", "standard", "G", "G:int V:int"), link("$IN", "$S"));
        load("$S");
        load("$S");
        // Beside other tests' transactions, the marks need not have moved yet.
        database().execute(own("""
                UPDATE loadstone.delta_mark SET lowest_value = '501'
                WHERE step_id IN (SELECT id FROM loadstone.delta_step WHERE origin = upper('$IN'))"""));
        sql("TRUNCATE %1$s; INSERT INTO %1$s VALUES (1, 2, 7, 1)");

        assertRed("has fallen below 501");
        load("$S");
        assertThat(rows("$S")).containsExactly("1,1", "2,7");
    }
}
