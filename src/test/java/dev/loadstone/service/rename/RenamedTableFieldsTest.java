package dev.loadstone.service.rename;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.ConnectionPasswords;
import dev.loadstone.testing.WarehouseTest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

/** Two sources read one table into one cube, a region each. What keeps their rows apart goes by columns, not fields. */
class RenamedTableFieldsTest extends WarehouseTest {

    private static final String SOURCE = """
            kind: source
            name: %s
            table: {connection: $ERP, name: public.$moves, delta-field: STAMP}
            fields: {ID: int, REGION: char(1), QTY: int, STAMP: int}""";
    private static final String FLOW = """
            {kind: transformation, name: %1$s, source: %1$s, target: $CUBE}
            ---
            {kind: dtp, name: %1$s, transformation: %1$s, mode: %2$s, filter: %3$s}""";

    private final RenamingCalls calls = new RenamingCalls(this);

    @BeforeEach
    void makeTheTable(@Autowired ConnectionPasswords passwords) {
        sql("CREATE TABLE public.$moves (id int PRIMARY KEY, region text, qty int, stamp int)");
        sql("INSERT INTO public.$moves VALUES (1, 'N', 10, 1), (2, 'S', 20, 2)");
        model(
                "{kind: connection, name: $ERP, url: '%s', user: %s}"
                        .formatted(database().bareUrl(), database().user()),
                SOURCE.formatted("$NORTH"),
                SOURCE.formatted("$SOUTH"),
                store("$CUBE", "cube", "REGION", "REGION:char(1) QTY:int"));
        passwords.set(Name.of(own("$ERP")), database().password());
    }

    private void sql(String statement) {
        database().execute(own(statement));
    }

    private void splitByRegion(String mode) {
        model(FLOW.formatted("$NORTH", mode, "{REGION: [N]}"), FLOW.formatted("$SOUTH", mode, "{REGION: [S]}"));
    }

    @Test
    void filtersStillExcludeEachOther() {
        splitByRegion("delta");
        load("$NORTH");
        calls.rename("source/$NORTH.REGION", "AREA");

        load("$SOUTH");
        sql("INSERT INTO public.$moves VALUES (3, 'N', 1, 3), (4, 'S', 2, 4)");
        load("$NORTH");
        load("$SOUTH");

        assertThat(rows("$CUBE")).containsExactly("N,11", "S,22");
    }

    @Test
    void aRowThatMovesToTheOtherDeltaIsStillRefused() {
        splitByRegion("delta");
        load("$NORTH");
        load("$SOUTH");
        calls.rename("source/$NORTH.REGION", "AREA");
        sql("UPDATE public.$moves SET region = 'S', stamp = 3 WHERE id = 1");

        assertRed(run("$SOUTH", "{}"), "$NORTH");
        assertThat(rows("$CUBE")).containsExactly("N,10", "S,20");
    }

    @Test
    void aRowThatLeftAFullLoadIsStillRefused() {
        splitByRegion("full");
        load("$NORTH");
        calls.rename("source/$SOUTH.REGION", "AREA");
        sql("UPDATE public.$moves SET region = 'S' WHERE id = 1");

        assertRed(run("$SOUTH", "{}"), "no longer pass its filter");
    }

    @Test
    void equalNamesOfOtherColumnsKeepNoRowsApart() {
        model(FLOW.formatted("$NORTH", "full", "{QTY: [10]}"), FLOW.formatted("$SOUTH", "full", "{ID: [1]}"));
        load("$NORTH");
        calls.rename("source/$SOUTH.QTY", "AMOUNT");
        calls.rename("source/$SOUTH.ID", "QTY");

        assertRed(run("$SOUTH", "{}"), "would count twice");
    }

    @Test
    void aRenamedKeyFieldStillKeepsRowsFromMoving() {
        model(FLOW.formatted("$NORTH", "full", "{ID: [1]}"), FLOW.formatted("$SOUTH", "full", "{ID: [2]}"));
        load("$NORTH");
        calls.rename("source/$SOUTH.ID", "NR");
        sql("DELETE FROM public.$moves WHERE id = 1");

        load("$SOUTH");

        assertThat(rows("$CUBE")).containsExactly("N,10", "S,20");
    }

    @Test
    void aDeltaGoesOnWhenTheColumnGetsTheNewNameToo() {
        splitByRegion("delta");
        load("$NORTH");
        calls.rename("source/$NORTH.QTY", "AMOUNT");
        sql("ALTER TABLE public.$moves RENAME qty TO amount; INSERT INTO public.$moves VALUES (3, 'N', 1, 3)");
        model(SOURCE.formatted("$NORTH").replace("QTY", "AMOUNT"));

        load("$NORTH");

        assertThat(rows("$CUBE")).containsExactly("N,11");
    }

    @Test
    void twoFieldsCanReadOneColumn() {
        model(
                SOURCE.formatted("$NORTH").replace("QTY: int", "NR: int, QTY: int") + "\ncolumns: {NR: ID}",
                FLOW.formatted("$NORTH", "delta", "{NR: [2]}"));

        load("$NORTH");

        assertThat(rows("$CUBE")).containsExactly("S,20");
    }
}
