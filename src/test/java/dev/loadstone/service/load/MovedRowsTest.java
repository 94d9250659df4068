package dev.loadstone.service.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.ConnectionPasswords;
import dev.loadstone.testing.WarehouseTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;

/** A source row moves from the area N to the area S after it was loaded. */
class MovedRowsTest extends WarehouseTest {
    private static final String FIELDS = "AREA:char(1) K:int V:int";
    private static final String NORTH = "{'partition': 'N'}";
    private static final String SOUTH = "{'partition': 'S'}";
    private static final String MOVE = "UPDATE public.$t SET area = 'S', changed = 2 WHERE k = 1";

    @Autowired
    private ConnectionPasswords passwords;

    private static String target(String type) {
        return store("$T", type, "AREA, K", FIELDS, "partitions: {field: AREA, parts: {N: [N], S: [S]}}");
    }

    private static String tableSource(String settings, String key) {
        return "{kind: source, name: $IN, table: {connection: $ERP, name: public.$t%s}, key: [%s], fields: {AREA: char(1), K: int, V: int, CHANGED: int}}"
                .formatted(settings, key);
    }

    private void sql(String text) {
        database().execute(own(text));
    }

    private void table(String constraint) {
        sql("CREATE TABLE public.$t (k int " + constraint + ", area text, v int, changed int)");
        sql("INSERT INTO public.$t VALUES (1, 'N', 5, 1), (2, 'S', 7, 1)");
        model("{kind: connection, name: $ERP, url: '%s', user: %s}"
                .formatted(database().bareUrl(), database().user()));
        passwords.set(Name.of(own("$ERP")), database().password());
    }

    private void assertNoReload(String... words) {
        assertRed(run("$T", SOUTH), words);
        assertRed(run("$T", NORTH), words);
        assertThat(rows("$T")).containsExactly("N,1,5", "S,2,7");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cube     | ''                       | delta | add AREA to the key of $IN
            standard | ', delta-field: CHANGED' | full  | add AREA to the key of $IN
            standard | ', delta-field: CHANGED' | delta | Run its delta first
            cube     | ', delta-field: CHANGED' | delta | Run its delta first
            """)
    void aPartitionIsNotReloadedFromATableWhoseRowsMayHaveMoved(String type, String settings, String mode, String way) {
        table("PRIMARY KEY");
        model(tableSource(settings, ""), target(type), link("$IN", "$T", "", "mode: " + mode));
        load("$T");
        sql(MOVE);

        assertNoReload(way);
    }

    @Test
    void aRowCannotMoveIfItsKeyDecidesThePartition() {
        table("PRIMARY KEY");
        model(tableSource("", "AREA, K"), target("cube"), link("$IN", "$T"));
        load("$T");
        sql("UPDATE public.$t SET v = v + 1");

        load("$T", SOUTH);

        assertThat(rows("$T")).containsExactly("N,1,5", "S,2,8");
    }

    @Test
    void aFieldThatIsLookedUpCanMoveARowToo() {
        table("PRIMARY KEY");
        model(
                store("$M", "master", "V", FIELDS),
                source("$M_IN", FIELDS),
                link("$M_IN", "$M"),
                tableSource("", "K"),
                target("cube"),
                link("$IN", "$T", "lookups: {M: {store: $M, match: {V: V}}}\nrules: {AREA: {lookup: M.AREA}}", ""));
        stage("$M_IN", "AREA,K,V", "N,0,5", "S,0,7");
        load("$M");
        load("$T");
        sql("UPDATE public.$t SET v = 7");

        assertNoReload("add V to the key of $IN");
    }

    @ParameterizedTest
    @CsvSource({"master, cube, delta", "standard, cube, full", "standard, standard, delta"})
    void aPartitionIsReloadedFromAStoreUntilARowOfThatChanges(String source, String type, String mode) {
        model(
                source("$IN", FIELDS),
                store("$S", source, "K", FIELDS),
                link("$IN", "$S"),
                target(type),
                link("$S", "$T", "", "mode: " + mode));
        stage("$IN", "AREA,K,V", "N,1,5");
        load("$S");
        load("$T");
        stage("$IN", "AREA,K,V", "S,2,7");
        load("$S");
        load("$T", SOUTH);
        stage("$IN", "AREA,K,V", "S,1,5");
        load("$S");

        assertNoReload("a row of $S may have moved");

        post("/stores/$T/deletions", "{'all': true}").expect(200);
        load("$T");
        load("$T", SOUTH);
        assertThat(rows("$T")).containsExactly("S,1,5", "S,2,7");
    }

    @Test
    void aFullLoadsFileThatWasExchangedMayHaveMovedARow() {
        model(source("$IN", FIELDS), target("cube"), link("$IN", "$T", "", "mode: full"));
        stage("$IN", "AREA,K,V", "N,1,5");
        load("$T");
        admin().delete(own("/sources/$IN/files/") + get("/sources/$IN/files").at("/0/id"))
                .expect(204);
        stage("$IN", "AREA,K,V", "S,1,5");

        assertRed(run("$T", SOUTH), "a row of $IN may have moved");
    }

    private void twoDtps(String constraint, String settings, String key) {
        table(constraint);
        model(
                tableSource(settings, key),
                target("cube"),
                link("$IN", "$T", "", "filter: {AREA: [N]}"),
                "{kind: dtp, name: $B, transformation: $T, filter: {AREA: [S]}}");
        load("$T");
    }

    @ParameterizedTest
    @CsvSource({"PRIMARY KEY, ''", "NULL, K", "NULL, ''"})
    void aDeltaDoesNotAddARowThatAnotherDtpHasLoaded(String constraint, String key) {
        twoDtps(constraint, ", delta-field: CHANGED", key);
        load("$B");
        sql("INSERT INTO public.$t VALUES (3, 'N', 1, 2), (4, 'S', 2, 2)");
        load("$B");
        sql(MOVE);

        assertRed(run("$B", "{}"), "which $T loaded", "count twice");
        assertThat(rows("$T")).containsExactly("N,1,5", "S,2,7", "S,4,2");
    }

    @ParameterizedTest
    @CsvSource({"'', delta", "', delta-field: CHANGED', delta", "', delta-field: CHANGED', full"})
    void norDoesAFirstLoad(String settings, String mode) {
        twoDtps("PRIMARY KEY", settings, "");
        model("{kind: dtp, name: $B, transformation: $T, filter: {AREA: [S]}, mode: %s}".formatted(mode));
        sql(MOVE);

        assertRed(run("$B", "{}"), "$T loaded", "count twice");

        post("/stores/$T/deletions", "{'all': true}").expect(200);
        load("$T");
        load("$B");
        assertThat(rows("$T")).containsExactly("S,1,5", "S,2,7");
    }

    @Test
    void rowsCannotMoveBetweenFiltersOnTheirKey() {
        twoDtps("NULL", "", "AREA, K");
        sql("DELETE FROM public.$t WHERE k = 1");

        load("$B");

        assertThat(rows("$T")).containsExactly("N,1,5", "S,2,7");
    }
}
