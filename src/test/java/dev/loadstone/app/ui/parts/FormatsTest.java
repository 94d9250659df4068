package dev.loadstone.app.ui.parts;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormatsTest {
    @ParameterizedTest
    @CsvSource({"0, 0 ms", "0.42, 0.4 ms", "812.4, 812 ms", "999.7, 1.0 s", "59600, 1 min 0 s", "7380000, 2 h 3 min"})
    void durationsTakeTheUnitThatFits(double millis, String text) {
        assertThat(Formats.duration(millis)).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource({"999999, 1000000, 99.9%", "5, 5, 100%", "0, 5, 0.0%", "0, 0, –"})
    void onlyAWholeShareReadsAsAHundredPercent(long part, long whole, String text) {
        assertThat(Formats.percent(part, whole)).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource({"999, 999 B", "1500, 1.5 kB", "999999, 1.0 MB", "2500000000, 2.5 GB"})
    void sizesTakeTheUnitThatFits(long bytes, String text) {
        assertThat(Formats.bytes(bytes)).isEqualTo(text);
    }
}
