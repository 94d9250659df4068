package dev.loadstone.service.chain;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The weekday field of a schedule. The cron library counts Sunday as 7, and refuses a range that passes it. */
final class Weekdays {
    private static final List<String> NAMES = List.of("MON", "TUE", "WED", "THU", "FRI", "SAT", "SUN");
    private static final int WEEK = NAMES.size();
    private static final String DAY = "([0-7]|" + String.join("|", NAMES) + ")";
    private static final Pattern RANGE = Pattern.compile(DAY + "-" + DAY + "(?:/([1-7]))?", Pattern.CASE_INSENSITIVE);

    private Weekdays() {}

    /** Lists the days of each such range: {@code FRI-MON} becomes {@code 5,6,0,1}. All else stays as it is. */
    static String withoutWrapping(String field) {
        return Arrays.stream(field.split(",", -1)).map(Weekdays::unwrap).collect(Collectors.joining(","));
    }

    private static String unwrap(String part) {
        Matcher range = RANGE.matcher(part);
        if (!range.matches() || number(range.group(1)) <= number(range.group(2))) {
            return part;
        }
        int last = number(range.group(2)) + WEEK;
        int step = range.group(3) == null ? 1 : Integer.parseInt(range.group(3));
        return IntStream.iterate(number(range.group(1)), day -> day <= last, day -> day + step)
                .mapToObj(day -> Integer.toString(day % WEEK))
                .collect(Collectors.joining(","));
    }

    private static int number(String day) {
        return day.length() == 1 ? Integer.parseInt(day) : NAMES.indexOf(day.toUpperCase(Locale.ROOT)) + 1;
    }
}
