package dev.loadstone.abap.formula;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.value.DayNumbers;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.model.value.Dates;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.TimeConversion;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.IsoFields;

/** The formula functions on dates. The periods of the initial date are zeros. */
public final class FormulaDates {
    private static final int DAYS_IN_WEEK = 7;

    private FormulaDates() {}

    public static String date(String text) {
        try {
            return Dates.parseDate(text);
        } catch (InvalidValue notADate) {
            throw new AbapException(StandardExceptions.NO_DATE, InvalidValue.quote(text) + " is not a date");
        }
    }

    public static String add(String date, int days) {
        return date(date).equals(FieldType.INITIAL_DATE)
                ? date
                : DayNumbers.toDate((long) DayNumbers.ofDate(date) + days);
    }

    public static int difference(String from, String to) {
        return DayNumbers.ofDate(date(to)) - DayNumbers.ofDate(date(from));
    }

    public static String period(TimeConversion conversion, int offset, String date) {
        return conversion.apply(date(date)).substring(offset);
    }

    public static String weekday(String date) {
        return date(date).equals(FieldType.INITIAL_DATE)
                ? "0"
                : Integer.toString(Dates.toLocalDate(date).getDayOfWeek().getValue());
    }

    public static String firstDayOfWeek(int week) {
        int year = week / 100;
        if (week == 0) {
            return FieldType.INITIAL_DATE;
        } else if (year >= 1 && year <= 9999) {
            // The fourth of January is always in the first week.
            LocalDate monday =
                    LocalDate.of(year, 1, 4).with(DayOfWeek.MONDAY).plusDays((week % 100 - 1L) * DAYS_IN_WEEK);
            if (monday.get(IsoFields.WEEK_BASED_YEAR) == year) {
                return Dates.of(monday);
            }
        }
        throw new AbapException(StandardExceptions.NO_DATE, week + " is not a week");
    }
}
