package dev.loadstone.model.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ValuesTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            char(4)       | 'ab  '     | ab
            char(6) alpha | 42         | 000042
            char(6) alpha | 0000000042 | 000042
            char(6) alpha | 4A         | 4A
            numc(4)       | 7          | 0007
            int           | 12-        | -12
            dec(5,2)      | 1.1        | 1.10
            dec(31,2)     | -99999999999999999999999999999.99 | -99999999999999999999999999999.99
            float         | 0.1        | 0.1
            float         | 2e23       | 2E+23
            date          | 20240229   | 2024-02-29
            date          | 00000000   | ''
            time          | 130500     | 13:05:00
            """)
    void aValueIsShownInItsCanonicalForm(String type, String text, String shown) {
        FieldType fieldType = FieldType.parse(type);

        assertThat(Values.format(fieldType, Values.parse(fieldType, text))).isEqualTo(shown);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            char(2)  | abc        | allows 2
            numc(2)  | 1a         | not made of digits
            int      | 2147483648 | too large
            dec(3,2) | 10         | too large
            dec(3,2) | 1.005      | more decimals
            float    | NaN        | not a number
            date     | 2023-02-29 | not a date
            time     | 25:00:00   | not a time
            """)
    void aValueIsNeverCutOrRounded(String type, String text, String cause) {
        assertThatThrownBy(() -> Values.parse(FieldType.parse(type), text))
                .isInstanceOf(InvalidValue.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"char", "char(0)", "int(4)", "dec(32,2)", "dec(2,3)", "numc(4) alpha", "text"})
    void anImpossibleTypeIsRefused(String type) {
        assertThatThrownBy(() -> FieldType.parse(type)).isInstanceOf(InvalidValue.class);
    }

    @Test
    void aNameIsComparedWithoutCaseOrPrefix() {
        assertThat(Name.listOf("0MATERIAL", "/bic/material", "Material")).containsOnly(Name.of("MATERIAL"));
    }

    @Test
    void aCalendarWeekBelongsToItsIsoYear() {
        assertThat(TimeConversion.CALWEEK.apply("20210101")).isEqualTo("202053");
        assertThat(TimeConversion.CALQUARTER.apply("20210401")).isEqualTo("20212");
        assertThat(TimeConversion.CALMONTH.apply(FieldType.INITIAL_DATE)).isEqualTo("000000");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            date | 1.2.2024         | 2024-02-01
            date | 31/01/2024       | 2024-01-31
            date | 1/31/2024        | 2024-01-31
            date | 05/05/2024       | 2024-05-05
            date | January 31, 2024 | 2024-01-31
            date | ' 2024-1-5 '     | 2024-01-05
            date | ''               | ''
            time | 1:05 PM          | 13:05:00
            """)
    void aDateOrTimeMayBeTypedAsPeopleWriteIt(String type, String text, String shown) {
        FieldType fieldType = FieldType.parse(type);

        assertThat(Values.format(fieldType, Values.parseTyped(fieldType, text))).isEqualTo(shown);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            01/02/2024 | Write 2024-02-01 or 2024-01-02
            01-02-2024 | day or the month first
            31.01.24   | year of two digits
            13/13/2024 | not a date
            """)
    void aTypedDateIsNeverGuessed(String text, String cause) {
        assertThatThrownBy(() -> Values.parseTyped(FieldType.DATE, text))
                .isInstanceOf(InvalidValue.class)
                .hasMessageContaining(cause);
    }
}
