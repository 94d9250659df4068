package dev.loadstone.service.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunAnomalyTest {
    private static final List<RunMeasures> STEADY = List.of(run(10_000, 1_000), run(10_400, 1_020), run(9_700, 990));

    static RunMeasures run(double millis, double rows) {
        return new RunMeasures(millis, rows, 0, 0, 0, Map.of("Extract", 100.0, "Rules", millis - 100));
    }

    @ParameterizedTest
    @CsvSource({
        "30000, 3000, VOLUME, 20000",
        "30000, 1000, PACE, 0",
        "30000, 2000, BOTH, 10000",
        "20000, 9000, VOLUME, 10000",
        "20000, 600, PACE, 0"
    })
    void separatesMoreRowsFromSlowerPerRow(double millis, double rows, RunDifference.Cause cause, double forVolume) {
        RunAnomaly oddity = RunAnomaly.of(run(millis, rows), STEADY).orElseThrow();

        assertThat(oddity.isSlow()).isTrue();
        assertThat(oddity.isSmall()).isFalse();
        assertThat(oddity.fromUsual().cause()).isEqualTo(cause);
        assertThat(oddity.fromUsual().millisForVolume()).isEqualTo(forVolume);
        assertThat(oddity.fromUsual().mainStep()).contains("Rules");
    }

    @Test
    void flagsARunWithFarFewerRows() {
        assertThat(RunAnomaly.of(run(2_000, 200), STEADY).orElseThrow().isSmall())
                .isTrue();
    }

    @Test
    void anOrdinaryRunIsNotFlagged() {
        assertThat(RunAnomaly.of(run(13_000, 800), STEADY)).isEmpty();
    }

    @Test
    void twoRunsAreTooFewToSayWhatIsUsual() {
        assertThat(RunAnomaly.of(run(90_000, 0), STEADY.subList(0, 2))).isEmpty();
    }

    @Test
    void aFewMillisecondsMoreAreNoise() {
        assertThat(RunAnomaly.of(run(400, 5), Collections.nCopies(5, run(110, 5))))
                .isEmpty();
    }

    @Test
    void aLoadThatAlwaysVariesIsFlaggedOnlyWhenItIsEmpty() {
        List<RunMeasures> varying = List.of(run(2_000, 200), run(10_000, 1_000), run(30_000, 3_000));

        assertThat(RunAnomaly.of(run(25_000, 300), varying)).isEmpty();
        assertThat(RunAnomaly.of(run(200, 0), varying).orElseThrow().isSmall()).isTrue();
    }

    @Property(seed = "1", tries = 300)
    void bothCausesAreSharesOfTheExtraTime(
            @ForAll @IntRange(max = 9_999) int millis,
            @ForAll @IntRange(max = 99) int rows,
            @ForAll @IntRange(max = 9_999) int laterMillis,
            @ForAll @IntRange(max = 99) int laterRows) {
        RunDifference change = new RunDifference(run(millis, rows), run(laterMillis, laterRows));

        assertThat(Math.abs(change.millisForVolume()) + Math.abs(change.millisForPace()))
                .isCloseTo(Math.abs(laterMillis - millis), org.assertj.core.api.Assertions.within(1e-6));
    }
}
