package dev.loadstone.service.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.abap.AbapCompiler;
import dev.loadstone.abap.SnippetHost;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.testing.WarehouseTest;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What BW gives to exits and routines: their parameters, the request, and the function modules that read stores. */
class BwInterfacesTest extends WarehouseTest {
    private static final String FIELDS = "K:int DAY:date T:char(200)";

    private void flow(String exit, String transformation, String dtp) {
        model(
                source("$IN", FIELDS) + "\nexit: |\n" + exit.indent(2),
                store("$S", "standard", "K", FIELDS),
                link("$IN", "$S", transformation, dtp));
        stage("$IN", "K,DAY,T", "1,2024-01-05,a", "2,2024-02-05,b");
    }

    private List<String> afterExit(String exit) {
        flow(exit, "", "");
        load("$S");
        return rows("$S");
    }

    private String writtenBy(String code) {
        flow("", "end: |\n" + ("DATA out TYPE string.\n" + code + """

                LOOP AT RESULT_PACKAGE ASSIGNING <result_fields>. <result_fields>-t = out. ENDLOOP.""").indent(2), "");
        load("$S");
        return rows("$S").getFirst().split(",", 3)[2];
    }

    @Test
    void theBranchesOfOtherSourcesNeedNothing() {
        assertThat(afterExit("""
                FUNCTION exit_saplrsap_001.
                  DATA: other TYPE mc02m_0itm, own TYPE $in.
                  CASE i_datasource.
                    WHEN '2LIS_02_ITM' OR '2LIS_02_SCL'.
                      DATA place TYPE i.
                      LOOP AT c_t_data INTO other WHERE ebeln > 1. SELECT SINGLE * FROM ekko INTO @DATA(head). ENDLOOP.
                    WHEN '0$IN'.
                      LOOP AT c_t_data INTO own.
                        place = sy-tabix. own-t = place. CONDENSE own-t.
                        MODIFY c_t_data FROM own INDEX place.
                      ENDLOOP.
                      CLEAR c_t_data.
                    WHEN OTHERS. PERFORM missing.
                  ENDCASE.
                  IF i_datasource = 'A' AND sy-subrc = 0 OR NOT i_datasource <> 'B'. c_t_data-none = 1. ENDIF.
                ENDFUNCTION.""")).containsExactly("1,2024-01-05,1", "2,2024-02-05,2");
    }

    @Test
    void aMistypedFieldInTheSourcesOwnBranchIsFound() {
        String exit = "CASE i_datasource. WHEN '$IN'. DELETE c_t_data WHERE kk = 1. ENDCASE.";

        assertThat(admin().putModel(own(source("$IN", FIELDS) + "\nexit: " + exit))
                        .expect(422)
                        .json()
                        .at("/problems/0/message")
                        .asString())
                .contains("KK");
    }

    @Test
    void thePackageIsGenericWhereOnlyTheRunTellsTheBranch() {
        assertThat(afterExit("""
                DATA: BEGIN OF other, amount TYPE f, END OF other.
                IF i_datasource CP '2LIS*'.
                  LOOP AT c_t_data INTO other. ENDLOOP.
                  DELETE c_t_data WHERE ebeln = 1.
                ELSE.
                  DELETE c_t_data WHERE k = 2.
                  LOOP AT c_t_data. c_t_data-t = 'x'. MODIFY c_t_data. ENDLOOP.
                ENDIF.""")).containsExactly("1,2024-01-05,x");
    }

    @Test
    void anExtractStructureNeedsNoRecordNumber() {
        assertThat(afterExit("""
                DATA: BEGIN OF line, k TYPE i, day TYPE d, t TYPE c LENGTH 200, END OF line.
                LOOP AT i_t_data INTO line. line-t = 'y'. MODIFY i_t_data FROM line. ENDLOOP.
                CLEAR i_t_data.""")).containsExactly("1,2024-01-05,y", "2,2024-02-05,y");
    }

    @Test
    void anExtractStructureTypesFieldSymbolsAndCopies() {
        assertThat(afterExit("""
                TYPES: BEGIN OF line, k TYPE i, day TYPE d, t TYPE c LENGTH 200, END OF line.
                DATA copy TYPE STANDARD TABLE OF line.
                FIELD-SYMBOLS <line> TYPE line.
                LOOP AT c_t_data ASSIGNING <line>. <line>-t = <line>-t && 'y'. ENDLOOP.
                copy[] = c_t_data[].
                LOOP AT copy ASSIGNING <line>. <line>-t = <line>-t && 'z'. ENDLOOP.
                c_t_data[] = copy[].""")).containsExactly("1,2024-01-05,ayz", "2,2024-02-05,byz");
    }

    @Test
    void aRowThatPassesThroughTheExtractStructureStillReachesTheErrorStack() {
        flow("""
                DATA: BEGIN OF line, k TYPE i, day TYPE d, t TYPE c LENGTH 200, END OF line.
                SORT c_t_data BY k DESCENDING.
                LOOP AT c_t_data INTO line. line-t = 'y'. MODIFY c_t_data FROM line. ENDLOOP.""", "rules: {K: {formula: 2 / (K - 1)}}", "errors: {handling: stack}");
        load("$S");

        assertThat(rows("$S")).containsExactly("2,2024-02-05,y");
        assertThat(get("/dtps/$S/errors").findValues("row"))
                .singleElement()
                .asString()
                .contains("2024-01-05");
    }

    @Test
    void equalRowsAreDuplicatesInAnExit() {
        model(
                source("$IN", FIELDS) + "\nexit: DELETE ADJACENT DUPLICATES FROM c_t_data COMPARING ALL FIELDS.",
                store("$S", "cube", "DAY, T", FIELDS),
                link("$IN", "$S", "", ""));
        stage("$IN", "K,DAY,T", "5,2024-01-05,a", "5,2024-01-05,a");

        assertThat(count(load("$S"), "filtered")).isEqualTo(1);
    }

    @Test
    void aWholeBadiClassIsCalledAndChoosesItsMethodByName() {
        assertThat(afterExit("""
                CLASS zcl_im_exits DEFINITION PUBLIC FINAL CREATE PUBLIC.
                  PUBLIC SECTION.
                    INTERFACES if_ex_rsu5_sapi_badi.
                    TYPES: BEGIN OF line, k TYPE i, day TYPE d, t TYPE c LENGTH 200, END OF line.
                    METHODS $in IMPORTING VALUE(i_updmode) TYPE sbiwa_s_interface-updmode CHANGING c_t_data TYPE ANY TABLE.
                ENDCLASS.
                CLASS zcl_im_exits IMPLEMENTATION.
                  METHOD if_ex_rsu5_sapi_badi~data_transform.
                    IF i_datasource = 'OTHER'. PERFORM missing. ENDIF.
                    CALL METHOD (i_datasource) EXPORTING i_updmode = i_updmode CHANGING c_t_data = c_t_data.
                  ENDMETHOD.
                  METHOD if_ex_rsu5_sapi_badi~hier_transform. CLEAR c_t_hienode. ENDMETHOD.
                  METHOD $in.
                    FIELD-SYMBOLS <line> TYPE line.
                    LOOP AT c_t_data ASSIGNING <line>. <line>-t = to_upper( <line>-t ). ENDLOOP.
                  ENDMETHOD.
                ENDCLASS.""")).containsExactly("1,2024-01-05,A", "2,2024-02-05,B");
    }

    @Test
    void anExitWithoutHeaderLinesMeansTheRowsAndKeepsItsOwnNames() {
        assertThat(afterExit("DATA: i_updmode TYPE i, i_t_data TYPE i. i_updmode = 1. CLEAR c_t_data."))
                .isEmpty();
    }

    @Test
    void anExitSeesTheRequestAndCanReport() {
        flow("""
                DATA text TYPE string.
                LOOP AT i_t_select. text = |{ text }{ i_t_select-fieldnm } { i_t_select-option } { i_t_select-low } |. ENDLOOP.
                LOOP AT i_t_fields. text = |{ text }{ i_t_fields-fieldnm }/|. ENDLOOP.
                LOOP AT c_t_data. c_t_data-t = text && i_updmode. MODIFY c_t_data. ENDLOOP.
                c_t_messages-msgty = 'W'. c_t_messages-msgv1 = 'Seen'. APPEND c_t_messages.""", "", "filter: {K: [1]}");

        assertThat(load("$S").get("messages").toString()).contains("Seen");
        assertThat(rows("$S")).singleElement().asString().matches("1,2024-01-05,K EQ 1 K/DAY/T/[DF]");
    }

    @Test
    void anExitEndsTheRequestWithItsException() {
        flow("MESSAGE 'No plant' TYPE 'E' RAISING rsap_customer_exit_error.", "", "");

        assertRed(run("$S", "{}"), "No plant");
    }

    @Test
    void theRequestGivesItsFilterAlsoAsAnObjectAndInSimulations() {
        model("""
                kind: library
                name: $LIB
                code: |
                  FORM $ranges USING request TYPE REF TO if_rsbk_request_admintab_view CHANGING text TYPE c.
                    DATA ranges TYPE rsbk_th_range.
                    ranges = request->get_th_range( ).
                    CLEAR text.
                    LOOP AT ranges INTO DATA(r) WHERE fieldnm = '/BIC/K' OR fieldnm = 'DAY'.
                      text = |{ text }[{ r-fieldnm } { r-posit } { r-sign }{ r-option } { r-low }{ r-high }]|.
                    ENDLOOP.
                  ENDFORM.""");
        flow("", "rules: {T: {routine: PERFORM $ranges USING p_r_request CHANGING RESULT.}}", """
                filter:
                  DAY: [{from: 2024-01-01, to: 2024-01-31}, {not: 2024-01-06}]
                  K: {routine: "APPEND VALUE #( sign = 'I' option = 'GE' low = 1 ) TO l_t_range."}""");
        String expected = "[/BIC/K 1 IGE 1][DAY 1 IBT 2024010120240131][DAY 2 EEQ 20240106]";

        assertThat(post("/dtps/$S/simulations", "{}").expect(200).json().toString())
                .contains(expected);
        load("$S");
        assertThat(rows("$S")).containsExactly("1,2024-01-05," + expected);
    }

    @Test
    void masterDataIsReadByKeyAndDate() {
        String fields = "ID:char(4) CITY:char(9) BOSS:char(9)";
        model(
                source("$MIN", fields + " DATEFROM:date DATETO:date"),
                store("$M", "master", "ID", fields) + "\ntime-dependent: [BOSS]",
                link("$MIN", "$M", "", ""));
        stage(
                "$MIN",
                "ID,CITY,BOSS,DATEFROM,DATETO",
                "A,Bonn,Ann,2020-01-01,2020-12-31",
                "A,Bonn,Bob,2021-01-01,9999-12-31");
        load("$M");

        assertThat(writtenBy("""
                DATA: value TYPE string, all TYPE /bic/p$m.
                DEFINE read.
                  CALL FUNCTION 'RSAU_READ_MASTER_DATA' EXPORTING i_iobjnm = '0$M' i_chavl = &1 i_attrnm = &2 i_date = &3
                    IMPORTING e_attrval = value e_structure = all EXCEPTIONS no_such_attribute = 2 chavl_not_found = 4.
                  out = |{ out }{ sy-subrc }{ value }{ all-city };|.
                END-OF-DEFINITION.
                read: 'A' '0BOSS' '20200601', 'A' 'BOSS' '00000000', 'B' 'BOSS' sy-datum, 'A' 'NONE' sy-datum.""")).isEqualTo("0AnnBonn;0BobBonn;4;2;");
    }

    private String readingCube(String further) {
        String fields = "PLANT:char(4) CALDAY:date YEAR:int QTY:dec(9,2)";
        model(source("$CIN", fields), store("$C", "cube", "PLANT, CALDAY, YEAR", fields), link("$CIN", "$C", "", ""));
        stage(
                "$CIN",
                "PLANT,CALDAY,YEAR,QTY",
                "B,2024-01-01,10,1.50",
                "B,2024-01-02,10,2.25",
                "A,2024-01-02,10,4",
                "B,2024-01-02,9,8",
                "C,2024-01-02,9,16",
                "A,2023-01-02,9,32");
        load("$C");
        return """
                TYPES: BEGIN OF line, plant TYPE c LENGTH 4, y TYPE i, total TYPE p DECIMALS 2, most TYPE p DECIMALS 2,
                       END OF line.
                DATA: lines TYPE TABLE OF line, ended TYPE rs_bool, first TYPE rs_bool VALUE 'X'.
                DATA(fields) = VALUE rsdri_th_sfc( ( chanm = '0PLANT' orderby = 2 ) ( chanm = 'YEAR' chaalias = 'Y' orderby = 1 ) ).
                DATA(figures) = VALUE rsdri_th_sfk( kyfnm = '0QTY' ( kyfalias = 'TOTAL' aggr = 'SUM' ) ( kyfalias = 'MOST' aggr = 'MAX' ) ).
                DATA(ranges) = VALUE rsdri_t_range( ( chanm = '0CALDAY' sign = 'I' compop = 'BT' low = '20240101' high = '20241231' )
                  ( chanm = '0PLANT' sign = 'E' compop = 'EQ' low = 'C' ) ( chanm = 'YEAR' sign = 'I' compop = 'GE' low = '9' ) %s ).
                WHILE ended = rs_c_false.
                  CALL FUNCTION 'RSDRI_INFOPROV_READ'
                    EXPORTING i_infoprov = '$C' i_th_sfc = fields i_th_sfk = figures i_t_range = ranges i_packagesize = 2
                              i_authority_check = rsdrc_c_authchk-none
                    IMPORTING e_t_data = lines e_end_of_data = ended CHANGING c_first_call = first EXCEPTIONS OTHERS = 1.
                  LOOP AT lines INTO DATA(l). out = |{ out }{ l-y } { l-plant } { l-total } { l-most };|. ENDLOOP.
                ENDWHILE.""".formatted(further);
    }

    @Test
    void aProviderIsFilteredAddedUpAndOrdered() {
        assertThat(writtenBy(readingCube(""))).isEqualTo("9 B 8.00 8.00;10 A 4.00 4.00;10 B 3.75 2.25;");
    }

    @Test
    void aRangeOnAFieldThatTheProviderLacksIsNotIgnored() {
        String code = readingCube("( chanm = '0PLANT__0COUNTRY' sign = 'I' compop = 'EQ' low = 'DE' )");
        flow("", "end: |\n" + ("DATA out TYPE string.\n" + code).indent(2), "");

        assertRed(run("$S", "{}"), "has no field PLANT__0COUNTRY");
    }

    @Test
    void aLibrarySaysWhichCharactersItsSystemPermits() {
        Model model = Model.EMPTY.with(ModelYaml.read("""
                kind: library
                name: RSKC
                code: |
                  CONSTANTS: rskc_extra_characters TYPE string VALUE `ALL_CAPITAL`, rskc_lower_case TYPE string VALUE `ZA ZB`."""));

        assertThat(AbapCompiler.runSnippet("""
                DEFINE test.
                  CALL FUNCTION 'RSKC_CHAVL_OF_IOBJ_CHECK' EXPORTING i_chavl = &1 i_iobjnm = &2 EXCEPTIONS OTHERS = 1.
                  WRITE |{ sy-subrc }|.
                END-OF-DEFINITION.
                test: 'Ä#' 'Z', 'a' 'Z', 'a' 'ZB', '#' 'ZB'.""", model, SnippetHost.withoutStores("test"))
                        .strip())
                .isEqualTo("0 1 0 1");
    }
}
