package dev.loadstone.abap.migration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.migration.Assessment.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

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
    void ofAGeneratedProgramOnlyTheRoutinesCount() {
        assertThat(Assessor.assess("""
                CLASS lcl_transform DEFINITION.
                  PUBLIC SECTION.
                    METHODS execute IMPORTING i_r_inbound TYPE REF TO cl_rsbk_data.
                  PRIVATE SECTION.
                    TYPES: BEGIN OF _ty_G_1, plant TYPE /bi0/oiplant, END OF _ty_G_1.
                    METHODS: formula__3_1, compute_2_1.
                ENDCLASS.
                CLASS lcl_transform IMPLEMENTATION.
                  METHOD execute. p_r_request = i_r_inbound->request. CALL 'ALPHA' ID 'INPUT' FIELD a. ENDMETHOD.
                  METHOD formula__3_1. cl_rsar_function=>right( ). ENDMETHOD.
                  METHOD compute_2_1. RESULT = zcl_own=>f( ). ENDMETHOD.
                ENDCLASS.
                FORM get_runtime_ref CHANGING c_r_exe TYPE REF TO object. c_r_exe = NEW lcl_transform( ). ENDFORM."""))
                .satisfies(assessment -> assertThat(assessment.problems()).hasSize(1))
                .extracting(Assessment::needs)
                .isEqualTo(List.of(new Need(Need.Kind.CLASS, "ZCL_OWN")));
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

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            APPEND VALUE #( low = zcl_a=>f( ) ) TO l_t_range.                      ; CLASS ZCL_A
            APPEND VALUE #( a = zcl_a=>f( ) b = g_b ) TO RESULT_PACKAGE.           ; CLASS ZCL_A
            RESULT_PACKAGE = VALUE #( FOR s IN SOURCE_PACKAGE ( a = s-a b = g ) ). ; NAME G
            RESULT = COND #( WHEN SOURCE_FIELDS-a = 1 THEN zcl_a=>c ).             ; CLASS ZCL_A
            RESULT_FIELDS = CORRESPONDING #( g_row ).                              ; NAME G_ROW
            RESULT = zcl_a=>f( zcl_b=>c ) + zcl_c=>f( g ).                         ; CLASS ZCL_A,CLASS ZCL_B,CLASS ZCL_C,NAME G
            DATA a TYPE REF TO zif_a. CREATE OBJECT a TYPE zcl_b.                  ; CLASS ZCL_B,CLASS ZIF_A
            RESULT = CAST zif_a( NEW zcl_b( ) )->f( ).                             ; CLASS ZCL_B,CLASS ZIF_A
            CLASS c DEFINITION INHERITING FROM zcl_a. PUBLIC SECTION. INTERFACES zif_b. ENDCLASS. ; CLASS ZCL_A,CLASS ZIF_B
            cl_abap_tstmp=>td_add( ).                                              ; CLASS CL_ABAP_TSTMP=>TD_ADD
            SELECT SINGLE a~x FROM za AS a JOIN zb AS b ON a~k = b~k INTO RESULT.  ; TABLE ZA,TABLE ZB
            CALL FUNCTION 'Z_F' EXPORTING a = zcl_a=>c.                            ; FUNCTION Z_F,CLASS ZCL_A
            CALL FUNCTION 'STRING_LENGTH' EXPORTING further = 1.                   ; FUNCTION STRING_LENGTH
            CALL FUNCTION 'DATE_TO_PERIOD_CONVERT' EXPORTING i_date = sy-datum i_periv = 'V3'. ; FUNCTION DATE_TO_PERIOD_CONVERT
            DATA t TYPE tabname. SELECT SINGLE a FROM (t) INTO RESULT.             ; TABLE (T)
            SELECT SINGLE a FROM ('ZA') INTO RESULT.                               ; TABLE ZA
            DATA f TYPE string. CALL FUNCTION f.                                   ; FUNCTION (F)
            DATA r TYPE REF TO data. CREATE DATA r TYPE TABLE OF ('ZA').           ; TYPE ZA
            DATA(d) = cl_abap_typedescr=>describe_by_name( 'ZA' ).                 ; TYPE ZA
            DATA o TYPE REF TO object. CREATE OBJECT o TYPE ('ZCL_A').             ; CLASS ZCL_A
            DATA c TYPE string. CALL METHOD (c)=>f.                                ; CLASS (C)
            SELECT a FROM za WHERE b = @g_b INTO TABLE @g_t.                       ; TABLE ZA,NAME G_B,NAME G_T
            DATA o TYPE REF TO zcl_a. RESULT = o->f( ) + g.                        ; CLASS ZCL_A,NAME G
            SELECT SINGLE upper( a ), concat( a, b ) FROM za INTO @RESULT.         ; TABLE ZA
            METHOD m. IF iv_day IS SUPPLIED. ENDIF. ENDMETHOD.                     ; NAME IV_DAY
            INCLUDE <icon>.                                                        ; PROGRAM <ICON>
            add_range 'I' 'EQ' 1.                                                  ; MACRO ADD_RANGE
            CALL FUNCTION 'RSAU_READ_MASTER_DATA' EXPORTING i_iobjnm = '0PLANT' i_chavl = RESULT. ; TABLE 0PLANT
            """)
    void noNeedIsHidden(String code, String needs) {
        Assessment assessment = Assessor.assess(code);

        assertThat(assessment.verdict()).isEqualTo(Verdict.NEEDS_NAMES);
        assertThat(assessment.needs())
                .extracting(need -> need.kind() + " " + need.name())
                .containsExactly(needs.split(",", -1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "RESULT_PACKAGE = VALUE #( FOR s IN SOURCE_PACKAGE WHERE ( a = 1 ) LET t = s-b IN ( b = t ) ).",
                "RESULT = REDUCE #( INIT n = 0 FOR s IN SOURCE_PACKAGE NEXT n = n + abs( s-a ) ).",
                "RESULT_PACKAGE = CORRESPONDING #( SOURCE_PACKAGE MAPPING a = b EXCEPT c ).",
                "RESULT_PACKAGE = FILTER #( SOURCE_PACKAGE WHERE a = 1 ).",
                "RESULT = SWITCH #( SOURCE_FIELDS-a WHEN 1 THEN |{ SOURCE_FIELDS-b ALPHA = IN }| ELSE CONV #( 2 ) ).",
                "CALL FUNCTION 'SCP_REPLACE_STRANGE_CHARS' EXPORTING intext = RESULT in_cp = '0000' inter_cp = 0.",
                "CALL FUNCTION 'DATE_TO_PERIOD_CONVERT' EXPORTING i_date = sy-datum i_periv = 'K4'.",
                "TYPES own TYPE i. DATA r TYPE REF TO data. CREATE DATA: r TYPE ('OWN'), r TYPE ('CHAR10').",
                """
                CLASS zcl_im DEFINITION. PUBLIC SECTION. INTERFACES if_ex_rsu5_sapi_badi. ENDCLASS.
                CLASS zcl_im IMPLEMENTATION.
                  METHOD if_ex_rsu5_sapi_badi~data_transform. CLEAR c_t_data. ENDMETHOD.
                  METHOD if_ex_rsu5_sapi_badi~hier_transform. CLEAR c_t_hienode. ENDMETHOD.
                ENDCLASS.""",
                "REPORT. BREAK sy-uname.",
                "RESULT = VALUE #( SOURCE_PACKAGE[ a = 1 ]-b OPTIONAL ).",
                "LOOP AT i_t_data. CHECK i_updmode = 'F' AND i_t_select[] IS INITIAL. RAISE rsap_customer_exit_error. ENDLOOP.",
                "DATA: s TYPE rsdlogsys, u TYPE rsupdsimulh. SOURCE_SYSTEM = p_r_request->get_logsys( )."
            })
    void whatNeedsNoNameRuns(String code) {
        assertThat(Assessor.assess(code).problems()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '"', textBlock = """
            METHOD m BY DATABASE PROCEDURE FOR HDB LANGUAGE SQLSCRIPT. o = SELECT t.a FROM :intab t; ENDMETHOD. ¦ SQLScript
            outtab = SELECT t.a FROM :intab t;                         ¦ SQLScript
            SELECT * FROM zv( p = @sy-datum ) INTO TABLE @DATA(t).     ¦ A CDS view with parameters
            SELECT \\_plant-name FROM zv INTO TABLE @DATA(t).          ¦ A path of CDS associations
            SELECT * FROM zt USING CLIENT '100' INTO TABLE @DATA(t).   ¦ Naming a client
            RP-PROVIDE-FROM-LAST p0001 space sy-datum sy-datum.        ¦ RP-PROVIDE-FROM-LAST
            SET PF-STATUS 'A'.                                         ¦ SET PF-STATUS
            TABLES *mara.                                              ¦ second work area
            CONSTANTS c VALUE '1' TYPE n.                              ¦ put it first
            DATA(r) = NEW string_table( ( `a` ) ( `b` ) ).             ¦ NEW with rows
            RESULT_FIELDS = VALUE #( a = TEXT-001 ).                   ¦ text symbol
            CALL FUNCTION 'SCP_REPLACE_STRANGE_CHARS' EXPORTING intext = RESULT in_cp = '1100'. ¦ a value for IN_CP
            FIELD-SYMBOLS <t> TYPE ANY TABLE. <t> = VALUE #( ( ) ).    ¦ generic type
            RESULT = utclong_current( ).                               ¦ UTCLONG_CURRENT
            CALL FUNCTION 'RSDRI_INFOPROV_READ' EXPORTING i_infoprov = RESULT. ¦ a literal or a constant
            """)
    void validAbapThatCannotRunIsRefusedByName(String code, String named) {
        assertThat(Assessor.assess(code).problems()).singleElement().satisfies(problem -> {
            assertThat(problem.kind()).isEqualTo(CodeProblem.Kind.UNSUPPORTED);
            assertThat(problem.message()).contains(named);
        });
    }

    static List<String> rareStatements() throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/abap/syntax/rare.abap"));
    }

    @ParameterizedTest
    @MethodSource("rareStatements")
    void aRareStatementIsUnsupportedAndNotFaulty(String code) {
        assertThat(Assessor.assess(code).problems())
                .as(code)
                .extracting(CodeProblem::kind)
                .containsOnly(CodeProblem.Kind.UNSUPPORTED);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT SINGLE tstmp_current_utctimestamp( ) FROM za INTO @RESULT.",
                "DATA o TYPE REF TO zcl_a. RESULT = o->f( ) + utclong_current( )."
            })
    void anUnknownNameHidesNothingUnsupported(String code) {
        assertThat(Assessor.assess(code).verdict()).isEqualTo(Verdict.UNSUPPORTED);
    }

    @Test
    void aDefaultOfUnknownTypeIsNoFault() {
        assertThat(Assessor.assess("""
                CLASS c DEFINITION. PUBLIC SECTION.
                  CONSTANTS: BEGIN OF states, on TYPE zstate VALUE 'A', END OF states.
                  METHODS m IMPORTING state TYPE zstate DEFAULT states-on.
                ENDCLASS.
                CLASS c IMPLEMENTATION. METHOD m. ENDMETHOD. ENDCLASS.""").verdict()).isEqualTo(Verdict.NEEDS_NAMES);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "lv_a 5 = 1.",
                "SELECT * FROM.",
                "GET.",
                "DATA a TYPE.",
                "l_t_range-low = 1 +.",
                "RESULT = a\\b.",
                "DATA a TYPE i?.",
                "MESSAGE 'text'.",
                "CHECK RESULT.",
                "INSERT a b.",
                "LOOP AT."
            })
    void aMistakeIsStillAFault(String code) {
        assertThat(Assessor.assess(code).verdict()).isEqualTo(Verdict.FAULTY);
    }
}
