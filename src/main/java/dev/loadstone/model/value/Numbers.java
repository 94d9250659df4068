package dev.loadstone.model.value;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.regex.Pattern;

/** The rules for int, int8, dec and float values. */
public final class Numbers {
    private static final Pattern NUMBER =
            Pattern.compile("[+-]?(\\d{1,400}(\\.\\d{0,400})?|\\.\\d{1,400})([eE][+-]?\\d{1,3})?");
    private static final int DIGITS_OF_A_DOUBLE = 17;

    private Numbers() {}

    /** Reads a number with a decimal point and a leading sign, or ABAP's trailing minus. Blank text is zero. */
    public static BigDecimal parse(String text) {
        String number = text.strip();
        if (number.isEmpty()) {
            return BigDecimal.ZERO;
        }
        if (number.endsWith("-")) {
            number = "-" + number.substring(0, number.length() - 1).strip();
        }
        if (!NUMBER.matcher(number).matches()) {
            throw new InvalidValue(text, "is not a number");
        }
        return new BigDecimal(number);
    }

    /** The number in the type's storage form, rounded half away from zero. */
    public static Object store(FieldType type, BigDecimal number) {
        if (type.kind() == FieldType.Kind.FLOAT) {
            double value = number.doubleValue();
            if (Double.isInfinite(value)) {
                throw overflow(type, number);
            }
            return value;
        }
        BigDecimal rounded = number.setScale(type.scale(), RoundingMode.HALF_UP);
        BigInteger unscaled = rounded.unscaledValue();
        boolean fits = switch (type.kind()) {
            case INT -> unscaled.bitLength() < Integer.SIZE;
            case INT8 -> unscaled.bitLength() < Long.SIZE;
            case DEC, FLOAT, CHAR, NUMC, STRING, DATE, TIME -> rounded.precision() <= type.length();
        };
        if (!fits) {
            throw overflow(type, number);
        }
        return switch (type.storage()) {
            case INT32 -> (Object) unscaled.intValue();
            case INT64 -> (Object) unscaled.longValue();
            case DECIMAL, FLOAT64, TEXT, OBJECT -> rounded;
        };
    }

    private static InvalidValue overflow(FieldType type, BigDecimal number) {
        return new InvalidValue(number.toPlainString(), "is too large for " + type);
    }

    /** The largest value of a number type or numc. */
    public static BigDecimal largest(FieldType type) {
        return switch (type.kind()) {
            case INT -> BigDecimal.valueOf(Integer.MAX_VALUE);
            case INT8 -> BigDecimal.valueOf(Long.MAX_VALUE);
            case DEC, NUMC -> new BigDecimal(BigInteger.TEN.pow(type.length()).subtract(BigInteger.ONE), type.scale());
            case FLOAT, CHAR, STRING, DATE, TIME -> BigDecimal.valueOf(Double.MAX_VALUE);
        };
    }

    public static BigDecimal toDecimal(FieldType type, Object value) {
        return switch (type.storage()) {
            case INT32, INT64 -> BigDecimal.valueOf(((Number) value).longValue(), type.scale());
            case FLOAT64 -> shortest((Double) value);
            case TEXT -> parse((String) value);
            case DECIMAL, OBJECT -> (BigDecimal) value;
        };
    }

    /** The shortest text that reads back as the same double; an exponent only for extreme sizes. */
    public static String formatFloat(double value) {
        BigDecimal number = shortest(value);
        int exponent = number.precision() - number.scale();
        return exponent > -6 && exponent <= 21 ? number.toPlainString() : number.toString();
    }

    // Java 17's Double.toString sometimes gives more digits than are needed.
    private static BigDecimal shortest(double value) {
        BigDecimal exact = new BigDecimal(value);
        for (int digits = 1; digits < DIGITS_OF_A_DOUBLE; digits++) {
            BigDecimal candidate = exact.round(new MathContext(digits, RoundingMode.HALF_EVEN));
            if (candidate.doubleValue() == value) {
                return candidate.stripTrailingZeros();
            }
        }
        return exact.round(new MathContext(DIGITS_OF_A_DOUBLE, RoundingMode.HALF_EVEN));
    }
}
