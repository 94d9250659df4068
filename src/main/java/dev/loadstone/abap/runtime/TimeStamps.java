package dev.loadstone.abap.runtime;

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
import java.util.Map;

/** Time stamps: packed numbers YYYYMMDDhhmmss in UTC, maybe with a fraction of a second. */
public final class TimeStamps {
    private static final DateTimeFormatter DIGITS =
            DateTimeFormatter.ofPattern("uuuuMMddHHmmss", Locale.ROOT).withResolverStyle(ResolverStyle.STRICT);
    private static final int UNKNOWN_ZONE = 8;
    private static final int INVALID_VALUE = 12;

    private TimeStamps() {}

    public static BigDecimal now(int decimals) {
        LocalDateTime now = LocalDateTime.now(ZoneOffset.UTC);
        return new BigDecimal(DIGITS.format(now))
                .add(BigDecimal.valueOf(now.get(ChronoField.NANO_OF_SECOND), 9))
                .setScale(decimals, RoundingMode.DOWN);
    }

    /** The 14 digits of a local date and time in UTC, or empty text if sy-subrc says why not. */
    public static String toUtc(Run run, String digits, String zone) {
        return shift(run, digits, zone, true);
    }

    public static String toLocal(Run run, BigDecimal stamp, String zone) {
        return shift(run, Chars.zeroPadded(stamp.toBigInteger().toString(), 14), zone, false);
    }

    private static String shift(Run run, String digits, String zoneName, boolean toUtc) {
        ZoneId zone;
        try {
            zone = zoneName.isEmpty() ? ZoneOffset.UTC : zoneOf(zoneName);
        } catch (DateTimeException unknown) {
            run.setSubrc(UNKNOWN_ZONE);
            return "";
        }
        try {
            ZonedDateTime given = LocalDateTime.parse(digits, DIGITS).atZone(toUtc ? zone : ZoneOffset.UTC);
            run.setSubrc(zoneName.isEmpty() ? 4 : 0);
            return DIGITS.format(given.withZoneSameInstant(toUtc ? ZoneOffset.UTC : zone));
        } catch (DateTimeException invalid) {
            run.setSubrc(INVALID_VALUE);
            return "";
        }
    }

    private static ZoneId zoneOf(String name) {
        return ZoneId.of(
                name,
                Map.of(
                        "EST", "America/New_York",
                        "CST", "America/Chicago",
                        "MST", "America/Denver",
                        "PST", "America/Los_Angeles",
                        "GMTUK", "Europe/London",
                        "INDIA", "Asia/Kolkata",
                        "JAPAN", "Asia/Tokyo"));
    }

    /** When the load began. */
    public static String ofStart(Run run) {
        return DIGITS.format(run.host().startedAt());
    }
}
