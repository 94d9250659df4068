package dev.loadstone.service.dashboard;

import dev.loadstone.model.definition.ObjectKind;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * A DTP's or a chain's runs in a period.
 *
 * @param total the runs that ended, in any way
 * @param runs the latest {@value Trends#MOST_RUNS} at most, the oldest first
 * @param slices the whole period in averages, if it has more runs than that; otherwise empty
 */
public record Trend(ObjectTitle subject, long total, long failed, List<TrendRun> runs, List<Slice> slices) {
    /** The comparable runs of a stretch of time. */
    public record Slice(Instant firstStart, long runs, RunMeasures average) {}

    public boolean isOfChain() {
        return subject.id().kind() == ObjectKind.CHAIN;
    }

    public Optional<RunMeasures> median() {
        List<RunMeasures> comparable = runs.stream()
                .filter(TrendRun::isComparable)
                .map(TrendRun::measures)
                .toList();
        return comparable.isEmpty() ? Optional.empty() : Optional.of(RunMeasures.median(comparable));
    }
}
