package dev.loadstone.model.value;

import java.time.LocalDate;
import java.time.Month;
import java.time.Year;

/** The rules for dates, held as YYYYMMDD, and times, held as HHMMSS. */
public final class Dates {
    public static final String LAST_DATE = "99991231";

    private Dates() {}

    /** Reads {@code 2024-01-31} or {@code 20240131}; blank text and zeros are the initial date. */
    public static String parseDate(String text) {
        String digits = text.strip();
        if (digits.isEmpty()) {
            return FieldType.INITIAL_DATE;
        }
        if (digits.length() == 10 && digits.charAt(4) == '-' && digits.charAt(7) == '-') {
            digits = digits.substring(0, 4) + digits.substring(5, 7) + digits.substring(8);
        }
        if (!isDate(digits)) {
            throw new InvalidValue(text, "is not a date");
        }
        return digits;
    }

    /** Reads {@code 13:05:00} or {@code 130500}; blank text is midnight. */
    public static String parseTime(String text) {
        String digits = text.strip();
        if (digits.isEmpty()) {
            return FieldType.INITIAL_TIME;
        }
        if (digits.length() == 8 && digits.charAt(2) == ':' && digits.charAt(5) == ':') {
            digits = digits.substring(0, 2) + digits.substring(3, 5) + digits.substring(6);
        }
        if (!isTime(digits)) {
            throw new InvalidValue(text, "is not a time");
        }
        return digits;
    }

    /** Whether the text is a day of the calendar or the initial date. A routine can put any text into a date. */
    public static boolean isDate(String digits) {
        return dateNumber(digits) >= 0;
    }

    /** The date as the number YYYYMMDD, or -1 if it is none. Loads call this for every date, so it reads it once. */
    private static int dateNumber(String digits) {
        if (digits.length() != 8) {
            return -1;
        }
        int number = 0;
        for (int index = 0; index < 8; index++) {
            int digit = digits.charAt(index) - '0';
            if (digit < 0 || digit > 9) {
                return -1;
            }
            number = number * 10 + digit;
        }
        int year = number / 10_000;
        int month = number / 100 % 100;
        int day = number % 100;
        if (year == 0 || month == 0 || day == 0) {
            return number == 0 ? 0 : -1;
        }
        return month <= 12 && (day <= 28 || day <= Month.of(month).length(Year.isLeap(year))) ? number : -1;
    }

    /** SAP systems write the end of a day as 240000, and PostgreSQL can store it. */
    public static boolean isTime(String digits) {
        return digits.length() == 6
                && Texts.isDigits(digits)
                && ((number(digits, 0, 2) < 24 && number(digits, 2, 4) < 60 && number(digits, 4, 6) < 60)
                        || digits.equals("240000"));
    }

    public static String formatDate(String digits) {
        if (digits.equals(FieldType.INITIAL_DATE)) {
            return "";
        }
        return isDate(digits)
                ? digits.substring(0, 4) + "-" + digits.substring(4, 6) + "-" + digits.substring(6)
                : digits;
    }

    public static String formatTime(String digits) {
        return isTime(digits)
                ? digits.substring(0, 2) + ":" + digits.substring(2, 4) + ":" + digits.substring(4)
                : digits;
    }

    /** For a date that is not initial. */
    public static LocalDate toLocalDate(String digits) {
        int number = dateNumber(digits);
        if (number <= 0) {
            throw new InvalidValue(digits, "is not a date");
        }
        return LocalDate.of(number / 10_000, number / 100 % 100, number % 100);
    }

    public static String of(LocalDate date) {
        if (date.getYear() < 1 || date.getYear() > 9999) {
            throw new InvalidValue(date.toString(), "is outside the years 1 to 9999");
        }
        return padded(date.getYear() * 10_000 + date.getMonthValue() * 100 + date.getDayOfMonth(), 8);
    }

    public static int secondOfDay(String time) {
        if (!isTime(time)) {
            throw new InvalidValue(time, "is not a time");
        }
        return number(time, 0, 2) * 3600 + number(time, 2, 4) * 60 + number(time, 4, 6);
    }

    public static String timeOf(int secondOfDay) {
        return padded(secondOfDay / 3600 * 10_000 + secondOfDay / 60 % 60 * 100 + secondOfDay % 60, 6);
    }

    static String padded(int number, int digits) {
        String text = Integer.toString(number);
        return text.length() >= digits ? text : "0".repeat(digits - text.length()) + text;
    }

    private static int number(String digits, int from, int to) {
        int number = 0;
        for (int index = from; index < to; index++) {
            number = number * 10 + digits.charAt(index) - '0';
        }
        return number;
    }
}
