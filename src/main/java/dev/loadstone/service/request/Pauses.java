package dev.loadstone.service.request;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The times in which a request or a chain's run lay stopped before it went on. They are no part of its duration. */
public record Pauses(List<Interval> intervals) {
    public static final Pauses NONE = new Pauses(List.of());

    /** It has no end while the pause lasts. */
    public record Interval(Instant from, @Nullable Instant until) {}

    /** A pause that lasts already goes on. */
    public Pauses begin(Instant from) {
        return intervals.stream().anyMatch(pause -> pause.until() == null)
                ? this
                : new Pauses(Stream.concat(intervals.stream(), Stream.of(new Interval(from, null)))
                        .toList());
    }

    public Pauses end(Instant until) {
        return new Pauses(intervals.stream()
                .map(pause -> pause.until() == null ? new Interval(pause.from(), until) : pause)
                .toList());
    }

    /** The time from the start up to the moment, without the pauses in it. */
    public Duration worked(Instant start, Instant moment) {
        return Duration.between(start, moment).minus(upTo(moment));
    }

    public Duration upTo(Instant moment) {
        return intervals.stream()
                .filter(pause -> pause.from().isBefore(moment))
                .map(pause -> Duration.between(
                        pause.from(), pause.until() == null || pause.until().isAfter(moment) ? moment : pause.until()))
                .reduce(Duration.ZERO, Duration::plus);
    }
}
