package dev.loadstone.engine.lookup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.model.definition.DtpDefinition.Buffering;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rules of the ABAP keyword documentation on SELECT. The expected values are model-labelled. */
class OpenSqlRulesTest {
    private static final String DATA = """
            DATA: n TYPE i, digits TYPE n LENGTH 3, letters TYPE c LENGTH 3, pattern TYPE string,
                  ranges TYPE RANGE OF char4, numbers TYPE STANDARD TABLE OF i,
                  unique TYPE SORTED TABLE OF i WITH UNIQUE KEY table_line.
            FIELD-SYMBOLS <target> TYPE i.
            """;

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            SELECT mat FROM mat INTO letters UP TO n ROWS. ENDSELECT. WRITE sy-dbcnt.; 4
            SELECT SINGLE doc FROM head INTO digits WHERE doc = 7. WRITE digits.; 007
            SELECT SINGLE doc FROM head INTO letters WHERE doc = 7. WRITE letters.; 000
            SELECT SINGLE price FROM mat INTO n WHERE vendor = 20. WRITE n.; 2
            pattern = `0%  `. SELECT COUNT(*) FROM mat WHERE mat LIKE pattern. WRITE sy-dbcnt.; 3
            SELECT COUNT(*) FROM mat WHERE grp LIKE 'a%'. WRITE: sy-dbcnt, sy-subrc.; 0 4
            ranges = VALUE #( ( sign = 'I' option = 'CP' low = 'a*' ) ). SELECT COUNT(*) FROM mat WHERE grp IN ranges. WRITE sy-dbcnt.; 0
            SELECT COUNT(*) FROM mat WHERE grp NOT IN ranges. WRITE sy-dbcnt.; 0
            SELECT COUNT(*) FROM mat AS m LEFT JOIN log AS l ON l~mat = m~mat WHERE l~note LIKE '%'. WRITE sy-dbcnt.; 5
            SELECT COUNT(*) FROM mat AS m LEFT JOIN log AS l ON l~mat = m~mat WHERE l~note IN ranges. WRITE sy-dbcnt.; 5
            letters = 'old'. SELECT SINGLE l~note FROM mat AS m LEFT JOIN log AS l ON l~mat = m~mat INTO letters WHERE m~mat = '000003'. WRITE |[{ letters }]|.; []
            APPEND 20 TO numbers. SELECT vendor FROM mat INTO TABLE numbers FOR ALL ENTRIES IN numbers WHERE vendor <= numbers-table_line. WRITE lines( numbers ).; 2
            APPEND 10 TO numbers. SELECT vendor FROM mat INTO n UP TO 2 ROWS FOR ALL ENTRIES IN numbers WHERE vendor >= numbers-table_line. CLEAR numbers. WRITE n. ENDSELECT.; 10 20
            DATA other TYPE i. ASSIGN n TO <target>. SELECT vendor FROM mat INTO <target> ORDER BY vendor. ASSIGN other TO <target>. ENDSELECT. WRITE: n, other.; 30 0
            SELECT vendor FROM mat INTO n. READ TABLE numbers INDEX 1 TRANSPORTING NO FIELDS. ENDSELECT. WRITE: sy-subrc, sy-dbcnt.; 0 4
            SELECT vendor FROM mat APPENDING TABLE numbers PACKAGE SIZE 3. WRITE: lines( numbers ), sy-dbcnt. ENDSELECT.; 3 3 4 4
            APPEND 1 TO numbers. SELECT vendor FROM mat INTO TABLE numbers PACKAGE SIZE 3 WHERE vendor = 0. ENDSELECT. WRITE: lines( numbers ), sy-subrc.; 0 4
            n = 5. SELECT MAX( vendor ) FROM mat INTO n WHERE vendor = 0. WRITE: n, sy-subrc, sy-dbcnt.; 0 0 1
            """)
    void gives(String code, String expected) {
        for (Buffering buffering : Buffering.values()) {
            assertThat(Snippets.run(DATA + code, buffering).output())
                    .as(buffering.name())
                    .isEqualToNormalizingWhitespace(expected);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            n = -1. SELECT vendor FROM mat INTO TABLE numbers UP TO n ROWS.; from 0
            SELECT vendor FROM mat INTO TABLE unique.; key
            ranges = VALUE #( ( low = 'A' ) ). SELECT COUNT(*) FROM mat WHERE grp IN ranges.; ranges
            """)
    void fails(String code, String message) {
        for (Buffering buffering : Buffering.values()) {
            assertThatThrownBy(() -> Snippets.run(DATA + code, buffering)).hasMessageContaining(message);
        }
    }
}
