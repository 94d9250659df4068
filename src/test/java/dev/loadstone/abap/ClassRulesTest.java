package dev.loadstone.abap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.model.definition.Model;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.yaml.ModelYaml;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassRulesTest {
    private static final String CLASSES = """
            INTERFACE named. METHODS name. ENDINTERFACE.
            CLASS shape DEFINITION ABSTRACT.
              PUBLIC SECTION. DATA sides TYPE i READ-ONLY. METHODS: constructor, draw ABSTRACT, move FINAL.
              PROTECTED SECTION. METHODS scale. CLASS-DATA made TYPE i.
              PRIVATE SECTION. DATA secret TYPE i. TYPES hidden TYPE i.
            ENDCLASS.
            CLASS square DEFINITION INHERITING FROM shape FINAL. PUBLIC SECTION. METHODS draw REDEFINITION. ENDCLASS.
            CLASS shape IMPLEMENTATION.
              METHOD constructor. ENDMETHOD. METHOD move. ENDMETHOD. METHOD scale. ENDMETHOD.
            ENDCLASS.
            CLASS square IMPLEMENTATION. METHOD draw. ENDMETHOD. ENDCLASS.
            DATA: one TYPE REF TO shape, thing TYPE REF TO object, data TYPE REF TO data.
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            one = NEW #( ). | SHAPE is abstract
            one->scale( ). | SCALE is protected in SHAPE
            one->secret = 1. | SECRET is private in SHAPE
            shape=>made = 1. | MADE is protected in SHAPE
            DATA x TYPE shape=>hidden. | HIDDEN is private in SHAPE
            one->sides = 1. | READ-ONLY outside SHAPE
            WRITE shape=>sides. | instance attribute
            shape=>move( ). | instance method
            one->drawn( ). | Did you mean DRAW?
            thing->draw( ). | Cast it to its class
            data = one. | converts to type REF TO any
            ASSIGN one->* TO FIELD-SYMBOL(<x>). | a data reference
            RAISE EXCEPTION TYPE square. | no exception class
            DATA x TYPE REF TO cx_root. x = one. | converts to type REF TO CX_ROOT
            one = NEW square( 1 ). | parameter
            DATA x TYPE REF TO zcl_absent. x = NEW #( ). x->run( x->value ). | Unknown type ZCL_ABSENT
            CLASS x DEFINITION INHERITING FROM square. ENDCLASS. | No class can inherit from SQUARE
            CLASS x DEFINITION INHERITING FROM x. ENDCLASS. | inherits from itself
            CLASS x DEFINITION INHERITING FROM absent. PUBLIC SECTION. METHODS m REDEFINITION. ENDCLASS. NEW x( )->n( ). | Unknown class ABSENT
            CLASS x DEFINITION INHERITING FROM shape. PUBLIC SECTION. METHODS move REDEFINITION. ENDCLASS. | not FINAL
            CLASS x DEFINITION INHERITING FROM shape. ENDCLASS. NEW x( )->draw( ). | DRAW has no implementation
            CLASS x DEFINITION. PUBLIC SECTION. INTERFACES named. ENDCLASS. NEW x( )->named~name( ). | NAMED~NAME has no implementation
            CLASS x DEFINITION. PUBLIC SECTION. INTERFACES shape. ENDCLASS. | Expected an interface
            CLASS x DEFINITION CREATE PRIVATE. ENDCLASS. NEW x( ). | X is CREATE PRIVATE
            CLASS x DEFINITION. PUBLIC SECTION. EVENTS done. ENDCLASS. | no events
            CLASS x DEFINITION INHERITING FROM shape. PUBLIC SECTION. METHODS constructor. ENDCLASS. CLASS x IMPLEMENTATION. METHOD constructor. ENDMETHOD. ENDCLASS. | super->constructor
            CLASS x DEFINITION. PUBLIC SECTION. METHODS m. ENDCLASS. CLASS x IMPLEMENTATION. METHOD m. CLEAR me. ENDMETHOD. ENDCLASS. | ME cannot be changed
            CASE TYPE OF one. WHEN 1. ENDCASE. | go only with each other
            thing = me. | ME as a reference to the global part is not supported
            DATA x TYPE REF TO cx_sy_conversion_no_number. WRITE x->value. | VALUE of CX_SY_CONVERSION_NO_NUMBER is not supported
            DATA x TYPE REF TO cx_root. WRITE x->get_txt( ). | Did you mean GET_TEXT?
            CLASS x DEFINITION INHERITING FROM cx_no_check. ENDCLASS. NEW x( )->get_source_position( ). | GET_SOURCE_POSITION of X is not supported
            CLASS x DEFINITION. PUBLIC SECTION. DATA day TYPE d VALUE sy-datum. ENDCLASS. | set it in the constructor
            DATA all TYPE TABLE OF REF TO shape. SORT all BY table_line->sides. | A key that follows a reference
            INTERFACE x. CLASS-METHODS m. ENDINTERFACE. DATA y TYPE REF TO x. y->m( ). | static method through an interface
            CLASS x DEFINITION INHERITING FROM cx_no_check. PUBLIC SECTION. INTERFACES if_t100_message. ENDCLASS. RAISE EXCEPTION TYPE x MESSAGE e001(z) WITH 1. | IF_T100_DYN_MSG
            """)
    void aFaultIsReportedOnceAtItsLine(String code, String message) {
        assertThatThrownBy(() -> run(CLASSES + code, Model.EMPTY))
                .isInstanceOfSatisfying(
                        Refusal.class,
                        refusal -> assertThat(refusal.problems())
                                .singleElement()
                                .satisfies(problem -> assertThat(problem.line() + problem.message())
                                        .startsWith("13")
                                        .contains(message)));
    }

    @Test
    void aLibrarysClassMayNameItsSubclassInAnother() {
        Model model = Model.EMPTY.with(ModelYaml.read("""
                kind: library
                name: BASE
                code: |
                  CLASS zcl_base DEFINITION.
                    PUBLIC SECTION.
                      CLASS-DATA usual TYPE REF TO zcl_derived.
                      DATA word TYPE string VALUE `inherited`.
                      METHODS speak.
                  ENDCLASS.
                  CLASS zcl_base IMPLEMENTATION. METHOD speak. ENDMETHOD. ENDCLASS.
                ---
                kind: library
                name: DERIVED
                code: |
                  CLASS zcl_derived DEFINITION INHERITING FROM zcl_base.
                    PUBLIC SECTION.
                      METHODS speak REDEFINITION.
                  ENDCLASS.
                  CLASS zcl_derived IMPLEMENTATION. METHOD speak. WRITE word. ENDMETHOD. ENDCLASS.
                """));

        assertThat(run("zcl_base=>usual = NEW #( ). zcl_base=>usual->speak( ).", model))
                .contains("inherited");
        assertThat(run("CAST zcl_base( NEW zcl_derived( ) )->speak( ).", model)).contains("inherited");
    }

    private static String run(String code, Model model) {
        return AbapCompiler.runSnippet(code, model, SnippetHost.withoutStores("tester"));
    }
}
