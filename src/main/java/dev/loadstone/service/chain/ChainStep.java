package dev.loadstone.service.chain;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One load in a run. It holds no row data.
 *
 * @param waitsFor the steps that must be green first
 * @param request its last one; null until it has started, and if it could not start
 * @param reason why it is red, skipped or held up; otherwise empty
 */
public record ChainStep(
        String dtp,
        List<String> waitsFor,
        StepStatus status,
        @Nullable Long request,
        @Nullable Instant startedAt,
        @Nullable Instant endedAt,
        String reason) {

    /** From the start until the end, or until now. */
    public long millis() {
        return startedAt == null
                ? 0
                : Duration.between(startedAt, endedAt == null ? Instant.now() : endedAt)
                        .toMillis();
    }

    ChainStep heldUp(String why) {
        return new ChainStep(dtp, waitsFor, StepStatus.WAITING, request, null, null, why);
    }

    ChainStep running(long newRequest) {
        return new ChainStep(dtp, waitsFor, StepStatus.RUNNING, newRequest, Instant.now(), null, "");
    }

    ChainStep ended(StepStatus outcome, String why) {
        return new ChainStep(dtp, waitsFor, outcome, request, startedAt, Instant.now(), why);
    }

    ChainStep skipped(String why) {
        return new ChainStep(dtp, waitsFor, StepStatus.SKIPPED, request, null, null, why);
    }
}
