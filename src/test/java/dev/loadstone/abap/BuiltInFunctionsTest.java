package dev.loadstone.abap;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.model.definition.Model;
import dev.loadstone.model.yaml.ModelYaml;
import org.junit.jupiter.api.Test;

/** A library's function module beside the built-in one of that name. The expected results are model-labelled. */
class BuiltInFunctionsTest {
    private static final Model MODEL = Model.EMPTY.with(ModelYaml.read("""
            kind: library
            name: FISCAL
            code: |
              FUNCTION date_to_period_convert IMPORTING i_date TYPE d i_periv TYPE char2 EXPORTING e_buper TYPE numc3.
                e_buper = ( i_date+4(2) + 8 ) MOD 12 + 1.
              ENDFUNCTION.
              FORM string_length. ENDFORM.
            """));
    private static final String PERIOD = """
            CALL FUNCTION 'DATE_TO_PERIOD_CONVERT' EXPORTING i_date = '20240415' i_periv = 'K4' IMPORTING e_buper = period.
            WRITE period.
            """;
    private static final String FIRST_DAY = """
            CALL FUNCTION 'FIRST_DAY_IN_PERIOD_GET' EXPORTING i_gjahr = '2024' i_periv = 'K4' i_poper = '002'
              IMPORTING e_date = day.
            WRITE day.
            """;

    @Test
    void theLibrarysIsCalledEvenAfterABuiltInNeighbour() {
        assertThat(output(FIRST_DAY + PERIOD)).endsWith("001");
    }

    @Test
    void aBuiltInOneDoesNotRelyOnTheLibrarys() {
        assertThat(output(PERIOD + FIRST_DAY)).isEqualTo("001 20240201");
    }

    @Test
    void aFormOfTheSameNameHidesNoFunction() {
        assertThat(
                        output(
                                "CALL FUNCTION 'STRING_LENGTH' EXPORTING string = 'abc' IMPORTING length = period. WRITE period."))
                .isEqualTo("003");
    }

    private static String output(String code) {
        return AbapCompiler.runSnippet(
                        "DATA: period TYPE numc3, day TYPE d.\n" + code, MODEL, SnippetHost.withoutStores("tester"))
                .strip();
    }
}
