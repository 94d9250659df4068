package dev.loadstone.engine.lookup;

import static dev.loadstone.engine.lookup.Snippets.fails;
import static dev.loadstone.engine.lookup.Snippets.prints;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.model.definition.DtpDefinition.Buffering;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DynamicSelectTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '^', textBlock = """
            ; 3
            vendor = 10; 2
            vendor = key-vendor AND grp <> 'B'; 1
            vendor = @<vendor> OR grp = @key-text+1(1); 3
            vendor = ref->vendor " a comment; 2
            grp IN groups; 1
            grp = groups-low; 2
            price > '1.499' AND price < lcl=>limit; 2
            mat IN ( SELECT mat FROM log ); 2
            grp = 'A'' OR grp <> ''A'; 0
            """)
    void aConditionSeesWhatAStaticOneDoes(@Nullable String condition, String count) {
        prints("""
                CLASS lcl DEFINITION. PUBLIC SECTION. CONSTANTS limit TYPE i VALUE 3. ENDCLASS.
                DATA: BEGIN OF key, vendor TYPE i VALUE 10, text TYPE char4 VALUE 'xA', END OF key, unused TYPE char4.
                FIELD-SYMBOLS: <vendor> TYPE any, <unassigned> TYPE i.
                RANGES groups FOR unused.
                groups-sign = 'I'. groups-option = 'EQ'. groups-low = 'B'. APPEND groups. groups-low = 'A'.
                ASSIGN key-vendor TO <vendor>.
                DATA(ref) = REF #( key ).
                DATA(other) = `vendor = <unassigned>`.
                DATA(most) = 30.
                DATA(where) = `%s`.
                SELECT mat FROM mat WHERE vendor < most AND (where) INTO TABLE @DATA(rows).
                WRITE |{ lines( rows ) }|.""".formatted(Objects.requireNonNullElse(condition, "")), count);
    }

    @Test
    void everyClauseMayBeDynamic() {
        prints("""
                DATA: BEGIN OF row, n TYPE i, grp TYPE char4, END OF row, rows LIKE STANDARD TABLE OF row.
                DATA columns TYPE STANDARD TABLE OF char20.
                columns = VALUE #( ( 'm~grp' ) ( '* a comment' ) ( 'COUNT(*) AS n' ) ).
                DATA(from) = `mat AS m INNER JOIN totals AS t ON t~grp = m~grp`.
                DATA(groups) = `m~grp`. DATA(having) = `COUNT(*) > 0`. DATA(order) = `n`.
                SELECT (columns) FROM (from) INTO CORRESPONDING FIELDS OF TABLE rows
                  GROUP BY (groups) HAVING (having) ORDER BY (order).
                LOOP AT rows INTO row. WRITE |{ row-grp }{ row-n }|. ENDLOOP.
                SELECT grp, COUNT(*) AS n FROM mat AS m GROUP BY (groups) ORDER BY (order) INTO TABLE @DATA(known).
                WRITE known[ 3 ]-grp.""", "B1 A2 A");
    }

    @Test
    void aTableIsNamedWhenItRunsAndFillsAnyTarget() {
        prints("""
                DATA: table TYPE c LENGTH 30, row TYPE /bi0/pmat, a TYPE char4, b TYPE i, rows TYPE TABLE OF /bi0/pmat.
                CONCATENATE '/BI0/P' 'MAT' INTO table.
                SELECT SINGLE * FROM (table) INTO row WHERE vendor = 20.
                SELECT SINGLE grp price FROM (table) INTO (a, b) WHERE vendor = row-vendor.
                SELECT COUNT(*) FROM (table).
                WRITE |{ row-mat } { a }{ b } { sy-dbcnt }|.
                SELECT t~grp FROM (table) AS t INTO a UP TO b ROWS. WRITE |{ a }{ sy-dbcnt }|. ENDSELECT.
                SELECT * FROM (table) INTO TABLE rows PACKAGE SIZE 3. WRITE |{ lines( rows ) }|. ENDSELECT.
                SELECT SINGLE grp FROM ('/bic/atotals7') INTO a WHERE qty = 0.
                WRITE |{ a }{ sy-subrc }|.""", "000002 A2 4 A1 A2 3 1 A4");
    }

    @Test
    void forAllEntriesMayBeComparedInTheText() {
        prints("""
                DATA: BEGIN OF key, vendor TYPE i, grp TYPE char4, END OF key, keys LIKE STANDARD TABLE OF key.
                DATA(where) = `vendor = keys-vendor AND price > 1`.
                DO 2 TIMES.
                  SELECT mat FROM mat FOR ALL ENTRIES IN @keys WHERE grp = @keys-grp AND (where) INTO TABLE @DATA(rows).
                  WRITE |{ lines( rows ) }|.
                  keys = VALUE #( ( vendor = 10 grp = 'A' ) ( vendor = 20 grp = 'A' ) ( vendor = 20 grp = 'B' ) ).
                ENDDO.""", "4 2");
    }

    @Test
    void aLiteralMaySpanLinesAndAVariableMayChangeItsType() {
        prints("""
                DATA: lines TYPE STANDARD TABLE OF char10, number TYPE i VALUE 10, text TYPE char4 VALUE '20'.
                FIELD-SYMBOLS <any> TYPE any.
                lines = VALUE #( ( `mat = '000` ) ( `001' OR` ) ( 'vendor =' ) ( '<any>' ) ).
                ASSIGN number TO <any>.
                DO 2 TIMES.
                  SELECT SUM( price ) FROM mat INTO @DATA(sum) WHERE (lines).
                  WRITE |{ sum }|.
                  ASSIGN text TO <any>.
                ENDDO.""", "5.50 4.25");
    }

    @Test
    void textsThatDifferOnlyInTheirKeysShareABuffer() {
        Snippets.Result result = Snippets.run("""
                DATA: n TYPE i, mat TYPE char6.
                DO 1000 TIMES.
                  DATA(where) = |doc = '{ sy-index }'|.
                  SELECT SINGLE mat FROM head INTO mat WHERE (where).
                  n = n + mat.
                ENDDO.
                WRITE |{ n }|.""", Buffering.AUTO);

        assertThat(result.output()).isEqualTo("2000");
        assertThat(result.queries()).isLessThan(200);
    }

    @Test
    void anyNumberOfDifferentTextsIsReadAndCounted() {
        Snippets.Result result = Snippets.run("""
                DATA n TYPE i.
                DO 100 TIMES.
                  DATA(where) = |vendor IN ( 10, { sy-index } )|.
                  SELECT COUNT(*) FROM mat WHERE (where).
                  n = n + sy-dbcnt.
                ENDDO.
                WRITE |{ n }|.""", Buffering.AUTO);

        assertThat(result.output()).isEqualTo("202");
        assertThat(result.queries()).isEqualTo(100);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            vendor =                   | syntax
            vendor = 1; DROP TABLE x   | syntax
            grp = 'A                   | syntax
            vendor = @( 1 + 1 )        | syntax
            grp = 'A' AND (where)      | syntax
            nothing = 1                | semantics
            vendor = nothing           | semantics
            price = 'much'             | semantics
            """)
    void aFaultyTextRaisesAnException(String condition, String kind) {
        prints("""
                DATA(where) = `%s`.
                TRY.
                    SELECT COUNT(*) FROM mat WHERE (where).
                  CATCH cx_sy_dynamic_osql_syntax. WRITE 'syntax'.
                  CATCH cx_sy_dynamic_osql_error. WRITE 'semantics'.
                ENDTRY.""".formatted(condition), kind);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '^', textBlock = """
            `MAT`; `grp IN ( SELECT grp FR` && `OM totals )`; cannot read TOTALS, which the load has not locked
            `/BIC/ATOTALS` && 4; ``; non-cumulative
            `pg_class`; ``; cannot read PG_CLASS
            `MAT`; `vendor = hid` && `den`; HIDDEN is not known
            `MAT`; `bintohex( grp ) = 'A'`; BINTOHEX is not supported
            `MAT`; repeat( val = `( ` occ = 50000 ); at most
            """)
    void whatOnlyLoadstoneRefusesCannotBeCaught(String table, String condition, String message) {
        fails("""
                DATA(hidden) = 1. DATA(table) = %s. DATA(where) = %s.
                TRY. SELECT COUNT(*) FROM (table) WHERE (where). CATCH cx_root. ENDTRY.""".formatted(table, condition), message);
    }

    @Test
    void whatIsWrittenOutIsCheckedBeforehand() {
        fails("DATA w TYPE string. SELECT nothing FROM mat WHERE (w) INTO TABLE @DATA(x).", "no column NOTHING");
        fails("DATA t TYPE string. SELECT * FROM (t) INTO TABLE @DATA(x).", "inline declaration");
        fails("DATA n TYPE i. SELECT COUNT(*) FROM mat WHERE (n).", "a text or a table of texts");
    }

    @Test
    void aTableWhoseNameIsComputedIsReadToo() {
        prints("""
                DATA(table) = reverse( `SLATOT` ).
                SELECT COUNT(*) FROM (table).
                WRITE |{ sy-dbcnt }|.""", "2");
    }

    @Test
    void theTwoTablesOfACubeAreNeverAddedUp() {
        fails("DO 2 TIMES. DATA(t) = |/BIC/ATOTALS{ sy-index }|. SELECT COUNT(*) FROM (t). ENDDO.", "Reading both");
    }

    @Test
    void rowsOfATypeThatIsNamedAtRunTimeAreFilledAndCompared() {
        prints("""
                DATA: table TYPE tabname VALUE '/BI0/PMAT', rows TYPE REF TO data, where TYPE rsds_where_tab.
                FIELD-SYMBOLS <rows> TYPE STANDARD TABLE.
                CREATE DATA rows TYPE STANDARD TABLE OF (table).
                ASSIGN rows->* TO <rows>.
                SELECT * FROM (table) INTO TABLE <rows>.
                where = VALUE #( ( line = 'grp = <rows>-grp' ) ).
                SELECT qty FROM totals FOR ALL ENTRIES IN @<rows> WHERE (where) INTO TABLE @DATA(found).
                WRITE |{ lines( <rows> ) }{ lines( found ) }|.""", "42");
    }

    @Test
    void aMethodsConditionSeesTheAttributesOfItsOwnObject() {
        prints("""
                CLASS counter DEFINITION. PUBLIC SECTION.
                  METHODS: constructor IMPORTING id TYPE i, in IMPORTING table TYPE csequence RETURNING VALUE(n) TYPE i.
                  PRIVATE SECTION. DATA id TYPE i.
                ENDCLASS.
                CLASS counter IMPLEMENTATION.
                  METHOD constructor. me->id = id. ENDMETHOD.
                  METHOD in.
                    DATA(where) = `vendor = id AND vendor = me->id`.
                    SELECT COUNT(*) FROM (table) INTO n WHERE (where).
                  ENDMETHOD.
                ENDCLASS.
                WRITE |{ NEW counter( 10 )->in( 'mat' ) }{ NEW counter( 20 )->in( `/bi0/pmat` ) }|.""", "21");
    }
}
