package dev.loadstone.service.load;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Before images and deletions whose earlier rows are not known: from a file, a write-optimized store or a cube. */
class ForeignImagesTest extends ItemDeltas {
    private static final String SUM = "rules: {QTY: {field: QTY, aggregation: sum}}";

    private void fromFile(String type, String key, String fields, String transformation, String dtp, String... rows) {
        model(store("$T", type, key, fields), link("$IN", "$T", transformation, dtp));
        stage("$IN", "DOC,ITEM,MAT,QTY,PRICE,RECORDMODE\n" + String.join("\n", rows));
    }

    private void change(String transformation, String dtp) {
        fromFile(
                "cube",
                "ITEM",
                "ITEM:int V:int",
                transformation,
                dtp,
                "A,1,M1,5,10,",
                "A,1,M1,-5,-10,X",
                "A,1,M1,7,10,");
    }

    @Test
    void passLinearLogic() {
        change("rules: {V: {formula: 2 * QTY - PRICE}}", "");

        load("$T");

        assertThat(rows("$T")).containsExactly("1,4");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rules: {V: {formula: QTY * PRICE}} | ''                         | rules.V
            rules: {V: {constant: 1}}          | ''                         | rules.V
            rules: {V: QTY}                    | filter: {QTY: [{from: 1}]} | filter tests QTY
            """)
    void areRefusedByAnyOther(String transformation, String dtp, String cause) {
        change(transformation, dtp);

        assertThat(refusal("$T")).contains(cause, "before-images: bw");
    }

    @Test
    void giveBwsResultIfTheModelerAcceptsIt() {
        change("rules: {V: {formula: QTY * PRICE}}", "before-images: bw");

        load("$T");

        assertThat(rows("$T")).containsExactly("1,170");
    }

    @Test
    void aCubeRefusesADeletion() {
        fromFile("cube", "DOC", "DOC:char(2) QTY:int", "", "", "A,1,M1,5,10,", "A,1,M1,5,10,D");

        assertThat(refusal("$T")).contains("RECORDMODE D", "standard store");
    }

    @Test
    void aReversalLeavesTheSumOfTheOtherItems() {
        fromFile(
                "standard",
                "DOC",
                "DOC:char(2) QTY:int",
                SUM,
                "",
                "A,1,,5,0,",
                "A,2,,7,0,",
                "B,1,,3,0,",
                "A,2,,-7,0,R",
                "B,1,,-3,0,R");

        load("$T");

        assertThat(rows("$T")).containsExactly("A,5");
    }

    @Test
    void theDeletionOfAnItemDoesNotRemoveItsDocumentsSum() {
        fromFile("standard", "DOC", "DOC:char(2) QTY:int", SUM, "", "A,1,,5,0,", "A,2,,7,0,", "A,2,,0,0,D");

        assertThat(refusal("$T")).contains("ITEM", "key");
    }

    @Test
    void aDeletionWithTheRowsValuesRemovesAKeyWhoseSumOnlyCountsItsVersions() {
        fromFile(
                "standard",
                "DOC",
                "DOC:char(2) QTY:int N:int",
                "rules: {N: {constant: 1, aggregation: sum}}",
                "",
                "A,1,,5,0,",
                "B,2,,7,0,",
                "B,3,,8,0,",
                "A,4,,5,0,D");

        load("$T");

        assertThat(rows("$T")).containsExactly("B,8,2");
    }

    @Test
    void masterDataKeepsItsAttributes() {
        fromFile("master", "DOC", "DOC:char(2) QTY:int", "", "", "A,1,,5,0,", "A,1,,-5,0,R", "B,1,,7,0,", "B,1,,0,0,D");

        load("$T");

        assertThat(rows("$T")).containsExactly("A,5", "B,7");
    }

    @Test
    void aNumberThatAWriteOptimizedStoreHoldsNegatedMakesNoKey() {
        target("write-optimized", "", ITEMS + " RECORDMODE:char(1)", "", "");
        model(store("$CUBE", "cube", "PRICE", "PRICE:int QTY:int"), link("$T", "$CUBE"));
        delta("A,1,M1,5,10,");
        delta("A,1,M1,7,10,");

        assertThat(refusal("$CUBE")).contains("PRICE", "not linear");
    }

    @Test
    void aPartOfACubesSumDoesNotOverwriteTheWhole() {
        target("cube", "DOC", "DOC:char(2) QTY:int", "", "");
        model(store("$END", "standard", "DOC", "DOC:char(2) QTY:int"), link("$T", "$END"));
        delta("A,1,M1,5,10,");
        load("$END");
        delta("A,2,M1,2,10,");

        assertThat(refusal("$END")).contains("in parts", "mode: full");

        model(link("$T", "$END", "", "mode: full"));
        load("$END");
        assertThat(rows("$END")).containsExactly("A,7");
    }
}
