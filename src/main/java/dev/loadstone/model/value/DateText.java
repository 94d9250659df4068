package dev.loadstone.model.value;

import java.time.Month;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Dates and times as people write them. */
public final class DateText {
    private static final Pattern WITH_TIME = Pattern.compile(
            "(.{6,30}?),?(?:T| {1,3})(\\d{1,2}:\\d\\d[\\d:.,]{0,16}(?:[ \u202F]?[AaPp][Mm])?)(?: ?(?:Z|UTC|[+-]\\d\\d(?::?\\d\\d)?))?");
    private static final Pattern NUMBERS = Pattern.compile("(\\d{1,4})([-./]) ?(\\d{1,2})\\2 ?(\\d{1,4})\\.?");
    private static final Pattern DAY_MONTH = Pattern.compile(
            "(?<day>\\d{1,2})(?:st|nd|rd|th|\\.)?[-/ ]?(?<month>[A-Za-z]{3,9})[.,]?[-/ ]?(?<year>\\d{2,4})");
    private static final Pattern MONTH_DAY =
            Pattern.compile("(?<month>[A-Za-z]{3,9})\\.?[- ](?<day>\\d{1,2})(?:st|nd|rd|th)?,?[- ](?<year>\\d{2,4})");
    private static final Pattern TIME =
            Pattern.compile("(\\d{1,2}):(\\d\\d)(?::(\\d\\d)(?:[.,]0{1,9})?)?(?:[ \u202F]?([AaPp])[Mm])?");

    private DateText() {}

    /**
     * The date as YYYYMMDD, or null if the text names no day when it is read in this order.
     *
     * @param order of day and month where the spelling leaves it open
     * @param dotted the order of a date with dots
     * @throws InvalidValue if no order could read it
     */
    public static @Nullable String read(String text, DateOrder order, DateOrder dotted) {
        String date = withoutMidnight(text);
        if (Texts.isDigits(date)) {
            return date.equals("0") ? FieldType.INITIAL_DATE : checked(text, Dates.isDate(date) ? date : null);
        }
        Matcher numbers = NUMBERS.matcher(date);
        if (numbers.matches()) {
            String first = numbers.group(1);
            String second = numbers.group(3);
            String third = numbers.group(4);
            if (first.length() == 4) {
                return checked(text, digits(text, first, second, third));
            }
            boolean dots = numbers.group(2).equals(".");
            String digits = switch (dots ? dotted : order) {
                case DMY -> digits(text, third, second, first);
                case MDY -> digits(text, third, first, second);
                case YMD -> third.length() == 4 ? null : digits(text, first, second, third);
            };
            return dots ? checked(text, digits) : digits;
        }
        for (Pattern spelling : List.of(DAY_MONTH, MONTH_DAY)) {
            Matcher parts = spelling.matcher(date);
            if (parts.matches()) {
                return checked(
                        text, digits(text, parts.group("year"), month(parts.group("month")), parts.group("day")));
            }
        }
        return checked(text, null);
    }

    /**
     * The date as YYYYMMDD, where no setting and no other value tells the order. With dots, the day comes first.
     *
     * @throws InvalidValue if the text names no day, or could name two
     */
    static String readAlone(String text) {
        if (text.isBlank()) {
            return FieldType.INITIAL_DATE;
        }
        String dayFirst = read(text.strip(), DateOrder.DMY, DateOrder.DMY);
        String monthFirst = read(text.strip(), DateOrder.MDY, DateOrder.DMY);
        if (dayFirst != null && monthFirst != null && !dayFirst.equals(monthFirst)) {
            throw new InvalidValue(
                    text,
                    "can have the day or the month first. Write " + Dates.formatDate(dayFirst) + " or "
                            + Dates.formatDate(monthFirst));
        }
        return checked(text, dayFirst != null ? dayFirst : monthFirst);
    }

    private static String withoutMidnight(String text) {
        Matcher parts = WITH_TIME.matcher(text);
        if (text.indexOf(':') < 0 || !parts.matches()) {
            return text;
        }
        if (!FieldType.INITIAL_TIME.equals(timeDigits(parts.group(2)))) {
            throw new InvalidValue(text, "has a time of day, which a date would cut off");
        }
        return parts.group(1);
    }

    private static String month(String name) {
        return Arrays.stream(Month.values())
                .filter(month -> month.name().startsWith(name.toUpperCase(Locale.ROOT)))
                .map(month -> String.valueOf(month.getValue()))
                .findFirst()
                .orElse("0");
    }

    private static @Nullable String digits(String text, String year, String month, String day) {
        if (year.length() == 2) {
            throw new InvalidValue(text, "has a year of two digits, and its century would be a guess");
        }
        String digits = year + twoDigits(month) + twoDigits(day);
        return year.length() == 4 && Dates.isDate(digits) ? digits : null;
    }

    private static String checked(String text, @Nullable String digits) {
        if (digits == null) {
            throw new InvalidValue(text, "is not a date");
        }
        return digits;
    }

    /** The time as HHMMSS. */
    public static String readTime(String text) {
        return Dates.parseTime(Objects.requireNonNullElse(timeDigits(text), text));
    }

    private static @Nullable String timeDigits(String text) {
        Matcher parts = TIME.matcher(text);
        if (!parts.matches()) {
            return null;
        }
        int hour = Integer.parseInt(parts.group(1));
        if (parts.group(4) != null) {
            if (hour < 1 || hour > 12) {
                return null;
            }
            hour = hour % 12 + (parts.group(4).equalsIgnoreCase("P") ? 12 : 0);
        }
        return twoDigits(String.valueOf(hour)) + parts.group(2) + Objects.requireNonNullElse(parts.group(3), "00");
    }

    private static String twoDigits(String number) {
        return number.length() == 1 ? "0" + number : number;
    }
}
