package dev.loadstone.service.advice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.engine.figures.Figures;
import dev.loadstone.engine.figures.Removals;
import dev.loadstone.engine.figures.RowCounts;
import dev.loadstone.engine.figures.StepMillis;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.value.Words;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.service.request.Pauses;
import dev.loadstone.service.request.RequestSettings;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.service.request.RequestSummary;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunAdviceTest {
    private static final DtpDefinition DTP = (DtpDefinition)
            ModelYaml.read("{kind: dtp, name: D, transformation: T}").get(0);

    @ParameterizedTest
    @CsvSource(textBlock = """
            100,   4, 900, 5000, 0,    package-size
            50000, 4, 1,   5000, 0,    package-size
            50000, 1, 20,  5000, 0,    workers
            50000, 4, 20,  5000, 4000, workers
            50000, 4, 20,  1000, 6000, workers
            50000, 4, 20,  5000, 0,
            50000, 1, 20,  100,  0,
            """)
    void settingsAreQuestionedOnlyWhereTheRunShowsACost(
            int packageSize, int workers, int packages, double busy, double waited, String code) {
        RequestSettings settings =
                new RequestSettings(DTP.mode(), packageSize, workers, DTP.buffering(), DTP.engine(), false, null, null);
        Figures totals = new Figures(
                packages, RowCounts.NONE, Removals.NONE, new StepMillis(0, 0, 0, 0, busy, 0, 0), waited, List.of());
        RequestSummary run = new RequestSummary(
                1,
                "D",
                "S",
                "T",
                RequestStatus.GREEN,
                settings,
                "admin",
                Instant.EPOCH,
                null,
                null,
                null,
                Map.of(),
                0,
                totals,
                null,
                null,
                null,
                null,
                Pauses.NONE);

        assertThat(new RunAdvice(DTP, run, 4).ofSettings())
                .map(advice -> Words.of(advice.code()))
                .isEqualTo(Stream.ofNullable(code).toList());
    }
}
