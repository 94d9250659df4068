package dev.loadstone.service.load;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Before images under logic that tests or sets the record mode. */
class CodedImagesTest extends ItemDeltas {
    private static final String TOTALS = "GRP:char(1) QTY:int";

    @ParameterizedTest
    @ValueSource(strings = {"""
            expert: |
              LOOP AT SOURCE_PACKAGE ASSIGNING <source_fields> WHERE recordmode <> 'D'.
                CLEAR RESULT_FIELDS.
                SELECT SINGLE grp FROM $m INTO RESULT_FIELDS-grp WHERE mat = <source_fields>-mat.
                RESULT_FIELDS-qty = <source_fields>-qty.
                APPEND RESULT_FIELDS TO RESULT_PACKAGE.
              ENDLOOP.""", """
            rules: {GRP: MAT}
            start: |
              DELETE SOURCE_PACKAGE WHERE recordmode = 'D'.
              LOOP AT SOURCE_PACKAGE ASSIGNING <source_fields> WHERE qty > 0.
                SELECT SINGLE grp FROM $m INTO <source_fields>-mat WHERE mat = <source_fields>-mat.
              ENDLOOP.
              LOOP AT SOURCE_PACKAGE ASSIGNING <source_fields> WHERE qty <= 0.
                <source_fields>-mat = '-'.
              ENDLOOP."""})
    void aCharacteristicThatIgnoresTheModeComesFromTheContribution(String logic) {
        groups("M1,A");
        target("cube", "GRP", TOTALS, logic, "");
        delta("A,1,M1,5,10,");
        groups("M1,B");

        delta("A,1,M1,7,10,");

        assertThat(sums("$T")).containsExactly("B,7");
    }

    @ParameterizedTest
    @ValueSource(strings = {"""
            global: DATA known TYPE TABLE OF $m.
            start: |
              DATA(where) = `mat = source_package-mat`.
              SELECT * FROM $m INTO TABLE known FOR ALL ENTRIES IN SOURCE_PACKAGE WHERE (where).
            rules: {N: {routine: "IF line_exists( known[ mat = source_fields-mat ] ). RESULT = 1. ENDIF."}}""", """
            rules:
              N:
                routine: |
                  DATA(where) = |mat = source_fields-{ to_upper( 'mat' ) }|.
                  SELECT COUNT(*) FROM $m INTO RESULT WHERE (where).""", """
            rules:
              N:
                routine: |
                  ASSIGN COMPONENT source_fields-item OF STRUCTURE source_fields TO FIELD-SYMBOL(<f>).
                  IF <f> IS NOT INITIAL. RESULT = 1. ENDIF.""", """
            rules:
              N:
                routine: |
                  DATA(mode) = source_fields-recordmode.
                  IF source_fields IS NOT INITIAL. RESULT = 1. ENDIF."""})
    void codeThatMeetsTheModeOnlyInWholeRowsCountsAChangedRowOnce(String logic) {
        groups("M1,A");
        target("cube", "DOC", "DOC:char(2) N:int", logic, "");
        delta("A,1,M1,5,10,");

        delta("A,1,M1,7,10,");

        assertThat(sums("$T")).containsExactly("A,1");
    }

    @Test
    void codeThatPairsImagesIsRefusedOnceItsLookupHasChanged() {
        groups("M1,A");
        target("cube", "GRP", TOTALS, GROUP_LOOKUP + """
                rules: {GRP: {lookup: M.GRP}}
                start: DELETE ADJACENT DUPLICATES FROM SOURCE_PACKAGE COMPARING doc item recordmode.""", "");
        delta("A,1,M1,5,10,");
        delta("A,1,M1,6,10,");
        assertThat(sums("$T")).containsExactly("A,6");
        groups("M1,B");
        items("A,1,M1,7,10,");

        assertThat(refusal("$T")).contains(own("$M, which is looked up, has changed"), "before-images: bw");
    }

    @Test
    void codeThatTakesOnlyNewImagesTakesNothingBack() {
        target("cube", "DOC", "DOC:char(2) QTY:int", "start: DELETE SOURCE_PACKAGE WHERE recordmode <> 'N'.", "");
        delta("Z,1,M1,1,10,");
        delta("A,1,M1,5,10,");

        delta("A,1,M1,7,10,");

        assertThat(rows("$T")).containsExactly("A,5");
    }

    @Test
    void anOverwrittenRowStillLeavesItsOldKey() {
        target("standard", "MAT", "MAT:char(2) QTY:int", "start: DELETE SOURCE_PACKAGE WHERE recordmode = 'D'.", "");
        delta("A,1,M1,5,10,", "B,1,M3,1,10,", "B,2,M3,2,10,");

        delta("A,1,M2,7,10,", "B,2,,0,0,D");

        assertThat(rows("$T")).containsExactly("M2,7", "M3,1");
    }

    @Test
    void aRowWhoseImageIsDroppedStaysUnderItsOldKey() {
        String logic = "start: DELETE SOURCE_PACKAGE WHERE recordmode = 'X'.";
        target("standard", "MAT", "MAT:char(2) QTY:int", logic, "");
        delta("A,1,M1,5,10,");

        delta("A,1,M2,7,10,");
        delta("A,1,M2,8,10,");
        assertThat(rows("$T")).containsExactly("M1,5", "M2,8");

        delta("A,1,,0,0,D");
        assertThat(rows("$T")).containsExactly("M1,5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"overwrite", "sum"})
    void aDeletionThatBecomesAFlagKeepsItsRowAndTheNumbersThatTheCodeSets(String aggregation) {
        target("standard", "DOC", "DOC:char(2) GONE:char(1) PRICE:int QTY:int", """
                rules: {GONE: {initial: true}, QTY: {field: QTY, aggregation: %s}}
                end: |
                  LOOP AT RESULT_PACKAGE ASSIGNING <result_fields> WHERE recordmode = 'R'.
                    CLEAR: <result_fields>-recordmode, <result_fields>-qty.
                    <result_fields>-gone = 'X'.
                    <result_fields>-price = <result_fields>-price * -1.
                  ENDLOOP.""".formatted(aggregation), "");
        delta("A,1,M1,5,10,");

        delta("A,1,,0,0,D");

        assertThat(rows("$T")).containsExactly(aggregation.equals("sum") ? "A,X,10,5" : "A,X,10,0");
    }

    @Test
    void aRowThatARuleTurnsIntoADeletionContributesNothing() {
        target("standard", "DOC", "DOC:char(2) QTY:int", """
                rules:
                  QTY: {field: QTY, aggregation: sum}
                  RECORDMODE: {formula: "IF(PRICE = 0, 'D', RECORDMODE)"}""", "");
        delta("A,1,M1,5,0,");

        delta("A,1,M1,7,10,");

        assertThat(rows("$T")).containsExactly("A,7");
    }

    @Test
    void theConstantModeAMakesSums() {
        target("standard", "DOC", "DOC:char(2) QTY:int", "rules: {RECORDMODE: {constant: A}}", "");
        delta("A,1,M1,5,10,", "A,2,M1,1,10,");

        delta("A,1,M1,7,10,");

        assertThat(rows("$T")).containsExactly("A,8");
    }
}
