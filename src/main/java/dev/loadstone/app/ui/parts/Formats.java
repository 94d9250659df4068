package dev.loadstone.app.ui.parts;

import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.value.Words;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;

/** Numbers, durations and times as all screens write them. */
public final class Formats {
    /** Stands for a figure that does not exist, such as the rate of no reads. */
    public static final String NONE = "–";

    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);
    private static final DateTimeFormatter MINUTE = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);
    private static final List<String> BYTE_UNITS = List.of("kB", "MB", "GB", "TB");

    private Formats() {}

    public static String count(long count) {
        return String.format(Locale.US, "%,d", count);
    }

    /** Such as "1 row" or "2,000 rows". */
    public static String count(long count, String noun) {
        return count(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** Rounded down, so that only a share without a single miss reads as 100%. */
    public static String percent(long part, long whole) {
        if (whole == 0) {
            return NONE;
        }
        long tenths = part * 1000 / whole;
        return tenths == 1000 ? "100%" : tenths / 10 + "." + tenths % 10 + "%";
    }

    public static String duration(double millis) {
        long seconds = Math.round(millis / 1000);
        if (millis > 0 && millis < 9.95) {
            return String.format(Locale.US, "%.1f ms", millis);
        }
        if (millis < 999.5) {
            return Math.round(millis) + " ms";
        }
        if (seconds < 60) {
            return String.format(Locale.US, "%.1f s", millis / 1000);
        }
        return seconds < 3600
                ? seconds / 60 + " min " + seconds % 60 + " s"
                : seconds / 3600 + " h " + seconds / 60 % 60 + " min";
    }

    public static String perSecond(long count, double millis) {
        return count == 0 || millis <= 0 ? NONE : count(Math.round(count * 1000 / millis));
    }

    public static String bytes(long bytes) {
        if (bytes < 1000) {
            return bytes + " B";
        }
        double size = bytes / 1000.0;
        int unit = 0;
        while (size >= 999.95 && unit < BYTE_UNITS.size() - 1) {
            size /= 1000;
            unit++;
        }
        return String.format(Locale.US, "%.1f %s", size, BYTE_UNITS.get(unit));
    }

    /** In the server's time zone, which is also that of the dates that routines see. */
    public static String time(Instant time) {
        return TIME.format(time.atZone(ZoneId.systemDefault()));
    }

    /** As {@link #time}, for schedules and deadlines, which have no seconds. */
    public static String minute(Instant time) {
        return MINUTE.format(time.atZone(ZoneId.systemDefault()));
    }

    /** A constant as a label: {@code WRITE_OPTIMIZED} is "Write-optimized". */
    public static String word(Enum<?> constant) {
        String word = Words.of(constant);
        return constant == ObjectKind.DTP ? "DTP" : Character.toUpperCase(word.charAt(0)) + word.substring(1);
    }
}
