package dev.loadstone.data.source.table.delta;

import dev.loadstone.model.value.Texts;
import java.math.BigDecimal;
import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How the values of a delta column compare. Marks store these names, and keep the values as text. */
enum StampScale {
    NUMBER,
    DATE,
    TIMESTAMP,
    TEXT;

    /**
     * The value less the interval, but not less than the floor.
     *
     * @throws DateTimeException if text spells no date or time
     */
    String before(String value, long interval, @Nullable String floor) {
        return switch (this) {
            case NUMBER ->
                later(floor, BigDecimal::new, new BigDecimal(value).subtract(BigDecimal.valueOf(interval)))
                        .stripTrailingZeros()
                        .toPlainString();
            case DATE ->
                later(floor, LocalDate::parse, LocalDate.parse(value).minusDays(interval))
                        .toString();
            case TIMESTAMP ->
                later(floor, StampScale::timestamp, timestamp(value).minusSeconds(interval))
                        .toString();
            case TEXT -> {
                if (interval == 0) {
                    yield value;
                }
                LocalDateTime time = parse(value);
                yield later(
                        floor,
                        text -> text,
                        spelling(value).format(isDay(value) ? time.minusDays(interval) : time.minusSeconds(interval)));
            }
        };
    }

    /** Null for a counter, which does not tell the time. */
    @Nullable
    String weekBefore(String value) {
        Duration week = Duration.ofDays(7);
        return switch (this) {
            case NUMBER -> null;
            case DATE -> before(value, week.toDays(), null);
            case TIMESTAMP -> before(value, week.toSeconds(), null);
            case TEXT ->
                spellsTime(value) ? before(value, isDay(value) ? week.toDays() : week.toSeconds(), null) : null;
        };
    }

    /** Whether a number or text spells a date or a timestamp, as those in SAP's tables do. */
    static boolean spellsTime(String value) {
        try {
            return parse(value) != null;
        } catch (DateTimeException other) {
            return false;
        }
    }

    /** The spelling that the value has, if it is a date or a timestamp. */
    static DateTimeFormatter spelling(String value) {
        if (isDay(value)) {
            return Texts.isDigits(value) ? DateTimeFormatter.BASIC_ISO_DATE : DateTimeFormatter.ISO_LOCAL_DATE;
        }
        return DateTimeFormatter.ofPattern(
                value.charAt(4) != '-'
                        ? "uuuuMMddHHmmss"
                        : value.charAt(10) == 'T' ? "uuuu-MM-dd'T'HH:mm:ss" : "uuuu-MM-dd HH:mm:ss");
    }

    private static LocalDateTime parse(String value) {
        return isDay(value)
                ? LocalDate.parse(value, spelling(value)).atStartOfDay()
                : LocalDateTime.from(spelling(value).parse(value, new ParsePosition(0)));
    }

    private static boolean isDay(String value) {
        return value.length() <= "yyyy-MM-dd".length();
    }

    static LocalDateTime timestamp(String text) {
        return LocalDateTime.parse(text.replace(' ', 'T'));
    }

    private static <T extends Comparable<? super T>> T later(
            @Nullable String floor, Function<String, T> parse, T value) {
        return floor != null && parse.apply(floor).compareTo(value) > 0 ? parse.apply(floor) : value;
    }
}
