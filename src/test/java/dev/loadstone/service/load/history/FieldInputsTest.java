package dev.loadstone.service.load.history;

import static dev.loadstone.testing.WarehouseTest.source;
import static dev.loadstone.testing.WarehouseTest.store;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.yaml.ModelYaml;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FieldInputsTest {
    private static final String LOOP = "LOOP AT RESULT_PACKAGE ASSIGNING <result_fields>. %s ENDLOOP.";
    private static final Model MODEL = Model.EMPTY.with(
            ModelYaml.read(
                    String.join(
                            "\n---\n",
                            source("IN", "YEAR:numc(4) MAT:char(2) QTY:int"),
                            store("M", "master", "MAT", "MAT:char(2) YEAR:numc(4) V:int"),
                            store("T", "cube", "YEAR, MAT", "YEAR:numc(4) MAT:char(2) V:int"),
                            "{kind: library, name: L, code: 'FORM get USING y TYPE n CHANGING v TYPE i. v = 1. ENDFORM. FORM put CHANGING v TYPE i. v = 1. ENDFORM.'}")));

    private static FieldInputs inputsOfYear(Map<Name, Rule> rules, Map<RoutineKind, String> routines) {
        return FieldInputs.of(
                MODEL,
                new TransformationDefinition(
                        Name.of("T"), "", Name.of("IN"), Name.of("T"), Map.of(), rules, Map.of(), routines, Map.of()),
                Name.of("YEAR"));
    }

    private static boolean setsYear(String end) {
        return inputsOfYear(Map.of(), Map.of(RoutineKind.END, end)).routines();
    }

    @Test
    void aStartRoutineCountsIfItSetsWhatTheRuleReads() {
        String start = "LOOP AT SOURCE_PACKAGE ASSIGNING <source_fields>. <source_fields>-%s = 1. ENDLOOP.";

        assertThat(inputsOfYear(Map.of(), Map.of(RoutineKind.START, start.formatted("year")))
                        .routines())
                .isTrue();
        assertThat(inputsOfYear(Map.of(), Map.of(RoutineKind.START, start.formatted("qty")))
                        .routines())
                .isFalse();
    }

    @Test
    void aRuleThatReadsTheDateDependsOnTheClock() {
        Rule today = Rule.of(new Rule.Routine("RESULT = sy-datum(4)."));

        assertThat(inputsOfYear(Map.of(Name.of("YEAR"), today), Map.of()).clock())
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<result_fields>-v = <result_fields>-year * 2.",
                "CLEAR <result_fields>-v.",
                "PERFORM put CHANGING <result_fields>-v.",
                "SELECT SINGLE v FROM /bic/pm INTO <result_fields>-v WHERE mat = <result_fields>-mat AND year = <result_fields>-year.",
                "FIELD-SYMBOLS <v> TYPE i. ASSIGN <result_fields>-v TO <v>. <v> = 1.",
                "RESULT_FIELDS = <result_fields>. RESULT_FIELDS-v = 1. MODIFY RESULT_PACKAGE FROM RESULT_FIELDS."
            })
    void aColumnThatIsOnlyReadIsNotSet(String statements) {
        assertThat(setsYear(LOOP.formatted(statements))).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SORT RESULT_PACKAGE BY mat. DELETE ADJACENT DUPLICATES FROM RESULT_PACKAGE COMPARING mat. DELETE RESULT_PACKAGE WHERE v = 0.",
                "DATA kept LIKE RESULT_PACKAGE. LOOP AT RESULT_PACKAGE INTO RESULT_FIELDS. APPEND RESULT_FIELDS TO kept. ENDLOOP. RESULT_PACKAGE = kept.",
                "SELECT mat, v FROM /bic/pm FOR ALL ENTRIES IN @RESULT_PACKAGE WHERE mat = @RESULT_PACKAGE-mat INTO TABLE @DATA(found).",
                "IF RESULT_PACKAGE IS NOT INITIAL AND lines( RESULT_PACKAGE ) > 1. READ TABLE RESULT_PACKAGE INTO RESULT_FIELDS WITH KEY mat = 'A'. ENDIF."
            })
    void movingRowsSetsNothing(String end) {
        assertThat(setsYear(end)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<result_fields>-year+2(2) = '24'.",
                "CONCATENATE '20' '24' INTO <result_fields>-year.",
                "ASSIGN COMPONENT 'YEAR' OF STRUCTURE <result_fields> TO FIELD-SYMBOL(<any>). <any> = 1.",
                "DATA name TYPE string VALUE 'YEAR'. ASSIGN COMPONENT name OF STRUCTURE <result_fields> TO FIELD-SYMBOL(<any>). <any> = 1.",
                "SELECT SINGLE * FROM /bic/pm INTO CORRESPONDING FIELDS OF <result_fields>.",
                "SELECT year mat v FROM /bic/pm APPENDING TABLE RESULT_PACKAGE.",
                "DATA: BEGIN OF s, year TYPE n LENGTH 4, END OF s. MOVE-CORRESPONDING s TO <result_fields>.",
                "DATA(r) = REF #( <result_fields> ). r->year = 1.",
                "<result_fields> = VALUE #( year = 1 )."
            })
    void everyWayToAColumnCounts(String statements) {
        assertThat(setsYear(LOOP.formatted(statements))).isTrue();
    }
}
