package dev.loadstone.service.request;

import dev.loadstone.engine.figures.Figures;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A request as it stands. It holds no row data.
 *
 * @param publishingAt when the last package was written and activation began
 * @param versions the version of each object that the load used, by kind and name
 * @param estimatedRows as expected before reading; 0 if unknown
 * @param totals over the green packages
 * @param publication gives the order in which requests turned green
 */
public record RequestSummary(
        long id,
        String dtp,
        String source,
        String target,
        RequestStatus status,
        RequestSettings settings,
        String startedBy,
        Instant createdAt,
        @Nullable Instant startedAt,
        @Nullable Instant publishingAt,
        @Nullable Instant endedAt,
        Map<String, Integer> versions,
        long estimatedRows,
        Figures totals,
        @Nullable TargetChanges changes,
        @Nullable Long publication,
        @Nullable String rolledBackBy,
        @Nullable Instant rolledBackAt,
        Pauses pauses) {

    /** From the start until the end, or until now, without the time that it lay stopped. */
    public long millis() {
        return workedUntil(endOrNow()).toMillis();
    }

    /** How long it had run at that moment. */
    public Duration workedUntil(Instant moment) {
        return startedAt == null ? Duration.ZERO : pauses.worked(startedAt, moment);
    }

    public long pausedMillis() {
        return pauses.upTo(endOrNow()).toMillis();
    }

    private Instant endOrNow() {
        return endedAt == null ? Instant.now() : endedAt;
    }

    /** Whether it is red or cancelled, or was so until it was rolled back. */
    public boolean endedUnpublished() {
        return status.hasEnded() && publication == null;
    }

    public double rowsPerSecond() {
        return totals.rows().read() * 1000.0 / Math.max(1, millis());
    }

    /** The share of the rows that are done, from 0 to 1; it reaches 1 only with the request's publication. */
    public double progress() {
        if (publication != null) {
            return 1;
        }
        long seen = totals.rows().read() + totals.removed().filter();
        return publishingAt != null ? 0.99 : Math.min(0.99, seen / (double) Math.max(1, Math.max(seen, estimatedRows)));
    }
}
