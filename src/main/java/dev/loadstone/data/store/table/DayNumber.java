package dev.loadstone.data.store.table;

import dev.loadstone.model.value.Dates;
import dev.loadstone.model.value.FieldType;
import java.time.LocalDate;

/** Dates as consecutive numbers, the initial date being the day before 0001-01-01. */
public final class DayNumber {
    private static final long INITIAL = LocalDate.of(1, 1, 1).toEpochDay() - 1;

    private DayNumber() {}

    public static long of(String date) {
        return date.equals(FieldType.INITIAL_DATE)
                ? INITIAL
                : Dates.toLocalDate(date).toEpochDay();
    }

    public static String toDate(long day) {
        return day == INITIAL ? FieldType.INITIAL_DATE : Dates.of(LocalDate.ofEpochDay(day));
    }
}
