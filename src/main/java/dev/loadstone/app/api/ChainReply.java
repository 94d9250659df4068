package dev.loadstone.app.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import dev.loadstone.service.chain.Readiness;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A chain's readiness in the API. */
record ChainReply(
        String name,
        String state,
        String explanation,
        @JsonProperty("loads-due") List<String> loadsDue,
        @JsonProperty("open-errors") long openErrors,
        @JsonProperty("last-run") @Nullable Long lastRun,
        @JsonProperty("ready-at") @Nullable Instant readyAt,
        @JsonProperty("next-run") @Nullable Instant nextRun,
        @JsonProperty("on-time") Readiness.OnTime onTime) {

    static ChainReply of(Readiness readiness) {
        return new ChainReply(
                readiness.chain().name().id(),
                Words.of(readiness.state()),
                readiness.explanation(),
                readiness.data().gaps().keySet().stream().map(Name::id).toList(),
                readiness.data().openErrorRows(),
                readiness.latest() == null ? null : readiness.latest().id(),
                readiness.readyAt(),
                readiness.nextRun(),
                readiness.onTime());
    }
}
