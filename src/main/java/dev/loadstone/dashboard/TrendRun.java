package dev.loadstone.dashboard;

import dev.loadstone.monitor.Status;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A request, or a run of a chain, that has ended.
 *
 * @param exception why it cannot be compared with the others, such as "Restarted"; otherwise empty
 */
public record TrendRun(
        long id,
        Status status,
        Instant startedAt,
        String exception,
        long errorRows,
        Measures measures,
        @Nullable Oddity oddity) {
    /** Whether it ran to its end in the ordinary way. */
    public boolean isComparable() {
        return exception.isEmpty() && (status == Status.GREEN || status == Status.ROLLED_BACK);
    }

    TrendRun with(Oddity found) {
        return new TrendRun(id, status, startedAt, exception, errorRows, measures, found);
    }
}
