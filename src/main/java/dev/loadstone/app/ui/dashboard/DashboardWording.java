package dev.loadstone.app.ui.dashboard;

import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.service.dashboard.RunAnomaly;
import dev.loadstone.service.dashboard.RunDifference;
import dev.loadstone.service.dashboard.RunMeasures;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/** Times, amounts and differences in the words of the dashboards. */
final class DashboardWording {
    private static final DateTimeFormatter CLOCK = DateTimeFormatter.ofPattern("HH:mm", Locale.ROOT);
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("uuuu-MM-dd", Locale.ROOT);

    /** Runs that differ by less than this share took about as long. */
    private static final double NOTICEABLE = 0.1;

    private DashboardWording() {}

    /** Such as "Today 06:10", in the server's time zone. */
    static String moment(Instant moment, Instant now) {
        ZonedDateTime local = moment.atZone(ZoneId.systemDefault());
        long days = local.toLocalDate().toEpochDay()
                - LocalDate.ofInstant(now, local.getZone()).toEpochDay();
        String day = days == 0 ? "Today" : days == -1 ? "Yesterday" : days == 1 ? "Tomorrow" : DAY.format(local);
        return day + " " + CLOCK.format(local);
    }

    /** No finer than a minute, so that a table of ages is not redrawn every second. */
    static String age(Instant moment, Instant now) {
        Duration age = Duration.between(moment, now);
        if (age.toMinutes() < 1) {
            return "just now";
        }
        return age.toHours() < 1
                ? age.toMinutes() + " min ago"
                : age.toDays() < 2 ? age.toHours() + " h ago" : age.toDays() + " days ago";
    }

    static String roughly(Duration length) {
        long seconds = Math.max(1, length.plusMillis(500).toSeconds());
        return seconds < 90
                ? seconds + " s"
                : seconds < 3600 ? (seconds + 30) / 60 + " min" : Formats.duration(seconds * 1000.0);
    }

    static String count(@Nullable Double amount) {
        return amount == null ? Formats.NONE : Formats.count(Math.round(amount));
    }

    static String hitRate(RunMeasures measures) {
        return Formats.percent(Math.round(measures.hits()), Math.round(measures.reads()));
    }

    static String signed(double amount, DoubleFunction<String> format) {
        return amount == 0 ? Formats.NONE : (amount > 0 ? "+" : "−") + format.apply(Math.abs(amount));
    }

    static boolean isNoticeable(RunDifference change) {
        return Math.abs(change.extraMillis()) > NOTICEABLE * change.before().millis();
    }

    static String cause(RunDifference change) {
        boolean longer = change.extraMillis() > 0;
        String volume = longer ? "more rows" : "fewer rows";
        String pace = longer ? "slower per row" : "faster per row";
        return switch (change.cause()) {
            case VOLUME -> volume;
            case PACE -> pace;
            case BOTH -> volume + " and " + pace;
        };
    }

    /** Empty if no step stands out. */
    static String mainStep(RunDifference change) {
        return change.mainStep()
                .map(step -> "The step " + step + " changed most, from "
                        + Formats.duration(change.before().step(step)) + " to "
                        + Formats.duration(change.after().step(step)) + ".")
                .orElse("");
    }

    static String flag(RunAnomaly oddity) {
        if (oddity.isSmall()) {
            return oddity.isSlow() ? "Unusually small, and slower per row" : "Unusually small";
        }
        return switch (oddity.fromUsual().cause()) {
            case VOLUME -> "Slow because of more rows";
            case PACE -> "Slower per row";
            case BOTH -> "More rows, and slower per row";
        };
    }
}
