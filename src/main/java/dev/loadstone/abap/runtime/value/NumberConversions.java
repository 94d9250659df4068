package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.number.Decimals;
import dev.loadstone.abap.runtime.number.Packed;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Storage;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Conversions from and to numbers. */
public final class NumberConversions {
    private static final Pattern NUMBER =
            Pattern.compile(" *+([+-]?) *+(\\d++\\.?\\d*+|\\.\\d++)(?:[eE]([+-]?\\d{1,4}))? *+([+-]?) *+");
    private static final int LONGEST_NUMBER = 1000;
    private static final int FLOAT_DIGITS = 17;

    private NumberConversions() {}

    /** The exact value of any elementary value. */
    public static BigDecimal toDecimal(Object value, Scalar type) {
        return switch (type.kind()) {
            case C, N, STRING -> parse((String) value, Scalar.EXACT);
            case D -> BigDecimal.valueOf(DayNumbers.ofDate((String) value));
            case T -> BigDecimal.valueOf(DayNumbers.ofTime((String) value));
            case X, XSTRING -> BigDecimal.valueOf(Integer.parseUnsignedInt(Chars.zeroPadded((String) value, 8), 16));
            case F -> new BigDecimal((Double) value);
            case I, INT8, P, EXACT, DECFLOAT ->
                value instanceof BigDecimal decimal
                        ? decimal
                        : BigDecimal.valueOf(((Number) value).longValue(), type.decimals());
        };
    }

    /** Reads mathematical or commercial notation; only floating point targets take an exponent. */
    static BigDecimal parse(String text, Scalar target) {
        long digits = text.length() <= Packed.MAX_SHIFT ? Packed.ofDigits(text) : Packed.WIDE;
        if (digits != Packed.WIDE) {
            return BigDecimal.valueOf(digits);
        }
        if (Chars.trimmed(text).isEmpty()) {
            return BigDecimal.ZERO;
        }
        Matcher parts = NUMBER.matcher(target.is(Scalar.Kind.F) ? firstWord(text) : text);
        if (target.is(Scalar.Kind.F) && text.startsWith(" ") && !parts.lookingAt()) {
            return BigDecimal.ZERO;
        }
        boolean floating = target.is(Scalar.Kind.F) || target.is(Scalar.Kind.DECFLOAT);
        if (!parts.matches()
                || parts.group(2).length() > LONGEST_NUMBER
                || (!parts.group(1).isEmpty() && !parts.group(4).isEmpty())
                || (parts.group(3) != null && !floating)) {
            throw new AbapException(StandardExceptions.NO_NUMBER, InvalidValue.quote(text) + " is not a number");
        }
        BigDecimal number = new BigDecimal(parts.group(2) + (parts.group(3) == null ? "" : "E" + parts.group(3)));
        return parts.group(1).equals("-") || parts.group(4).equals("-") ? number.negate() : number;
    }

    /** For type f, the first blank after the number ends it. */
    private static String firstWord(String text) {
        String number = text.stripLeading();
        return number.indexOf(' ') < 0 ? number : number.substring(0, number.indexOf(' '));
    }

    /** The number as a value of the type, rounded half away from zero. */
    public static Object fromDecimal(BigDecimal number, Scalar type) {
        return switch (type.kind()) {
            case I -> toInt(whole(number, type), type);
            case INT8 -> whole(number, type);
            case P -> toPacked(number, type);
            case EXACT -> number;
            case DECFLOAT -> number.round(new MathContext(type.length(), RoundingMode.HALF_UP));
            case F -> toFloat(number);
            case N ->
                Chars.zeroPadded(number.abs().setScale(0, RoundingMode.HALF_UP).toPlainString(), type.length());
            case D -> DayNumbers.toDate(whole(number, type));
            case T -> DayNumbers.toTime(whole(number, type));
            case X, XSTRING -> toBytes(toInt(whole(number, type), Scalar.INT), Integer.BYTES, type);
            case C, STRING -> commercial(number, type);
        };
    }

    public static int toInt(long number, Scalar type) {
        boolean fits = switch (type.length()) {
            case 1 -> number >= 0 && number <= 255;
            case 2 -> (short) number == number;
            default -> (int) number == number;
        };
        if (!fits) {
            throw overflow(BigDecimal.valueOf(number), type);
        }
        return (int) number;
    }

    private static long whole(BigDecimal number, Scalar type) {
        BigDecimal rounded = number.setScale(0, RoundingMode.HALF_UP);
        if (rounded.precision() > Packed.MAX_SHIFT && rounded.toBigInteger().bitLength() >= Long.SIZE) {
            throw overflow(number, type);
        }
        return rounded.longValue();
    }

    private static Object toPacked(BigDecimal number, Scalar type) {
        BigDecimal rounded = number.setScale(type.decimals(), RoundingMode.HALF_UP);
        if (rounded.precision() > type.length()) {
            throw overflow(number, type);
        }
        return type.storage() == Storage.INT64
                ? (Object) rounded.scaleByPowerOfTen(type.decimals()).longValue()
                : rounded;
    }

    private static double toFloat(BigDecimal number) {
        double value = number.doubleValue();
        if (Double.isInfinite(value)) {
            throw overflow(number, Scalar.FLOAT);
        }
        return value;
    }

    static String toBytes(long number, int size, Scalar type) {
        String digits = Chars.zeroPadded(Long.toHexString(number).toUpperCase(Locale.ROOT), 2 * size);
        if (!type.isString()) {
            return Chars.zeroPadded(digits, 2 * type.length());
        }
        while (digits.length() > 2 && digits.startsWith("00")) {
            digits = digits.substring(2);
        }
        return digits;
    }

    /** The sign comes last; a field that is too short first loses the blank of a plus, then shows an asterisk. */
    private static String commercial(BigDecimal number, Scalar type) {
        String digits = number.abs().toPlainString();
        String text = digits + (number.signum() < 0 ? "-" : " ");
        if (type.isString()) {
            return text;
        }
        if (text.length() > type.length() && number.signum() >= 0) {
            text = digits;
        }
        int surplus = text.length() - type.length();
        return Chars.trimmed(surplus > 0 ? "*" + text.substring(surplus + 1) : " ".repeat(-surplus) + text);
    }

    /** The result of calculation type p gives up decimals before it loses its first digits. */
    static String resultText(BigDecimal number, Scalar type) {
        BigDecimal fitted = number;
        boolean fits = number.toPlainString().length() <= type.length();
        for (int decimals = Math.min(number.scale() - 1, type.length()); decimals >= 0 && !fits; decimals--) {
            fitted = number.setScale(decimals, RoundingMode.HALF_UP);
            fits = fitted.abs().toPlainString().length() < type.length();
        }
        return commercial(fitted, type);
    }

    /** Type f as c or string, in scientific notation with as many of its 17 digits as fit. */
    static String floatText(double value, Scalar type) {
        for (int digits = FLOAT_DIGITS; digits > 0; digits--) {
            String text = scientific(new BigDecimal(value), digits);
            if (type.isString() || text.length() <= type.length()) {
                return rightAligned(text, type);
            }
        }
        return "*".repeat(type.length());
    }

    public static String scientific(BigDecimal number, int digits) {
        BigDecimal rounded = number.round(new MathContext(digits, RoundingMode.HALF_UP));
        int exponent = rounded.signum() == 0 ? 0 : Decimals.wholeDigits(rounded) - 1;
        String size = Integer.toString(Math.abs(exponent));
        return rounded.movePointLeft(exponent)
                        .setScale(digits - 1, RoundingMode.HALF_UP)
                        .toPlainString()
                + (exponent < 0 ? "E-" : "E+")
                + Chars.zeroPadded(size, Math.max(2, size.length()));
    }

    /** A decimal floating point number as c or string, rounded to what fits. */
    static String decfloatText(BigDecimal number, Scalar type) {
        for (int digits = number.precision(); digits > 0; digits--) {
            String text =
                    number.round(new MathContext(digits, RoundingMode.HALF_UP)).toString();
            if (type.isString() || text.length() <= type.length()) {
                return rightAligned(text, type);
            }
        }
        throw overflow(number, type);
    }

    private static String rightAligned(String text, Scalar type) {
        return type.isString() ? text : " ".repeat(type.length() - text.length()) + text;
    }

    private static AbapException overflow(BigDecimal number, Scalar type) {
        return new AbapException(
                StandardExceptions.CONVERSION_OVERFLOW, "Overflow: " + number + " does not fit type " + type);
    }
}
