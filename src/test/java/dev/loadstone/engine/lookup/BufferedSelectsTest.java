package dev.loadstone.engine.lookup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.model.definition.DtpDefinition.Buffering;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How many queries routines need, on stores that are too large to be read whole. */
class BufferedSelectsTest {
    private static final String ITEMS = """
            CLASS keys DEFINITION.
              PUBLIC SECTION.
                CLASS-METHODS after IMPORTING doc TYPE n RETURNING VALUE(next) TYPE i.
                CLASS-METHODS rate IMPORTING doc TYPE n RETURNING VALUE(rate) TYPE i.
            ENDCLASS.
            CLASS keys IMPLEMENTATION.
              METHOD after. next = doc + 1. ENDMETHOD.
              METHOD rate. SELECT MAX( rate ) FROM cond INTO rate WHERE doc = doc. ENDMETHOD.
            ENDCLASS.
            INTERFACE rates.
              METHODS of IMPORTING number TYPE n RETURNING VALUE(rate) TYPE i.
            ENDINTERFACE.
            CLASS reader DEFINITION.
              PUBLIC SECTION.
                INTERFACES rates.
                DATA calls TYPE i.
                CLASS-METHODS shared RETURNING VALUE(result) TYPE REF TO reader.
              PRIVATE SECTION.
                TYPES: BEGIN OF entry, doc TYPE n LENGTH 6, rate TYPE i, END OF entry.
                CLASS-DATA only TYPE REF TO reader.
                DATA: kind TYPE c LENGTH 3 VALUE 'GR1', known TYPE HASHED TABLE OF entry WITH UNIQUE KEY doc.
            ENDCLASS.
            CLASS reader IMPLEMENTATION.
              METHOD shared. IF only IS NOT BOUND. only = NEW #( ). ENDIF. result = only. ENDMETHOD.
              METHOD rates~of.
                calls = calls + 1.
                READ TABLE known INTO DATA(found) WITH TABLE KEY doc = number.
                IF sy-subrc <> 0.
                  SELECT SINGLE doc rate FROM cond INTO found WHERE doc = number AND grp = kind.
                  INSERT found INTO TABLE known.
                ENDIF.
                rate = found-rate + calls.
              ENDMETHOD.
            ENDCLASS.
            DATA(helper) = CAST rates( NEW reader( ) ).
            TYPES: BEGIN OF ty, doc TYPE n LENGTH 6, text TYPE c LENGTH 10, day TYPE d, rate TYPE p LENGTH 9 DECIMALS 2, END OF ty.
            DATA: items TYPE STANDARD TABLE OF ty, item TYPE ty, key TYPE n LENGTH 6, rate TYPE ty-rate, text TYPE c LENGTH 6.
            FIELD-SYMBOLS: <item> TYPE ty, <any> TYPE any.
            DO 40 TIMES. APPEND VALUE #( doc = sy-index * 7 text = |D{ sy-index }| day = '20240115' ) TO items. ENDDO.
            LOOP AT items ASSIGNING <item>.
            %s
              WRITE |{ sy-subrc }:{ rate }|.
            ENDLOOP.
            FORM rate_of USING doc TYPE any CHANGING result TYPE p.
              CHECK doc IS NOT INITIAL.
              SELECT SINGLE rate FROM cond INTO result WHERE doc = doc AND grp = 'GR1'.
            ENDFORM.""";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT SINGLE rate FROM cond INTO rate WHERE doc = <item>-doc AND grp = 'GR1'.",
                "key = <item>-doc + 3. key+0(1) = '0'. SELECT SINGLE rate FROM cond INTO rate WHERE doc = key.",
                "text = <item>-text. SHIFT text. CONCATENATE text '1' INTO text. SELECT SINGLE rate FROM cond INTO rate WHERE doc = text.",
                "CALL FUNCTION 'CONVERSION_EXIT_ALPHA_INPUT' EXPORTING input = <item>-text+1 IMPORTING output = text."
                        + " SELECT SINGLE rate FROM cond INTO rate WHERE doc = text.",
                "<item>-doc = <item>-doc + 1. SELECT SINGLE rate FROM cond INTO rate WHERE doc = <item>-doc.",
                "key = key + 2. SELECT SINGLE rate FROM cond INTO rate WHERE doc = key.",
                "ASSIGN COMPONENT 'DOC' OF STRUCTURE <item> TO <any>. SELECT SINGLE rate FROM cond INTO rate WHERE doc = <any>.",
                "READ TABLE items INTO item WITH KEY doc = <item>-doc + 7. IF sy-subrc = 0. key = item-doc. ELSE. key = 1. ENDIF."
                        + " SELECT SINGLE rate FROM cond INTO rate WHERE doc = key.",
                "DATA(row) = REF #( <item> ). SELECT SINGLE rate FROM cond INTO rate WHERE doc = row->doc.",
                "PERFORM rate_of USING <item>-doc CHANGING rate.",
                "rate = keys=>rate( <item>-doc ) + 1.",
                "rate = helper->of( <item>-doc ).",
                "rate = reader=>shared( )->rates~of( <item>-doc ).",
                "rate = NEW reader( )->rates~of( <item>-doc ).",
                "key = keys=>after( CONV numc10( key + 0 * keys=>after( <item>-doc ) ) ). rate = keys=>rate( key ).",
                "key = keys=>after( <item>-doc ). SELECT SINGLE rate FROM cond INTO rate WHERE doc = key.",
                "SELECT rate FROM cond INTO rate UP TO 1 ROWS WHERE doc = <item>-doc AND day <= <item>-day ORDER BY day DESCENDING. ENDSELECT.",
                "SELECT * FROM cond INTO TABLE @DATA(rows) WHERE doc = @<item>-doc. rate = lines( rows ).",
                "SELECT SUM( rate ) FROM cond INTO rate WHERE doc = <item>-doc AND day <= <item>-day.",
                "SELECT SINGLE c~rate INTO rate FROM head AS h LEFT JOIN cond AS c ON c~doc = h~doc WHERE h~doc = <item>-doc.",
                "DO 2 TIMES. key = <item>-doc + sy-index. SELECT SINGLE rate FROM cond INTO rate WHERE doc = key. ENDDO.",
                "SELECT SINGLE rate FROM cond INTO rate WHERE doc = <item>-doc AND grp = 'GR1'.\n"
                        + "SELECT SINGLE day FROM cond INTO item-day WHERE doc = <item>-doc AND grp = 'GR2'.",
                "SELECT SINGLE price FROM mat INTO rate WHERE vendor = 10."
            })
    void aLoopNeedsOneQuery(String body) {
        assertThat(queriesOf(body)).isOne();
    }

    @Test
    void aLoopByReferenceNeedsOneQueryAndChangesItsRowsOnce() {
        String code =
                ITEMS.replace("ASSIGNING <item>", "REFERENCE INTO DATA(row)").formatted("""
                SELECT SINGLE rate FROM cond INTO rate WHERE doc = row->doc AND grp = 'GR1'.
                row->rate = row->rate + 1.
                WRITE row->rate.""");
        Snippets.Result buffered = Snippets.run(code, Buffering.AUTO);

        assertThat(buffered.output())
                .isEqualTo(Snippets.run(code, Buffering.OFF).output());
        assertThat(buffered.queries()).isOne();
    }

    @Test
    void aSelectOnTheResultOfAnotherNeedsOneMore() {
        assertThat(queriesOf("""
                SELECT SINGLE next FROM cond INTO key WHERE doc = <item>-doc AND grp = 'GR1'.
                CHECK sy-subrc = 0.
                SELECT SINGLE mat FROM head INTO text WHERE doc = key.
                rate = text.""")).isEqualTo(2);
    }

    @Test
    void keysThatCannotBeForeseenAreReadSinglyUntilTheWholeTableIsCheaper() {
        Snippets.Result result = Snippets.run("""
                DO 2000 TIMES. SELECT SINGLE mat FROM head INTO @DATA(mat) WHERE doc = @sy-index. ENDDO.""", Buffering.AUTO);

        assertThat(result.queries()).isBetween(10L, 100L);
        assertThat(result.figures().get(0).reason()).contains("had cost as much");
    }

    @Test
    void siblingsForAllEntriesShareOneReadOfAKeyRange() {
        String code = """
                DATA docs TYPE STANDARD TABLE OF head.
                DO 500 TIMES. APPEND VALUE #( doc = 1000 - sy-index ) TO docs. ENDDO.
                SELECT doc, rate FROM cond FOR ALL ENTRIES IN @docs WHERE doc = @docs-doc AND grp = 'GR1' INTO TABLE @DATA(first).
                SELECT doc, day FROM cond FOR ALL ENTRIES IN @docs WHERE doc = @docs-doc AND grp = 'GR2' INTO TABLE @DATA(second).
                WRITE |{ lines( first ) } { first[ 1 ]-doc } { lines( second ) } { second[ 7 ]-day }|.""";
        Snippets.Result buffered = Snippets.run(code, Buffering.AUTO);

        assertThat(buffered.output())
                .isEqualTo(Snippets.run(code, Buffering.OFF).output());
        assertThat(buffered.queries()).isOne();
    }

    private static long queriesOf(String body) {
        Snippets.Result buffered = Snippets.run(ITEMS.formatted(body), Buffering.AUTO);
        Snippets.Result asWritten = Snippets.run(ITEMS.formatted(body), Buffering.OFF);

        assertThat(buffered.output()).isEqualTo(asWritten.output());
        assertThat(asWritten.queries()).isGreaterThanOrEqualTo(40);
        return buffered.queries();
    }
}
