package dev.loadstone.engine.lookup;

import static dev.loadstone.engine.lookup.Snippets.fails;
import static dev.loadstone.engine.lookup.Snippets.prints;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.model.definition.DtpDefinition.Buffering;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What can follow FROM besides a store's usual tables. */
class SelectSourcesTest {
    private static final String ITEMS = """
            TYPES: BEGIN OF item, mat TYPE c LENGTH 6, qty TYPE p LENGTH 5 DECIMALS 1, day TYPE d, END OF item.
            DATA items TYPE STANDARD TABLE OF item WITH EMPTY KEY.
            items = VALUE #( ( mat = '000003' qty = '1.5' ) ( mat = '000001' qty = 2 day = 'never' )
                             ( mat = '000003' qty = 4 ) ( mat = `a"'\\` ) ).
            """;

    @Test
    void anInternalTableIsJoinedGroupedAndOrdered() {
        prints(ITEMS + """
                SELECT m~grp, SUM( i~qty ) AS qty FROM @items AS i JOIN mat AS m ON m~mat = i~mat
                  GROUP BY m~grp ORDER BY qty DESCENDING INTO TABLE @DATA(sums).
                LOOP AT sums INTO DATA(sum). WRITE |{ sum-grp }{ sum-qty }|. ENDLOOP.
                SELECT upper( mat ) FROM @items AS i INTO @DATA(mat). WRITE |{ mat }|. ENDSELECT.
                CLEAR items.
                SELECT MAX( qty ) FROM @items AS i INTO @DATA(most).
                WRITE |{ most }|.""", "B5.5 A2.0 000003 000001 000003 A\"'\\ 0.0");
    }

    @Test
    void eachExecutionSeesTheTableAsItIsThen() {
        prints("""
                DATA numbers TYPE STANDARD TABLE OF i WITH EMPTY KEY.
                DATA(grp) = 'A'.
                DO 3 TIMES.
                  APPEND sy-index * 10 TO numbers.
                  SELECT COUNT(*) FROM mat WHERE grp = @grp AND vendor IN ( SELECT table_line FROM @numbers AS n ).
                  WRITE |{ sy-dbcnt }|.
                ENDDO.""", "1 2 2");
    }

    @Test
    void pickingAndCountingRowsNeedsNoQuery() {
        Snippets.Result result = Snippets.run(ITEMS + """
                SELECT COUNT(*) FROM @items AS i INTO @DATA(n).
                SELECT SINGLE day FROM @items AS i WHERE qty = 2 INTO @DATA(day).
                SELECT * FROM @items AS i WHERE qty > '1.5' INTO TABLE @items.
                WRITE |{ n } { CONV string( day ) } { lines( items ) } { items[ 2 ]-qty }|.""", Buffering.AUTO);

        assertThat(result.output()).isEqualTo("4 never 2 4.0");
        assertThat(result.queries()).isZero();
    }

    @Test
    void aGenericTableTakesItsColumnsWhenItRuns() {
        prints(ITEMS + """
                FIELD-SYMBOLS <any> TYPE ANY TABLE.
                DATA total TYPE p DECIMALS 1.
                ASSIGN items TO <any>.
                SELECT SUM( qty ) FROM @<any> AS a INTO @total.
                WRITE |{ total }|.""", "7.5");
    }

    @Test
    void aDateThatIsNoneCannotGoToTheDatabase() {
        fails(ITEMS + "SELECT MAX( day ) FROM @items AS i INTO @DATA(x).", "Row 2 of the internal table has 'never");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            SELECT grp FROM mat UNION SELECT grp FROM totals; A/B/B%
            SELECT grp FROM totals UNION ALL SELECT grp FROM totals ORDER BY grp DESCENDING; B/B/A/A
            SELECT grp FROM totals UNION ALL SELECT grp FROM totals UNION DISTINCT SELECT 'a' FROM totals; A/B/a
            SELECT grp FROM totals UNION ALL ( SELECT grp FROM totals UNION SELECT grp FROM totals ); A/A/B/B
            SELECT MAX( price ) FROM mat UNION SELECT COUNT(*) FROM totals; 2.00 /4.00
            SELECT mat FROM mat WHERE grp IN ( SELECT 'B' FROM totals UNION SELECT 'B%' FROM totals ); 000003/X_1
            """)
    void aUnionJoinsFromLeftToRight(String query, String rows) {
        prints("""
                DATA rows TYPE STANDARD TABLE OF string.
                %s INTO TABLE @rows.
                WRITE concat_lines_of( table = rows sep = `/` ).""".formatted(query), rows);
    }

    @Test
    void aUnionInALoopIsReadAheadAndDropsDuplicatesOfAllItsColumns() {
        String code = """
                DATA: BEGIN OF row, grp TYPE char4, END OF row, keys TYPE STANDARD TABLE OF char4.
                keys = VALUE #( ( 'A' ) ( 'B' ) ( 'C' ) ).
                LOOP AT keys INTO DATA(grp).
                  SELECT grp, vendor FROM mat WHERE grp = @grp UNION SELECT grp, qty FROM totals WHERE grp = @grp
                    INTO CORRESPONDING FIELDS OF @row.
                  ENDSELECT.
                  WRITE |{ sy-dbcnt }|.
                ENDLOOP.""";
        prints(code, "3 2 0");
        assertThat(Snippets.run(code, Buffering.AUTO).queries()).isOne();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            /bic/ahead1; 0
            /bic/ahead2 WHERE recordmode = ' '; 6000
            /bic/ahead3 WHERE recordmode = 'N' AND record <= 5 AND datapakid = 1 AND reqtsn > 0; 5
            /bic/ahead6; 6000
            /bic/ahead7; 6000
            /bic/ahead8; 6000
            /bic/ahead1 WHERE reqtsn > 0 AND record = 1; 0
            /bic/alog1; 3
            /bic/alog1 WHERE record = 2 AND note = 'it''s' AND reqtsn > 0 AND datapakid = 1; 1
            /bic/atotals1 WHERE recordmode = ' '; 2
            /bic/atotals7; 2
            /bic/aboth7 WHERE recordmode IS INITIAL; 6
            /bi0/pmat WHERE changed = ' '; 4
            /bic/pemp WHERE changed <> 'D'; 2
            /bi0/pmat AS m LEFT JOIN /bic/alog00 AS l ON l~mat = m~mat WHERE recordmode IS NULL; 2
            """)
    void bwsTablesAndTechnicalColumnsAreThere(String source, String count) {
        prints("SELECT COUNT(*) FROM %s. WRITE |{ sy-dbcnt }|.".formatted(source), count);
    }

    @Test
    void codeThatNeedsTechnicalComponentsGetsBwsLayout() {
        prints("""
                DATA: head TYPE /bic/ahead2, mat TYPE /bi0/pmat, mode TYPE /bic/ahead2-recordmode.
                head-recordmode = mat-changed = 'D'.
                SELECT SINGLE * FROM /bic/ahead2 INTO head WHERE doc = 7.
                SELECT SINGLE mat objvers changed grp FROM /bi0/pmat INTO mat WHERE vendor = 20.
                SELECT * FROM /bic/alog1 INTO TABLE @DATA(log).
                WRITE |{ head-doc }[{ head-recordmode }{ mat-changed }]{ mat-grp }{ log[ 3 ]-record }|.""", "000007[]A3");
    }

    @Test
    void otherCodeHasNoTechnicalColumnsAmongAllColumns() {
        prints("""
                DATA: BEGIN OF row, doc TYPE numc6, recordmode TYPE c VALUE 'D', END OF row.
                SELECT SINGLE * FROM /bic/ahead00 INTO CORRESPONDING FIELDS OF row WHERE doc = 7.
                WRITE |{ row-doc }{ row-recordmode }|.""", "000007D");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            SELECT * FROM /bic/aboth1; view that ends in 7
            SELECT qty FROM /bic/atotals1 UNION ALL SELECT qty FROM /bic/atotals2; Reading both
            SELECT COUNT(*) FROM /bic/alog2. SELECT * FROM /bic/alog1; Reading both
            SELECT grp FROM mat EXCEPT SELECT grp FROM totals; use NOT EXISTS
            SELECT * FROM /bic/alog3; no change log
            SELECT * FROM /bic/atotals4; non-cumulative
            SELECT grp FROM mat UNION SELECT grp, qty FROM totals; Expected 1 columns
            SELECT grp FROM mat UNION SELECT qty FROM totals; Column 1 has type char(4)
            SELECT grp FROM mat ORDER BY grp UNION SELECT grp FROM totals; follow the last SELECT
            SELECT grp FROM mat UNION SELECT grp FROM totals ORDER BY qty; no column QTY
            """)
    void whatCannotBeReadIsRefused(String query, String message) {
        fails(query + " INTO TABLE @DATA(rows).", message);
    }
}
