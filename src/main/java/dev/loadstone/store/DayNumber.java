package dev.loadstone.store;

import dev.loadstone.model.Dates;
import dev.loadstone.model.FieldType;
import java.time.LocalDate;

/** Dates as consecutive numbers, the initial date being the day before 0001-01-01. */
final class DayNumber {
    private static final long INITIAL = LocalDate.of(1, 1, 1).toEpochDay() - 1;

    private DayNumber() {}

    static long of(String date) {
        return date.equals(FieldType.INITIAL_DATE)
                ? INITIAL
                : Dates.toLocalDate(date).toEpochDay();
    }

    static String toDate(long day) {
        return day == INITIAL ? FieldType.INITIAL_DATE : Dates.of(LocalDate.ofEpochDay(day));
    }
}
