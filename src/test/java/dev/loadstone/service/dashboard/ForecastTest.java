package dev.loadstone.service.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.engine.figures.Figures;
import dev.loadstone.engine.figures.Removals;
import dev.loadstone.engine.figures.RowCounts;
import dev.loadstone.engine.figures.StepMillis;
import dev.loadstone.service.request.Pauses;
import dev.loadstone.service.request.RequestSettings;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.service.request.RequestSummary;
import dev.loadstone.service.request.StoredJson;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ForecastTest {
    private static final Instant START = Instant.parse("2024-01-31T02:00:00Z");
    private static final List<RunMeasures> EARLIER =
            List.of(new RunMeasures(60_000, 1_000, 0, 0, 0, Map.of(RunMeasures.ACTIVATION, 5_000.0)));

    @Test
    void followsThePaceOfTheWrittenPackagesAndAddsTheUsualActivation() {
        // Two workers have six packages of ten seconds left, and twice the usual rows to activate.
        assertThat(new Forecast(running(2_000, 2, null), 4, EARLIER).end(START.plusSeconds(10)))
                .contains(START.plusSeconds(10 + 30 + 10));
    }

    @Test
    void countsOnlyTheWorkersThatHaveASlot() {
        assertThat(new Forecast(running(2_000, 2, null), 1, List.of()).end(START.plusSeconds(20)))
                .contains(START.plusSeconds(20 + 60));
    }

    @Test
    void goesByEarlierRunsWhereTheSizeIsUnknownUntilItOutlastsThem() {
        Forecast forecast = new Forecast(running(0, 2, null), 4, EARLIER);

        assertThat(forecast.end(START.plusSeconds(10))).contains(START.plusSeconds(60));
        assertThat(forecast.end(START.plusSeconds(61))).isEmpty();
    }

    @Test
    void anActivationTakesItsUsualTimePerRow() {
        assertThat(new Forecast(running(2_000, 8, START.plusSeconds(40)), 4, EARLIER).end(START.plusSeconds(41)))
                .contains(START.plusSeconds(50));
    }

    @Test
    void guessesNothingForAFirstRunWithoutAPackage() {
        assertThat(new Forecast(running(2_000, 0, null), 4, List.of()).end(START.plusSeconds(1)))
                .isEmpty();
    }

    /** Each package has 250 rows and took ten seconds. */
    private static RequestSummary running(long estimatedRows, int packages, Instant publishingAt) {
        Figures totals = new Figures(
                packages,
                new RowCounts(250L * packages, 0, 0, 0, 0, 250L * packages),
                Removals.NONE,
                new StepMillis(10_000.0 * packages, 0, 0, 0, 0, 0, 0),
                0,
                List.of());
        RequestSettings settings = StoredJson.read(
                "{\"mode\": \"FULL\", \"packageSize\": 250, \"workers\": 2, \"buffering\": \"AUTO\", \"engine\": \"EMBEDDED\"}",
                RequestSettings.class);
        return new RequestSummary(
                1,
                "LOAD",
                "IN",
                "OUT",
                RequestStatus.RUNNING,
                settings,
                "admin",
                START,
                START,
                publishingAt,
                null,
                Map.of(),
                estimatedRows,
                totals,
                null,
                null,
                null,
                null,
                Pauses.NONE);
    }
}
