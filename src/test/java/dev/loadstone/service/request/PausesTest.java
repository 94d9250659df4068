package dev.loadstone.service.request;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.engine.figures.Figures;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.yaml.ModelYaml;
import java.time.Instant;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PausesTest {
    private static final Instant START = Instant.parse("2025-01-31T02:00:00Z");

    private static Instant at(int seconds) {
        return START.plusSeconds(seconds);
    }

    @Test
    void theClockStandsStillInEachPause() {
        Pauses pauses = Pauses.NONE.begin(at(10)).end(at(100)).begin(at(105));

        assertThat(Stream.of(5, 50, 102, 999)
                        .map(moment -> pauses.worked(START, at(moment)).toSeconds()))
                .containsExactly(5L, 10L, 12L, 15L);
    }

    @Test
    void theTimeInWhichTheServerWasDownIsAPause() {
        TransformationDefinition transformation =
                (TransformationDefinition) ModelYaml.read("{kind: transformation, name: T, source: A, target: B}")
                        .get(0);
        Request request = new Request(Name.of("LOAD"), transformation, null, "admin");
        request.start(transformation, Map.of());
        request.beginAnew(START, 0, null);

        request.pauseAfterCrash(at(7));
        request.stop(RequestStatus.RED, Figures.NONE);
        request.queueAgain();

        assertThat(request.summary().millis()).isEqualTo(7_000);
    }
}
