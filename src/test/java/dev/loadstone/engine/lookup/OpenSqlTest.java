package dev.loadstone.engine.lookup;

import static dev.loadstone.engine.lookup.Snippets.prints;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.model.definition.DtpDefinition.Buffering;
import dev.loadstone.model.problem.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpenSqlTest {
    @Test
    void selectSingleGivesTheFirstRowAndAMissLeavesTheTarget() {
        prints("""
                DATA ls TYPE /bi0/pmat.
                SELECT SINGLE * FROM /bi0/pmat INTO ls WHERE vendor = 10 AND objvers = 'A'.
                WRITE |{ ls-mat } { ls-objvers } { ls-price } { sy-subrc } { sy-dbcnt };|.
                SELECT SINGLE * FROM /bi0/pmat INTO ls WHERE vendor = 10 AND objvers = 'M'.
                WRITE |{ ls-mat } { sy-subrc } { sy-dbcnt }|.""", "000001 A 1.50 0 1; 000001 4 0");
    }

    @Test
    void targetsAreListsWorkAreasAndInlineDeclarations() {
        prints("""
                TABLES /bi0/pmat.
                DATA: BEGIN OF wa, price TYPE i, other TYPE c VALUE 'k', grp TYPE c LENGTH 4, END OF wa.
                SELECT SINGLE grp, price FROM mat WHERE mat = '000002' INTO (@DATA(g), @DATA(p)).
                SELECT SINGLE * INTO CORRESPONDING FIELDS OF wa FROM mat WHERE mat = '000002'.
                SELECT SINGLE * FROM /bi0/pmat WHERE mat = '000003'.
                SELECT SINGLE grp AS kind, vendor FROM mat INTO @DATA(row).
                SELECT SINGLE vendor FROM mat INTO @DATA(vendor).
                WRITE |{ g } { p } { wa-price }{ wa-other }{ wa-grp } { /bi0/pmat-grp } { row-kind } { vendor }|.""", "A 2.75 2kA B A 10");
    }

    @Test
    void intoTableReplacesAndAppendingKeeps() {
        prints("""
                DATA groups TYPE STANDARD TABLE OF string.
                SELECT grp FROM mat INTO TABLE groups.
                SELECT DISTINCT grp FROM mat INTO TABLE groups WHERE vendor = 10 ORDER BY grp DESCENDING.
                SELECT note FROM /bic/alog00 APPENDING TABLE groups UP TO 2 ROWS.
                WRITE |{ concat_lines_of( table = groups sep = `/` ) } { sy-dbcnt }|.
                SELECT grp FROM mat INTO TABLE groups WHERE vendor = 0.
                WRITE |{ lines( groups ) } { sy-subrc }|.""", "B/A/second /it's 2 0 4");
    }

    @Test
    void changingRowsThatWereReadLeavesTheBuffersAlone() {
        prints("""
                DATA lt TYPE STANDARD TABLE OF /bi0/pmat.
                DO 3 TIMES.
                  SELECT * FROM /bi0/pmat INTO TABLE lt.
                  WRITE |{ lt[ 1 ]-grp }|.
                  lt[ 1 ]-grp = 'Z'.
                ENDDO.""", "A A A");
    }

    @Test
    void aSelectLoopCountsItsPassesAndCanBeLeft() {
        prints("""
                SELECT mat FROM mat INTO @DATA(mat).
                  CHECK sy-dbcnt <> 2.
                  WRITE |{ sy-dbcnt }:{ mat }|.
                  IF sy-dbcnt = 3. EXIT. ENDIF.
                ENDSELECT.
                WRITE |{ sy-subrc }{ sy-dbcnt }|.
                SELECT mat FROM mat INTO TABLE @DATA(portion) PACKAGE SIZE 3.
                  WRITE |{ lines( portion ) }|.
                ENDSELECT.""", "1:000001 3:000003 03 3 1");
    }

    @Test
    void forAllEntriesDropsDuplicatesAndWithAnEmptyTableTheWholeWhere() {
        prints("""
                TYPES: BEGIN OF ty, vendor TYPE i, END OF ty.
                DATA lt TYPE STANDARD TABLE OF ty.
                DATA numbers TYPE STANDARD TABLE OF i.
                SELECT * FROM mat INTO CORRESPONDING FIELDS OF TABLE lt FOR ALL ENTRIES IN lt WHERE vendor = lt-vendor AND grp = 'no'.
                WRITE |{ lines( lt ) }|.
                numbers = VALUE #( ( 20 ) ( 10 ) ( 10 ) ( 99 ) ).
                SELECT grp FROM mat FOR ALL ENTRIES IN @numbers WHERE vendor = @numbers-table_line INTO TABLE @DATA(groups).
                LOOP AT groups INTO DATA(line). WRITE |{ line-grp }|. ENDLOOP.
                SELECT COUNT(*) FROM mat FOR ALL ENTRIES IN numbers WHERE vendor = numbers-table_line.
                WRITE |{ sy-dbcnt }|.""", "3 A B 3");
    }

    @Test
    void tablesWithHeaderLinesAreEntriesRangesAndTargets() {
        prints("""
                DATA: BEGIN OF keys OCCURS 0, text(12), END OF keys, BEGIN OF found OCCURS 0, mat(6), END OF found.
                RANGES vendors FOR sy-index.
                keys-text = '..000003'. APPEND keys. keys-text = '..000002'. APPEND keys. CLEAR keys.
                vendors-sign = 'I'. vendors-option = 'BT'. vendors-low = 5. vendors-high = 15. APPEND vendors.
                SELECT mat INTO TABLE found FROM mat FOR ALL ENTRIES IN keys WHERE mat = keys-text+2(6) AND vendor IN vendors.
                SELECT mat FROM mat INTO found WHERE vendor = 20. APPEND found. ENDSELECT.
                LOOP AT found. WRITE found-mat. ENDLOOP.""", "000003 000002");
    }

    @Test
    void genericTargetsTakeTheirShapeWhenTheyRun() {
        prints("""
                TYPES: BEGIN OF ty, price TYPE i, mat TYPE c LENGTH 6, END OF ty.
                DATA: lt TYPE SORTED TABLE OF ty WITH UNIQUE KEY price, ls TYPE ty.
                FIELD-SYMBOLS: <table> TYPE ANY TABLE, <row> TYPE any.
                ASSIGN: lt TO <table>, ls TO <row>.
                SELECT * FROM mat INTO CORRESPONDING FIELDS OF TABLE <table>.
                SELECT SINGLE price grp FROM mat INTO <row> WHERE vendor = 20.
                WRITE |{ lt[ 1 ]-mat } { ls-price }{ ls-mat }|.""", "X_1 2A");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /bic/ahead00 | mat TYPE char6, recordmode TYPE c, doc TYPE numc6       | 000002
            /bic/ahead00 | number TYPE numc6, mat TYPE char6                       | 000002
            head         | number TYPE numc6, mat TYPE char6, spare TYPE i         | 000002
            /bic/ahead00 | doc TYPE numc6, other TYPE char6, mat TYPE char6, n TYPE i | 000002
            /bic/ahead00 | number TYPE numc6, other TYPE char6, mat TYPE char6     |
            head         | mat TYPE char6, other TYPE char6                        |
            head         | number TYPE char8, mat TYPE char6                       |
            """)
    void selectAllFillsAComponentOnlyWhereItIsCertain(String table, String components, @Nullable String material) {
        for (String target : List.of("row", "<row>")) {
            String code = """
                    DATA: BEGIN OF row, %s, END OF row.
                    FIELD-SYMBOLS <row> TYPE any.
                    ASSIGN row TO <row>.
                    SELECT SINGLE * FROM %s INTO %s WHERE doc = 7.
                    WRITE row-mat.""".formatted(components, table, target);
            if (material == null) {
                assertThatThrownBy(() -> Snippets.run(code, Buffering.AUTO))
                        .hasMessageContainingAll("Line 4", "INTO CORRESPONDING FIELDS OF");
            } else {
                prints(code, material);
            }
        }
    }

    @Test
    void aFieldOfTheModelMatchesEitherSpellingAndKeepsItsConversionExit() {
        prints("""
                DATA: BEGIN OF own, /bic/grp TYPE char4, END OF own, back TYPE /bi0/pmat, text TYPE char6.
                SELECT SINGLE * FROM mat WHERE vendor = 20 INTO @DATA(row).
                MOVE-CORRESPONDING: row TO own, own TO back.
                ASSIGN COMPONENT '/BIC/MAT' OF STRUCTURE row TO FIELD-SYMBOL(<mat>).
                WRITE <mat> TO text.
                WRITE |{ own-/bic/grp } { back-grp } { <mat> } { text }|.""", "A A 000002 2");
    }

    @Test
    void expressionsAreWorkedOutByTheDatabase() {
        prints("""
                DATA(vendor) = 20.
                DO 3 TIMES.
                  SELECT SINGLE @abap_true, grp && '-' && substring( mat, 6, 1 ), abs( 1 - price ), length( grp ),
                                CASE WHEN price > 2 THEN 'dear' ELSE 'cheap' END
                    FROM mat WHERE vendor = @vendor INTO (@DATA(a), @DATA(b), @DATA(c), @DATA(d), @DATA(e)).
                  vendor = vendor - 10.
                  WRITE |{ a }{ b }/{ c }/{ d }/{ e }|.
                ENDDO.
                SELECT m~mat, coalesce( l~note, 'none' ) AS note FROM mat AS m LEFT JOIN log AS l ON l~mat = m~mat
                  ORDER BY m~mat DESCENDING INTO TABLE @DATA(lt) UP TO 2 ROWS OFFSET 1.
                WRITE |{ lt[ 1 ]-mat } { lt[ 1 ]-note } { lines( lt ) }|.""", "XA-2/1.75/1/dear XA-1/0.50/1/cheap XA-1/0.50/1/cheap 000003 none 2");
    }

    @Test
    void aggregatesGiveOneRowEvenOfNothingButACountOfZeroIsNoResult() {
        prints("""
                SELECT SUM( price ), MAX( mat ), AVG( vendor ), COUNT( DISTINCT vendor ) FROM mat INTO (@DATA(s), @DATA(m), @DATA(a), @DATA(c)).
                WRITE |{ s } { m } { a } { c };|.
                SELECT SUM( price ) FROM mat INTO s WHERE vendor = c.
                WRITE |{ s } { sy-subrc };|.
                SELECT COUNT(*) FROM mat INTO c WHERE vendor = c.
                WRITE |{ c } { sy-subrc };|.
                SELECT vendor, SUM( price * 2 ) AS total FROM mat GROUP BY vendor HAVING COUNT(*) > 1 INTO TABLE @DATA(lt).
                WRITE |{ lines( lt ) } { lt[ 1 ]-total }|.""", "9.24 X_1 17.5 3; 0.00 0; 0 4; 1 11.00");
    }

    @Test
    void timeDependentMasterDataHasItsThreeTables() {
        prints("""
                SELECT * FROM /bic/pemp INTO TABLE @DATA(p).
                SELECT * FROM /bic/qemp INTO TABLE @DATA(q).
                SELECT SINGLE name, unit FROM /bic/memp WHERE id = 1 AND datefrom <= '20210101' AND dateto >= '20210101' INTO @DATA(m).
                WRITE |{ lines( p ) } { p[ 2 ]-name } { lines( q ) } { q[ 1 ]-dateto } { m-name } { m-unit }|.""", "2 Bob 3 20201231 Ann U2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            mat WHERE mat LIKE '0%' AND NOT grp = 'A'; 1
            mat WHERE mat LIKE '%#_1' ESCAPE '#'; 1
            mat WHERE price BETWEEN '1.495' AND 3; 2
            mat WHERE price < 99999999999; 4
            mat WHERE grp IN ('B', space, 'B% '); 2
            mat WHERE mat = '0000011'; 0
            mat WHERE grp IN ranges; 1
            mat WHERE grp IN nothing; 4
            mat AS m WHERE EXISTS ( SELECT * FROM log WHERE mat = m~mat ); 2
            mat WHERE price = ( SELECT MAX( price ) FROM mat ) OR grp IN ( SELECT grp FROM totals WHERE qty = 3 ); 3
            mat AS m INNER JOIN log AS l ON l~mat = m~mat; 3
            mat AS m LEFT OUTER JOIN log AS l ON l~mat = m~mat WHERE l~note IS NULL; 2
            /bic/aboth2 WHERE infoprov = 'TOTALS' AND grp = 'A'; 1
            cond WHERE doc = 1; 3
            cond WHERE doc = '1000001'; 0
            cond WHERE doc = 1 AND day IS INITIAL; 1
            cond WHERE doc = 1 AND day < no_date; 3
            cond WHERE doc = 1 AND day = no_date; 0
            log WHERE at > '120000'; 1
            log WHERE note = `it's`; 1
            """)
    void conditionsPassTheRowsThatTheyShould(String source, String count) {
        prints("""
                DATA no_date TYPE d VALUE '20241399'.
                DATA: ranges TYPE RANGE OF char4, nothing LIKE ranges.
                ranges = VALUE #( ( sign = 'I' option = 'CP' low = 'B*' ) ( sign = 'E' option = 'CP' low = '+%%' ) ).
                SELECT COUNT(*) FROM %s.
                WRITE |{ sy-dbcnt }|.""".formatted(source), count);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            SELECT SINGLE grp FROM /bi0/pmatt INTO @DATA(x).; Did you mean /BI0/PMAT?
            SELECT SINGLE grpp FROM mat INTO @DATA(x).; Did you mean GRP?
            SELECT SINGLE unit FROM /bic/pemp INTO @DATA(x).; no column UNIT
            SELECT SINGLE mat FROM mat JOIN log ON log~mat = mat~mat INTO @DATA(x).; More than one table
            SELECT grp, MAX( price ) FROM mat INTO TABLE @DATA(x).; GROUP BY
            SELECT SINGLE grp FROM mat WHERE COUNT(*) > 1 INTO @DATA(x).; HAVING
            SELECT SINGLE grp FROM mat WHERE grp = mat~price INTO @DATA(x).; goes with type char(4)
            SELECT SINGLE grp FROM mat WHERE price = 'much' INTO @DATA(x).; Expected a value of type
            SELECT SINGLE bintohex( grp ) FROM mat INTO @DATA(x).; BINTOHEX is not supported
            SELECT SINGLE grp, price FROM mat INTO @text.; 2 columns
            SELECT SINGLE grp FROM mat WHERE grp IN text INTO @DATA(x).; ranges table
            """)
    void whatTheDatabaseWouldRefuseIsRefusedBeforehand(String statement, String message) {
        assertThatThrownBy(() -> Snippets.run("DATA text TYPE string.\n" + statement, Buffering.AUTO))
                .isInstanceOfSatisfying(
                        Refusal.class,
                        refusal -> assertThat(refusal.problems())
                                .singleElement()
                                .satisfies(problem -> assertThat(problem.line() + problem.message())
                                        .startsWith("2")
                                        .contains(message)));
    }

    @Test
    void aResultPastItsLimitEndsTheRoutineWithItsLine() {
        assertThatThrownBy(() -> Snippets.run(
                        "\nSELECT * FROM cond INTO TABLE @DATA(lt).", Buffering.AUTO, new SharedBuffers(0, 0, 100_000)))
                .hasMessageContaining("Read fewer rows");
    }
}
