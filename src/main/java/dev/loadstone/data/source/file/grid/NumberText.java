package dev.loadstone.data.source.file.grid;

import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Numbers;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Numbers as people write them: with thousands marks, and with the minus in front, behind or as brackets. */
public final class NumberText {
    public static final long NOT_PLAIN = Long.MIN_VALUE;

    private static final Pattern WITH_POINT = spelling("\\.", ",");
    private static final Pattern WITH_COMMA = spelling(",", "\\.");
    private static final Pattern SCIENTIFIC =
            Pattern.compile("[+-]?\\d(?:[.,]\\d{1,30}[eE][+-]?\\d{1,3}|[eE]\\+\\d{1,3})");
    /** Excel writes numbers of this many digits with an exponent, and drops their last digits. */
    private static final int DIGITS_SHORTENED = 12;

    private NumberText() {}

    private static Pattern spelling(String decimal, String thousands) {
        String grouped = "[1-9]\\d{0,2}(?<mark>[" + thousands + " '’\u00A0\u202F\u2009])"
                + "(?:(?:\\d{3}\\k<mark>){0,12}|(?:\\d{2}\\k<mark>){0,18})\\d{3}";
        return Pattern.compile("(?=" + decimal + "?\\d)(?<whole>\\d{0,400}|" + grouped + ")(?:" + decimal
                + "(?<fraction>\\d{0,400}))?(?<exponent>[eE][+-]?\\d{1,3})?");
    }

    /** The number, or null if the text is none with this decimal mark. */
    public static @Nullable BigDecimal read(String text, char decimal) {
        String unsigned = text.replace('−', '-');
        boolean negative = true;
        if (unsigned.startsWith("-")) {
            unsigned = unsigned.substring(1);
        } else if (unsigned.endsWith("-")) {
            unsigned = unsigned.substring(0, unsigned.length() - 1);
        } else if (unsigned.startsWith("(") && unsigned.endsWith(")")) {
            unsigned = unsigned.substring(1, unsigned.length() - 1);
        } else {
            negative = false;
            unsigned = unsigned.startsWith("+") ? unsigned.substring(1) : unsigned;
        }
        Matcher parts = (decimal == '.' ? WITH_POINT : WITH_COMMA).matcher(Line.stripped(unsigned));
        if (!parts.matches()) {
            return null;
        }
        String mark = parts.group("mark");
        BigDecimal number = new BigDecimal(
                (mark == null ? parts.group("whole") : parts.group("whole").replace(mark, ""))
                        + "." + Objects.requireNonNullElse(parts.group("fraction"), "")
                        + Objects.requireNonNullElse(parts.group("exponent"), ""));
        return negative ? number.negate() : number;
    }

    /** With either decimal mark. */
    public static boolean isNumber(String text) {
        return read(text, '.') != null || read(text, ',') != null;
    }

    /** The number in the type's storage form; nothing is rounded. */
    public static Object fit(FieldType type, BigDecimal number) {
        if (type.kind() != FieldType.Kind.FLOAT) {
            if (number.scale() > type.scale() && number.stripTrailingZeros().scale() > type.scale()) {
                throw new InvalidValue(number.toString(), "has more decimals than " + type + " holds");
            }
            if (number.scale() < 0 && number.signum() != 0 && number.precision() - number.scale() >= DIGITS_SHORTENED) {
                throw shortened(number.toString());
            }
        }
        return Numbers.store(type, number);
    }

    /** Refuses a key that a spreadsheet took for a number and shortened. */
    public static void refuseScientific(String text) {
        // Nearly every key is ruled out by its first two characters, without the pattern.
        int second = text.startsWith("-") || text.startsWith("+") ? 2 : 1;
        if (text.length() > 3
                && text.charAt(second - 1) <= '9'
                && !isDigit(text.charAt(second))
                && SCIENTIFIC.matcher(text).matches()) {
            throw shortened(text);
        }
    }

    private static InvalidValue shortened(String text) {
        return new InvalidValue(
                text, "is in scientific notation, so a spreadsheet may have dropped digits; save the column as text");
    }

    /**
     * The fast way for digits with at most a leading minus and the decimal mark: the unscaled value for an int, int8
     * or dec of up to 18 digits, or {@link #NOT_PLAIN} for anything else and for what may not fit.
     */
    public static long readPlain(String text, char decimal, FieldType type) {
        int length = text.length();
        int start = length > 0 && text.charAt(0) == '-' ? 1 : 0;
        int markAt = length;
        long value = 0;
        for (int at = start; at < length; at++) {
            char character = text.charAt(at);
            if (isDigit(character)) {
                value = value * 10 + (character - '0');
            } else if (character == decimal && markAt == length) {
                markAt = at;
            } else {
                return NOT_PLAIN;
            }
        }
        int decimals = Math.max(0, length - markAt - 1);
        int wholeDigits = switch (type.kind()) {
            case INT -> 9;
            case INT8 -> FieldType.MAX_DIGITS_IN_LONG;
            case DEC -> type.length() - type.scale();
            case CHAR, NUMC, STRING, FLOAT, DATE, TIME -> 0;
        };
        if (markAt == start || markAt - start > wholeDigits || decimals > type.scale()) {
            return NOT_PLAIN;
        }
        for (; decimals < type.scale(); decimals++) {
            value *= 10;
        }
        return start == 0 ? value : -value;
    }

    private static boolean isDigit(char character) {
        return character >= '0' && character <= '9';
    }
}
