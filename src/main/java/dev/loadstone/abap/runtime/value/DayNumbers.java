package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.runtime.number.Packed;
import dev.loadstone.model.value.Dates;
import dev.loadstone.model.value.FieldType;
import java.time.LocalDate;
import java.time.Month;
import java.time.Year;

/** Dates as days since 01.01.0001, with the Julian calendar until 04.10.1582, and times as seconds since midnight. */
public final class DayNumbers {
    private static final int UNIX_EPOCH = 719_164;
    private static final int FIRST_GREGORIAN_DAY = 577_737;
    private static final int LAST_DAY = 3_652_060;
    private static final int DAYS_IN_FOUR_JULIAN_YEARS = 1461;
    private static final int SECONDS_PER_DAY = 86_400;

    private DayNumbers() {}

    /** An invalid date is 0. */
    public static int ofDate(String date) {
        long digits = date.length() == 8 ? Packed.ofDigits(date) : 0;
        int year = (int) (digits / 10_000);
        int month = (int) (digits / 100 % 100);
        int day = (int) (digits % 100);
        if (digits <= 0 || year < 1 || month < 1 || month > 12 || day < 1) {
            return 0;
        }
        boolean julian = digits < 15_821_015;
        boolean leap = julian ? year % 4 == 0 : Year.isLeap(year);
        if (day > Month.of(month).length(leap)) {
            return 0;
        }
        return julian
                ? (year - 1) * 365 + (year - 1) / 4 + Month.of(month).firstDayOfYear(leap) + day - 2
                : (int) LocalDate.of(year, month, day).toEpochDay() + UNIX_EPOCH;
    }

    /** A number outside the calendar gives the initial date. */
    public static String toDate(long days) {
        if (days < 1 || days > LAST_DAY) {
            return FieldType.INITIAL_DATE;
        }
        if (days >= FIRST_GREGORIAN_DAY) {
            return Dates.of(LocalDate.ofEpochDay(days - UNIX_EPOCH));
        }
        int inCycle = (int) (days % DAYS_IN_FOUR_JULIAN_YEARS);
        int yearOfCycle = Math.min(inCycle / 365, 3);
        LocalDate alike = LocalDate.ofYearDay(2001 + yearOfCycle, inCycle - yearOfCycle * 365 + 1);
        long year = days / DAYS_IN_FOUR_JULIAN_YEARS * 4 + yearOfCycle + 1;
        return Chars.zeroPadded(Long.toString(year), 4) + Dates.of(alike).substring(4);
    }

    public static int ofTime(String time) {
        long digits = Math.max(0, Packed.ofDigits(time));
        return (int) (digits / 10_000 * 3600 + digits / 100 % 100 * 60 + digits % 100);
    }

    public static String toTime(long seconds) {
        return Dates.timeOf(Math.floorMod(seconds, SECONDS_PER_DAY));
    }
}
