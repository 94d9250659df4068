package dev.loadstone.abap.parse;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StopLinesTest {
    private static final String CODE = """
            FORM price CHANGING n TYPE i.
              DATA: a TYPE i,
                    b TYPE i.
            * Read it.
              SELECT SINGLE price FROM prices INTO a
                WHERE k = 1.
              IF a = 0
                OR b = 0. a = 1.
              ELSE.
                DATA(c) = a.
              ENDIF.
            ENDFORM.
            FORM other. CLEAR g. ENDFORM.
            """;

    @ParameterizedTest
    @CsvSource({"1,5", "3,5", "4,5", "5,5", "6,5", "7,7", "8,8", "9,10", "10,10", "11,0", "12,0", "13,13", "14,0"})
    void aBreakpointGoesToTheStartOfAStatementThatActs(int clicked, int stop) {
        assertThat(StopLines.find(CODE, clicked).orElse(0)).isEqualTo(stop);
    }
}
