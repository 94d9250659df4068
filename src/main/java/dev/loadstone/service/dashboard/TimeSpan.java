package dev.loadstone.service.dashboard;

import dev.loadstone.model.problem.Refusal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;

/** From the first instant up to, but without, the second. */
public record TimeSpan(Instant from, Instant until) {
    public static TimeSpan last(Duration length) {
        Instant now = Instant.now();
        return new TimeSpan(now.minus(length), now);
    }

    /** Both days included, in the server's time zone. */
    public static TimeSpan ofDays(LocalDate first, LocalDate last) {
        if (last.isBefore(first)) {
            throw new Refusal("The period ends on " + last + ", before it begins on " + first + ".");
        }
        ZoneId zone = ZoneId.systemDefault();
        return new TimeSpan(
                first.atStartOfDay(zone).toInstant(),
                last.plusDays(1).atStartOfDay(zone).toInstant());
    }

    OffsetDateTime sqlFrom() {
        return from.atOffset(ZoneOffset.UTC);
    }

    OffsetDateTime sqlUntil() {
        return until.atOffset(ZoneOffset.UTC);
    }
}
