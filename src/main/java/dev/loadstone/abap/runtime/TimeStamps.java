package dev.loadstone.abap.runtime;

import dev.loadstone.abap.runtime.host.TimeZones;
import dev.loadstone.abap.runtime.value.Chars;
import dev.loadstone.abap.runtime.value.Run;
import dev.loadstone.abap.runtime.value.SystemFields;
import dev.loadstone.model.value.Dates;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.util.Locale;

/** Time stamps: packed numbers YYYYMMDDhhmmss in UTC, maybe with a fraction of a second. */
public final class TimeStamps {
    private static final DateTimeFormatter DIGITS =
            DateTimeFormatter.ofPattern("uuuuMMddHHmmss", Locale.ROOT).withResolverStyle(ResolverStyle.STRICT);
    private static final int UNKNOWN_ZONE = 8;
    private static final int INVALID_VALUE = 12;

    private TimeStamps() {}

    public static BigDecimal now(Run run, int decimals) {
        LocalDateTime now = LocalDateTime.ofInstant(run.host().now(), ZoneOffset.UTC);
        return new BigDecimal(DIGITS.format(now))
                .add(BigDecimal.valueOf(now.get(ChronoField.NANO_OF_SECOND), 9))
                .setScale(decimals, RoundingMode.DOWN);
    }

    /** GET TIME FIELD. */
    public static String localTime(Run run) {
        return Dates.timeOf(localNow(run).toLocalTime().toSecondOfDay());
    }

    /** GET TIME. */
    public static void refresh(Run run) {
        SystemFields.setTime(run.sy(), localNow(run));
    }

    private static ZonedDateTime localNow(Run run) {
        return run.host().now().atZone(run.host().startedAt().getZone());
    }

    /** The 14 digits of a local date and time in UTC, or empty text if sy-subrc says why not. */
    public static String toUtc(Run run, String digits, String zone) {
        return shift(run, digits, zone, true);
    }

    public static String toLocal(Run run, BigDecimal stamp, String zone) {
        return shift(run, Chars.zeroPadded(stamp.toBigInteger().toString(), 14), zone, false);
    }

    private static String shift(Run run, String digits, String zoneName, boolean toUtc) {
        ZoneId zone = zoneName.isEmpty()
                ? ZoneOffset.UTC
                : TimeZones.find(zoneName, run.host().startedAt().getZone());
        if (zone == null) {
            run.setSubrc(UNKNOWN_ZONE);
            return "";
        }
        try {
            LocalDateTime written = LocalDateTime.parse(digits, DIGITS);
            ZonedDateTime given = written.atZone(toUtc ? zone : ZoneOffset.UTC);
            ZonedDateTime shifted = given.withZoneSameInstant(toUtc ? ZoneOffset.UTC : zone);
            // Java moves a time that the change of clocks skips.
            boolean valid = given.toLocalDateTime().equals(written) && isInCalendar(given) && isInCalendar(shifted);
            run.setSubrc(!valid ? INVALID_VALUE : zoneName.isEmpty() ? 4 : 0);
            return valid ? DIGITS.format(shifted) : "";
        } catch (DateTimeException invalid) {
            run.setSubrc(INVALID_VALUE);
            return "";
        }
    }

    private static boolean isInCalendar(ZonedDateTime time) {
        return time.getYear() >= 1 && time.getYear() <= 9999;
    }

    /** When the load began. */
    public static String ofStart(Run run) {
        return DIGITS.format(run.host().startedAt().withZoneSameInstant(ZoneOffset.UTC));
    }
}
