package dev.loadstone.engine.lookup.sql;

import dev.loadstone.abap.runtime.value.DayNumbers;
import dev.loadstone.model.value.Dates;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** ABAP's day numbers in SQL. ABAP counts by the Julian calendar until 1582, and PostgreSQL does not. */
final class CalendarSql {
    /** So many days or months lead out of the calendar from any date. */
    static final int ENOUGH = 4_000_000;

    private static final String FIRST = "00010101";

    /** From each of these days on, the two counts are another distance apart. */
    private static final List<String> STEPS = Stream.of(
                    Stream.of(FIRST),
                    Stream.of("01", "02", "03", "05", "06", "07", "09", "10", "11", "13", "14", "15")
                            .map(century -> century + "000301"),
                    Stream.of("15821015"))
            .flatMap(days -> days)
            .toList();

    private static final String DATES = list(day -> "DATE '" + Dates.formatDate(day) + "'");
    private static final String NUMBERS = list(day -> String.valueOf(Math.max(1, DayNumbers.ofDate(day))));
    private static final String ORIGINS = list(day -> "DATE '0001-01-01' - " + distance(day));

    private CalendarSql() {}

    private static String list(Function<String, String> sql) {
        return STEPS.stream().map(sql).collect(Collectors.joining(", "));
    }

    private static long distance(String day) {
        return DayNumbers.ofDate(day) - ChronoUnit.DAYS.between(Dates.toLocalDate(FIRST), Dates.toLocalDate(day));
    }

    /** The initial date counts as the first day. */
    private static String valid(String date) {
        return "date_larger(" + date + ", DATE '0001-01-01')";
    }

    static String dayNumber(String date) {
        return "(%s - (ARRAY[%s])[width_bucket(%1$s, ARRAY[%s])])".formatted(valid(date), ORIGINS, DATES);
    }

    /** Outside the calendar it is the initial date, which stays the same whatever is added to it. */
    static String date(String dayNumber) {
        return "(ARRAY[DATE '-infinity', %s, DATE '-infinity'])[width_bucket(%s, ARRAY[%s, %s]) + 1] + (%2$s)"
                .formatted(ORIGINS, dayNumber, NUMBERS, DayNumbers.ofDate(Dates.LAST_DATE) + 1);
    }

    static String plusMonths(String date, String months) {
        return ("CASE (extract(YEAR FROM %1$s) * 12 + extract(MONTH FROM %1$s) + %2$s) BETWEEN 13 AND 120000"
                        + " WHEN TRUE THEN (%1$s + %2$s * INTERVAL '1 month')::date"
                        + " WHEN FALSE THEN DATE '-infinity' END")
                .formatted(valid(date), months);
    }
}
