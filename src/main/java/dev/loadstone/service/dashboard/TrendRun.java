package dev.loadstone.service.dashboard;

import dev.loadstone.service.request.RequestStatus;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A request, or a run of a chain, that has ended.
 *
 * @param exception why it cannot be compared with the others, such as "Restarted"; otherwise empty
 */
public record TrendRun(
        long id,
        RequestStatus status,
        Instant startedAt,
        String exception,
        long errorRows,
        RunMeasures measures,
        @Nullable RunAnomaly oddity) {
    /** Whether it ran to its end in the ordinary way. */
    public boolean isComparable() {
        return exception.isEmpty() && (status == RequestStatus.GREEN || status == RequestStatus.ROLLED_BACK);
    }

    TrendRun with(RunAnomaly found) {
        return new TrendRun(id, status, startedAt, exception, errorRows, measures, found);
    }
}
