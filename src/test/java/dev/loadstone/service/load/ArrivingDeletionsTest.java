package dev.loadstone.service.load;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A row that is deleted from a standard store, or no longer meant for a target, leaves that target. */
class ArrivingDeletionsTest extends ItemDeltas {
    private static final String SUM = "rules: {QTY: {field: QTY, aggregation: sum}}";

    @Test
    void aDocumentGoesWithItsLastItemAndComesBackWithARollback() {
        target("standard", "DOC", "DOC:char(2) QTY:int", SUM, "");
        delta("A,1,M1,0,1,", "A,2,M1,7,1,");

        delta("A,2,,0,0,D");
        assertThat(rows("$T")).containsExactly("A,0");

        JsonNode last = delta("A,1,,0,0,D");
        assertThat(rows("$T")).isEmpty();

        post(last, "rollback", "{}").expect(200);
        assertThat(rows("$T")).containsExactly("A,0");
        load("$T");
        assertThat(rows("$T")).isEmpty();
    }

    @Test
    void whatIsOverwrittenOrExtremeComesFromTheItemsThatAreLeft() {
        target("standard", "DOC", "DOC:char(2) MAT:char(2) QTY:int TOP:int", """
                rules: {QTY: {field: QTY, aggregation: sum}, TOP: {field: PRICE, aggregation: max}}""", "");
        delta("A,1,M1,5,10,", "A,2,M2,7,30,", "A,3,M3,1,20,");

        delta("A,3,,0,0,D", "A,2,M2,8,5,");

        assertThat(rows("$T")).containsExactly("A,M2,13,10");
    }

    @Test
    void aHeaderThatOnlyOverwritesStaysWhileItHasItems() {
        target("standard", "DOC", "DOC:char(2) MAT:char(2)", "", "");
        delta("A,1,M1,5,10,", "A,2,M2,7,30,", "B,1,M1,1,1,");

        delta("A,2,,0,0,D", "B,1,,0,0,D");

        assertThat(rows("$T")).containsExactly("A,M1");
    }

    @Test
    void whatAnotherDtpWroteStays() {
        model(
                store("$T", "standard", "DOC", "DOC:char(2) QTY:int NOTE:char(4)"),
                link("$S", "$T", SUM + "\nend: DELETE RESULT_PACKAGE WHERE qty = 0.", ""),
                source("$NOTES", "DOC:char(2) NOTE:char(4)"),
                "{kind: transformation, name: $N, source: $NOTES, target: $T}",
                "{kind: dtp, name: $N, transformation: $N}");
        delta("A,1,M1,5,10,");
        stage("$NOTES", "DOC,NOTE", "A,rush");
        load("$N");

        delta("A,1,,0,0,D");

        assertThat(rows("$T")).containsExactly("A,0,rush");
    }

    @Test
    void aKeyWhoseSumAnotherDtpSharesKeepsItsOtherFields() {
        String fields = "DOC:char(2) MAT:char(2) QTY:float";
        model(
                store("$T", "standard", "DOC", fields),
                link("$S", "$T", SUM, ""),
                source("$MORE", fields),
                "{kind: transformation, name: $N, source: $MORE, target: $T, %s}".formatted(SUM.strip()),
                "{kind: dtp, name: $N, transformation: $N}");
        delta("A,1,M1,5,10,");
        stage("$MORE", "DOC,MAT,QTY", "A,M1,2.5");
        load("$N");

        delta("A,1,,0,0,D");

        assertThat(rows("$T")).containsExactly("A,M1,2.5");
    }

    @Test
    void aKeyStaysWhileAMemberWithoutAChangeLogHasARowForIt() {
        model(
                source("$OLD_IN", ITEMS),
                store("$OLD", "write-optimized", "", ITEMS),
                link("$OLD_IN", "$OLD"),
                "{kind: store, name: $U, type: union, of: [$OLD, $S]}",
                store("$T", "standard", "DOC", "DOC:char(2) MAT:char(2)"),
                link("$U", "$T"));
        stage("$OLD_IN", "DOC,ITEM,MAT,QTY,PRICE", "A,9,M9,1,1");
        load("$OLD");
        delta("A,1,M1,5,10,", "B,1,M1,5,10,");

        delta("A,1,,0,0,D", "B,1,,0,0,D");

        assertThat(rows("$T")).containsExactly("A,M9");
    }

    @Test
    void anItemWithoutQuantityIsReversedThroughAWriteOptimizedStore() {
        model(
                store("$W", "write-optimized", "", ITEMS + " RECORDMODE:char(1)"),
                link("$S", "$W"),
                store("$T", "standard", "DOC", "DOC:char(2) QTY:int"),
                link("$W", "$T", SUM, ""));
        items("A,1,M1,5,10,", "A,2,M1,0,10,");
        load("$W");
        items("A,2,,0,0,D");
        load("$W");

        load("$T");

        assertThat(rows("$T")).containsExactly("A,5");
    }

    @Test
    void aRowLeavesWhenItNoLongerPassesOrGetsAnotherKey() {
        target("standard", "DOC, ITEM, MAT", ITEMS, "start: DELETE SOURCE_PACKAGE WHERE qty = 0.", "");
        delta("A,1,M1,5,10,", "A,2,M1,7,10,");

        delta("A,1,M1,0,10,", "A,2,M2,7,10,");

        assertThat(rows("$T")).containsExactly("A,2,M2,7,10");
    }

    @Test
    void aRowThatMovesBetweenTheFiltersOfTwoDtpsStays() {
        target("standard", "DOC, ITEM", "DOC:char(2) ITEM:int QTY:int", "", "filter: {MAT: [M1]}");
        model("{kind: dtp, name: $OTHER, transformation: $T, filter: {MAT: [M2]}}");
        delta("A,1,M1,5,10,");
        items("A,1,M2,7,10,");

        load("$OTHER");
        load("$T");

        assertThat(rows("$T")).containsExactly("A,1,7");
    }

    @Test
    void throughAUnion() {
        model(
                store("$W", "write-optimized", "", ITEMS),
                "{kind: store, name: $U, type: union, of: [$S, $W]}",
                store("$T", "standard", "DOC, ITEM", ITEMS),
                link("$U", "$T"));
        delta("A,1,M1,5,10,", "A,2,M1,7,10,");

        delta("A,1,,0,0,D", "A,2,M1,8,10,");

        assertThat(rows("$T")).containsExactly("A,2,M1,8,10");
    }

    @Test
    void throughAWriteOptimizedStore() {
        target("write-optimized", "", ITEMS + " RECORDMODE:char(1)", "", "");
        model(store("$END", "standard", "DOC, ITEM", ITEMS), link("$T", "$END"));
        delta("A,1,M1,5,10,", "A,2,M1,7,10,");
        load("$END");

        delta("A,1,,0,0,D", "A,2,M1,8,10,");
        load("$END");

        assertThat(rows("$END")).containsExactly("A,2,M1,8,10");
    }

    @Test
    void aWriteOptimizedStoreThatCannotMarkItsImagesFeedsOnlySums() {
        target("write-optimized", "", ITEMS, "", "");
        model(
                store("$END", "standard", "DOC, ITEM", ITEMS),
                link("$T", "$END"),
                store("$CUBE", "cube", "ITEM", "ITEM:int QTY:int"),
                link("$T", "$CUBE"));
        delta("A,1,M1,5,10,", "A,2,M1,7,10,");
        load("$END");
        delta("A,1,,0,0,D");

        load("$CUBE");

        assertThat(sums("$CUBE")).containsExactly("2,7");
        assertThat(refusal("$END")).contains("no field RECORDMODE");
    }
}
