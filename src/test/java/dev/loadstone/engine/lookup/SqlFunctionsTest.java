package dev.loadstone.engine.lookup;

import static dev.loadstone.engine.lookup.Snippets.fails;
import static dev.loadstone.engine.lookup.Snippets.prints;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SqlFunctionsTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            div( -7, 3 ); -2
            mod( -7, 3 ); -1
            mod( vendor, -7 ); 6
            division( price, 3, 4 ); 0.9167
            division( -1, 8, 2 ); -0.13
            division( 123456789012345678901234567, 7, 3 ); 17636684144620811271604938.143
            CAST( price AS FLTP ) / CAST( 2 AS FLTP ); 1.375
            price / CAST( 2 AS FLTP ); 1.375
            CAST( price AS INT2 ); 2
            ceil( price ); 3
            floor( - price ); -3
            round( price, 1 ); 2.80
            round( vendor + 5, -1 ); 30
            CAST( price AS INT4 ); 2
            CAST( price AS DEC( 5, 1 ) ); 2.7
            CAST( price AS CHAR ); 2.75
            CAST( vendor + 1 AS CHAR( 11 ) ); 21
            CAST( mat AS CHAR( 3 ) ); 000
            CAST( CAST( mat AS NUMC ) AS INT8 ); 2
            CAST( '20240229' AS DATS ); 2024-02-29
            CAST( CAST( '00000000' AS DATS ) AS CHAR ); 00000000
            CAST( '130500' AS TIMS ); 13:05:00
            upper( 'zwölf' ); ZWÖLF
            lower( concat( grp, 'É' ) ); aé
            lpad( grp, 4, 'xy' ); xyxA
            lpad( grp, 3, ' ' ); "  A"
            rpad( mat, 3, 'x' ); 000
            ltrim( mat, '0' ); 2
            ltrim( '  a', ' ' ); a
            rtrim( 'a b00', '0' ); a b
            instr( 'a b', ' ' ); 2
            instr( mat, '3' ); 0
            replace( mat, '00', 'abc' ); abcabc02
            concat_with_space( grp, mat, 2 ); A  000002
            grp && ' ' && mat; A 000002
            ' ' && grp && @space && '   ' && grp && ' '; " A  A"
            grp && ' ' && ltrim( grp, 'A' ) && ' ' && grp; A  A
            concat( concat( grp, ' ' ), mat ); A000002
            dats_is_valid( '00000000' ); 0
            dats_is_valid( '20230229' ); 0
            dats_is_valid( '00010101' ); 1
            tims_is_valid( '246000' ); 0
            dats_days_between( '20240301', '20240228' ); -2
            dats_days_between( '00000000', '20240101' ); 738887
            dats_days_between( '15821004', '15821015' ); 1
            dats_add_days( '20240228', vendor ); 2024-03-19
            dats_add_days( '15821015', -1 ); 1582-10-04
            dats_add_days( '20241399', 1 ); 0001-01-02
            dats_add_days( '99991230', 1 ); 9999-12-31
            dats_add_days( '99991231', 2000000000 ); 0000-00-00
            dats_add_months( '20240131', 1 ); 2024-02-29
            dats_add_months( '20240131', -30000 ); 0000-00-00
            """)
    void aFunctionGivesWhatItDoesInAbap(String expression, String expected) {
        String format = expected.matches("\\d{4}-.*") ? "DATE = ISO" : expected.contains(":") ? "TIME = ISO" : "";
        prints("""
                SELECT SINGLE %s FROM mat WHERE mat = '000002' INTO @DATA(x).
                WRITE |[{ x %s }]|.""".formatted(expression, format), "[" + expected + "]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            vendor + 1; 11
            abs( - vendor - 1 ); 11
            round( vendor * 1 + 1, 0 ); 11
            mod( vendor + 1, 100 ); 11
            CASE WHEN vendor > 0 THEN vendor + 1 ELSE 0 END; 11
            SUM( vendor + 1 ); 11
            COUNT(*) + 20; 11
            division( vendor + 1, 1, 0 ); 10.5
            """)
    void whatIsCalculatedFromIntegersIsDeclaredAsAnInteger(String expression, String half) {
        prints("""
                SELECT SINGLE %s FROM mat WHERE mat = '000002' INTO @DATA(x).
                WRITE |{ x / 2 }|.""".formatted(expression), half);
    }

    @Test
    void aNullStaysNull() {
        prints("""
                SELECT COUNT( dats_add_days( c~day, 1 ) ), COUNT( dats_add_months( c~day, 1 ) ), COUNT( upper( c~grp ) ),
                    COUNT( round( 1, length( c~grp ) ) ), SUM( dats_is_valid( c~day ) )
                  FROM mat LEFT JOIN cond AS c ON c~grp = mat~grp INTO (@DATA(a), @DATA(b), @DATA(c), @DATA(d), @DATA(e)).
                WRITE |{ a }{ b }{ c }{ d }{ e }|.""", "00000");
    }

    @Test
    void aDivisionByZeroAndAnOverflowCanBeCaughtAndReadingGoesOn() {
        prints("""
                DO 3 TIMES.
                  DATA(n) = sy-index - 2.
                  TRY.
                      SELECT SINGLE div( vendor, @n ) FROM mat INTO @DATA(x).
                      WRITE |{ x }|.
                      SELECT SINGLE CAST( vendor AS DEC( 1 ) ) FROM mat WHERE ('vendor > 0') INTO @DATA(y).
                    CATCH cx_sy_open_sql_db.
                      WRITE 'caught'.
                  ENDTRY.
                ENDDO.""", "-10 caught caught 10 caught");
    }

    @Test
    void rowsThatAreNeverAskedForCannotFailADivision() {
        prints("""
                DO 3 TIMES.
                  DATA(vendor) = sy-index * 10.
                  CHECK vendor <> 20.
                  SELECT SINGLE div( 100, vendor - 20 ) FROM mat WHERE vendor = @vendor INTO @DATA(x).
                  WRITE |{ x }|.
                ENDDO.""", "-10 10");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            vendor / 2; Use DIVISION
            div( price, 2 ); whole number
            div( vendor, 0 ); division by zero
            CAST( grp AS INT4 ); CAST cannot make
            CAST( vendor AS D34N ); CAST to D34N is not supported
            CAST( vendor AS CHAR( 1 ) ); too long
            CAST( vendor AS DEC( 1 ) ); overflow
            CAST( 'tomorrow' AS DATS ); tomorrow
            replace( replace( lpad( grp, 999, 'a' ), 'a', lpad( grp, 999, 'a' ) ), 'a', grp ); may exceed
            lpad( grp, vendor, 'x' ); literal or constant
            dats_add_days( grp, 1 ); Expected a date
            tstmp_add_seconds( tstmp = vendor, seconds = 1 ); TSTMP_ADD_SECONDS is not supported
            """)
    void whatHasNoValueIsRefused(String expression, String message) {
        fails("SELECT SINGLE %s FROM mat INTO @DATA(x).".formatted(expression), message);
    }
}
