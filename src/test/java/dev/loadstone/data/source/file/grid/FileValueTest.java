package dev.loadstone.data.source.file.grid;

import static dev.loadstone.data.source.file.SavedFiles.assertRefused;
import static dev.loadstone.data.source.file.SavedFiles.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.model.value.FieldType;
import java.util.List;
import java.util.Objects;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileValueTest {
    @ParameterizedTest
    @CsvSource(delimiter = '#', commentCharacter = '§', quoteCharacter = '`', textBlock = """
            dec(15,2) # 1.234.567,8            # 1234567.80
            dec(15,2) # 1,234,567.80-          # -1234567.80
            dec(15,2) # 1'234.5                # 1234.50
            dec(15,2) # 1 234,50               # 1234.50
            dec(15,2) # 12,34,567.00           # 1234567.00
            dec(15,2) # (5.10)                 # -5.10
            dec(15,2) # −.5                    # -0.50
            dec(15,2) # 1.5E+3                 # 1500.00
            dec(31,2) # 12345678901234567890.1 # 12345678901234567890.10
            dec(2,2)  # 0.250                  # 0.25
            int       # -2147483648            # -2147483648
            float     # 1,5e-3                 # 0.0015
            numc(6)   # 42                     # 000042
            char(6)   # 12E4                   # 12E4
            date      # 3.4.2024               # 2024-04-03
            date      # 2024/4/3 0:00          # 2024-04-03
            date      # 2024-04-03T00:00:00Z   # 2024-04-03
            date      # 4/13/2024 12:00:00 AM  # 2024-04-13
            date      # 13-04-2024             # 2024-04-13
            date      # 03-APR-2024            # 2024-04-03
            date      # April 3, 2024          # 2024-04-03
            date      # 00.00.0000             # ``
            date      # 0000-00-00             # ``
            time      # 1:05 PM                # 13:05:00
            time      # 130500                 # 13:05:00
            """)
    void aValueIsReadAsItsWriterMeantIt(String type, String written, String expected) {
        assertThat(read("K:int V:" + type, "K;V\n1;" + written)).containsExactly("1|" + expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', commentCharacter = '§', textBlock = """
            dec(5,2) # 1.2345           # more decimals
            dec(5,2) # 1000             # too large
            dec(9,2) # 1,23,4.5         # not a number
            dec(9,2) # 12 EUR           # not a number
            dec(9,2) # --5              # not a number
            int      # 2147483648       # too large
            int8     # 1.23457E+11      # scientific
            char(10) # 4,9E+09          # scientific
            char(3)  # abcd             # allows 3
            numc(4)  # 12A              # digits
            date     # 29.02.2023       # not a date
            date     # 01.02.24         # two digits
            date     # 45306            # not a date
            date     # 2024-01-31 13:05 # time of day
            time     # 25:00            # not a time
            """)
    void aValueIsNeverCutRoundedOrGuessed(String type, String written, String cause) {
        assertRefused(() -> read("K:int V:" + type, "K;V\n1;" + written), "line 2", "field V", written, cause);
    }

    @Test
    void theLastLineCanDecideTheDecimalMarkAndTheDateOrder() {
        String fields = "D:date V:dec(9,3)";
        String start = "D;V\n01/02/2024;1.234\n";
        assertThat(read(fields, start + "01/13/2024;0,5")).containsExactly("2024-01-02|1234.000", "2024-01-13|0.500");
        assertThat(read(fields, start + "13/01/2024;0.5")).containsExactly("2024-02-01|1.234", "2024-01-13|0.500");
    }

    @Test
    void aFileThatTwoSettingsReadDifferentlyIsRefusedWithTheSettingsName() {
        assertRefused(() -> read("K:int V:dec(9,3)", "K;V\n1;7\n2;1.234"), "line 3", "'1.234'", "decimal");
        assertRefused(() -> read("D:date", "D\n01/01/2024\n01/02/2024"), "line 3", "date-order");
        assertThat(read("D:date", "D\n01/01/2024")).containsExactly("2024-01-01");
        assertThat(read("D:date V:dec(9,3)", "date-order: MDY, decimal: ','", "D;V\n01/02/2024;1.234"))
                .containsExactly("2024-01-02|1234.000");
    }

    @Test
    void theFieldsTypeNeverDecidesTheDecimalMark() {
        assertRefused(() -> read("K:int V:dec(13,2)", "K;V\n1;5,123"), "line 2", "more decimals", "Set decimal");
        assertRefused(() -> read("K:int V:dec(9,2)", "K,V\n1,\"1,234\""), "line 2", "Set decimal");
        assertRefused(() -> read("K:int V:int", "K;V\n1;7\n2;2.500"), "line 3", "Set decimal");
        assertRefused(() -> read("K:int V:dec(5,3)", "K;V\n1;1,234"), "too large", "Set decimal");
        assertThat(read("K:int V:int", "decimal: ','", "K;V\n1;2.500")).containsExactly("1|2500");
    }

    @Test
    void aValueAfterManyAmbiguousOnesStillDecides() {
        assertThat(read("V:int", "V\n" + "2.500\n".repeat(30) + "1.000.000"))
                .hasSize(31)
                .startsWith("2500");
    }

    @Test
    void aDecimalTooManyIsBlamedOnItsOwnLine() {
        assertRefused(() -> read("K:int V:dec(9,2)", "K;V\n1;10.005\n2;20.00"), "line 2", "more decimals");
        assertRefused(() -> read("K:int V:dec(9,2)", "K,V\n1,1.005"), "line 2", "more decimals");
    }

    @Test
    void mixedSpellingsAreRefusedWithTheValueThatDecided() {
        assertRefused(() -> read("K:int V:dec(9,2)", "K;V\n1;1,5\n2;2.5"), "line 3", "'2.5'", "decimal", "'1,5'");
        assertRefused(() -> read("D:date", "D\n13/01/2024\n01/13/2024"), "line 3", "date-order");
    }

    @Test
    void declaredWordsMeanNoValue() {
        assertThat(read("A:int B:date C:char(4)", "empty-as: [NULL, N/A]", "A,B,C\nN/A, NULL ,NULL"))
                .containsExactly("0||");
    }

    @Property(tries = 300, seed = "7")
    void theFastWayToReadANumberAgreesWithTheGeneralOne(@ForAll("numberTexts") String text) {
        for (FieldType type : List.of(FieldType.dec(5, 2), FieldType.dec(18, 3), FieldType.INT8)) {
            long plain = NumberText.readPlain(text, '.', type);
            if (plain != NumberText.NOT_PLAIN) {
                assertThat(NumberText.fit(type, Objects.requireNonNull(NumberText.read(text, '.'))))
                        .isEqualTo(plain);
            }
        }
    }

    @Provide
    Arbitrary<String> numberTexts() {
        return Arbitraries.strings()
                .withChars("0012345678999..-")
                .ofMinLength(1)
                .ofMaxLength(20);
    }
}
