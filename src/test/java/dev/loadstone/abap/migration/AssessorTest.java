package dev.loadstone.abap.migration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.abap.migration.Assessment.Verdict;
import org.junit.jupiter.api.Test;

class AssessorTest {

    @Test
    void aRoutineThatOnlyUsesItsPackageRunsAsItIs() {
        assertThat(Assessor.assess("""
                METHOD end_routine.
                  FIELD-SYMBOLS <RESULT_FIELDS> TYPE _ty_s_TG_1.
                  DATA: MONITOR_REC TYPE rstmonitor, copy TYPE _ty_t_TG_1.
                  ... "insert your code here
                  LOOP AT RESULT_PACKAGE ASSIGNING <result_fields> WHERE /bic/zflag = 'X'.
                    <result_fields>-calmonth = <result_fields>-calday(6).
                    APPEND <result_fields> TO copy.
                  ENDLOOP.
                ENDMETHOD.""").problems()).isEmpty();
    }

    @Test
    void theTemplateOfAWholeTransformationIsNoProblem() {
        assertThat(Assessor.assess("""
                PROGRAM trans_routine.
                CLASS lcl_transform DEFINITION.
                  PUBLIC SECTION.
                    DATA p_r_request TYPE REF TO if_rsbk_request_admintab_view READ-ONLY.
                    TYPES: BEGIN OF _ty_s_SC_1, plant TYPE /bi0/oiplant, END OF _ty_s_SC_1.
                    DATA shared TYPE i.
                    METHODS compute_ZA IMPORTING segid TYPE unknown_here.
                    METHODS invert_ZA IMPORTING set TYPE REF TO cl_rsmds_set.
                ENDCLASS.
                CLASS lcl_transform IMPLEMENTATION.
                  METHOD compute_ZA. DATA own TYPE i. RESULT = shared + own. ENDMETHOD.
                  METHOD compute_ZB. DATA own TYPE i. RESULT = SOURCE_FIELDS-plant. ENDMETHOD.
                  METHOD invert_ZA. set->clear( ). ENDMETHOD.
                ENDCLASS.""").problems()).isEmpty();
    }

    @Test
    void whatARoutineLacksIsListedByKind() {
        Assessment assessment = Assessor.assess("""
                DATA: rows TYPE TABLE OF zrates, plant TYPE /bi0/oiplant.
                SELECT * FROM zrates INTO TABLE rows.
                CALL FUNCTION 'Z_RATE' EXPORTING plant = plant.
                RESULT = zcl_rates=>latest( ).
                CLEAR g_buffer.""");
        assertThat(assessment.verdict()).isEqualTo(Verdict.NEEDS_NAMES);
        assertThat(assessment.needs())
                .extracting(need -> need.kind() + " " + need.name())
                .containsExactly(
                        "TABLE ZRATES", "TYPE /BI0/OIPLANT", "FUNCTION Z_RATE", "CLASS ZCL_RATES", "NAME G_BUFFER");
    }
}
