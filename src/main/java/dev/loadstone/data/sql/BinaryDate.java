package dev.loadstone.data.sql;

import dev.loadstone.model.value.Dates;
import dev.loadstone.model.value.FieldType;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** PostgreSQL sends a date as days since 2000-01-01. The initial date is -infinity, which sorts first. */
final class BinaryDate {
    private static final long EPOCH_DAY = LocalDate.of(2000, 1, 1).toEpochDay();
    private static final int CACHED_DAYS_EACH_WAY = 36_525;

    // Threads may race to fill an entry: they write equal, immutable strings.
    private static final @Nullable String[] TEXTS = new String[2 * CACHED_DAYS_EACH_WAY];

    private BinaryDate() {}

    static String decode(int days) {
        if (days == Integer.MIN_VALUE) {
            return FieldType.INITIAL_DATE;
        }
        if (days == Integer.MAX_VALUE) {
            return Dates.LAST_DATE;
        }
        if (Math.abs(days) >= CACHED_DAYS_EACH_WAY) {
            return Dates.of(LocalDate.ofEpochDay(EPOCH_DAY + days));
        }
        String text = TEXTS[days + CACHED_DAYS_EACH_WAY];
        if (text == null) {
            text = Dates.of(LocalDate.ofEpochDay(EPOCH_DAY + days));
            TEXTS[days + CACHED_DAYS_EACH_WAY] = text;
        }
        return text;
    }

    static int encode(String date) {
        return date.equals(FieldType.INITIAL_DATE)
                ? Integer.MIN_VALUE
                : (int) (Dates.toLocalDate(date).toEpochDay() - EPOCH_DAY);
    }
}
