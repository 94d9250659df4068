package dev.loadstone.service.chain;

import com.github.kagkarlsson.scheduler.task.ExecutionComplete;
import com.github.kagkarlsson.scheduler.task.schedule.CronSchedule;
import com.github.kagkarlsson.scheduler.task.schedule.CronStyle;
import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.value.InvalidValue;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * When a chain runs and when it is due. Cron is worked out on the wall clock and only then placed in the zone, so a
 * time that a change of clocks skips or repeats still comes exactly once.
 */
public final class Timetable {
    private static final int CRON_FIELDS = 5;

    private final ChainDefinition chain;
    private final @Nullable CronSchedule cron;

    /** Throws {@link InvalidValue} for a schedule that cannot be read or never comes. */
    public Timetable(ChainDefinition chain) {
        this.chain = chain;
        this.cron = chain.schedule() == null ? null : parse(chain.schedule());
    }

    private static CronSchedule parse(String text) {
        String[] fields = text.strip().split("\\s+", -1);
        if (fields.length != CRON_FIELDS) {
            throw new InvalidValue(text, "does not have the five fields minute, hour, day, month and weekday");
        }
        fields[CRON_FIELDS - 1] = Weekdays.withoutWrapping(fields[CRON_FIELDS - 1]);
        CronSchedule cron;
        try {
            cron = new CronSchedule(String.join(" ", fields), ZoneOffset.UTC, CronStyle.UNIX);
        } catch (IllegalArgumentException fault) {
            throw new InvalidValue(
                    text,
                    "is no schedule: " + String.valueOf(fault.getMessage()).replaceFirst("\\.$", ""));
        }
        if (next(cron, LocalDateTime.now(ZoneOffset.UTC)).isEmpty()) {
            throw new InvalidValue(text, "names a day that never comes");
        }
        return cron;
    }

    private static Optional<LocalDateTime> next(CronSchedule cron, LocalDateTime after) {
        Instant time = cron.getNextExecutionTime(ExecutionComplete.simulatedSuccess(
                after.truncatedTo(ChronoUnit.MINUTES).toInstant(ZoneOffset.UTC)));
        LocalDateTime next = LocalDateTime.ofInstant(time, ZoneOffset.UTC);
        // The library answers "never" with a time centuries away.
        return Optional.of(next).filter(found -> found.isBefore(after.plusYears(50)));
    }

    public Optional<Instant> runAfter(Instant after) {
        if (cron == null) {
            return Optional.empty();
        }
        Optional<LocalDateTime> time = next(cron, LocalDateTime.ofInstant(after, chain.zone()));
        while (time.isPresent() && !placed(time.get()).isAfter(after)) {
            time = next(cron, time.get());
        }
        return time.map(this::placed);
    }

    /** The deadline of a run that starts, or should start, at that time. */
    public Optional<Instant> deadlineAfter(Instant start) {
        LocalTime deadline = chain.deadline();
        if (deadline == null) {
            return Optional.empty();
        }
        LocalDate day = LocalDate.ofInstant(start, chain.zone());
        Instant sameDay = placed(day.atTime(deadline));
        return Optional.of(
                sameDay.isAfter(start) ? sameDay : placed(day.plusDays(1).atTime(deadline)));
    }

    /**
     * From when a run counts for this deadline: the schedule's last time before it or, with no schedule, the day
     * before. Empty on a day that the schedule leaves out.
     */
    public Optional<Instant> expectedFrom(Instant deadline) {
        Instant dayBefore = deadline.atZone(chain.zone()).minusDays(1).toInstant();
        if (cron == null) {
            return Optional.of(dayBefore);
        }
        return Stream.iterate(
                        runAfter(dayBefore.minusSeconds(1)),
                        time -> time.filter(deadline::isAfter).isPresent(),
                        time -> time.flatMap(this::runAfter))
                .flatMap(Optional::stream)
                .max(Comparator.naturalOrder());
    }

    private Instant placed(LocalDateTime time) {
        return time.atZone(chain.zone()).toInstant();
    }
}
