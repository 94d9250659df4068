package dev.loadstone.abap.runtime.number;

import dev.loadstone.abap.type.Scalar;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Calculation types p and decfloat34 on BigDecimals. Each operation takes the type, for its precision. */
public final class Decimals {
    private static final MathContext SHORT_PACKED = new MathContext(31, RoundingMode.HALF_UP);
    private static final MathContext LONG_PACKED = new MathContext(63, RoundingMode.HALF_UP);
    private static final MathContext DECFLOAT = new MathContext(34, RoundingMode.HALF_UP);
    private static final int LARGEST_EXPONENT = 6144;
    private static final int LARGEST_WHOLE_POWER = 99_999;

    private Decimals() {}

    public static BigDecimal add(BigDecimal left, BigDecimal right, Scalar type) {
        return checked(left.add(right), left, "+", right, type);
    }

    public static BigDecimal subtract(BigDecimal left, BigDecimal right, Scalar type) {
        return checked(left.subtract(right), left, "-", right, type);
    }

    public static BigDecimal multiply(BigDecimal left, BigDecimal right, Scalar type) {
        return checked(left.multiply(right), left, "*", right, type);
    }

    public static BigDecimal divide(BigDecimal left, BigDecimal right, Scalar type) {
        if (right.signum() == 0) {
            return byZero(left);
        }
        MathContext digits =
                type.is(Scalar.Kind.DECFLOAT) ? DECFLOAT : isLong(left, right, type) ? LONG_PACKED : SHORT_PACKED;
        return checked(left.divide(right, digits), left, "/", right, type);
    }

    /** A formula takes 63 digits as soon as 31 would not leave room for a target's 14 decimals. */
    private static boolean isLong(BigDecimal dividend, BigDecimal divisor, Scalar type) {
        int size = wholeDigits(dividend) - wholeDigits(divisor);
        if (!type.equals(Scalar.SUBTOTAL)) {
            return size >= 16;
        }
        return isLong(dividend)
                || isLong(divisor)
                || (size >= type.length()
                        && isLong(dividend.divideToIntegralValue(divisor).setScale(0, RoundingMode.DOWN)));
    }

    private static boolean isLong(BigDecimal subtotal) {
        return subtotal.precision() > SHORT_PACKED.getPrecision();
    }

    public static BigDecimal div(BigDecimal left, BigDecimal right, Scalar type) {
        if (right.signum() == 0) {
            return byZero(left);
        }
        RoundingMode toward = right.signum() > 0 ? RoundingMode.FLOOR : RoundingMode.CEILING;
        return checked(left.divide(right, 0, toward), left, "DIV", right, type);
    }

    public static BigDecimal mod(BigDecimal left, BigDecimal right, Scalar type) {
        return right.signum() == 0
                ? byZero(left)
                : left.subtract(div(left, right, type).multiply(right));
    }

    public static BigDecimal power(BigDecimal base, BigDecimal exponent, Scalar type) {
        boolean whole = exponent.stripTrailingZeros().scale() <= 0;
        if (!whole && base.signum() > 0 && type.is(Scalar.Kind.DECFLOAT)) {
            return DecimalFunctions.power(base, exponent);
        }
        if (!whole || exponent.abs().doubleValue() > LARGEST_WHOLE_POWER || base.signum() == 0) {
            return BigDecimal.valueOf(Floats.power(base.doubleValue(), exponent.doubleValue()));
        }
        return checked(base.pow(exponent.intValue(), LONG_PACKED), base, "**", exponent, type);
    }

    private static BigDecimal byZero(BigDecimal dividend) {
        if (dividend.signum() != 0) {
            throw Integers.zeroDivide(dividend.toPlainString());
        }
        return BigDecimal.ZERO;
    }

    public static int wholeDigits(BigDecimal number) {
        return number.signum() == 0 ? 0 : number.precision() - number.scale();
    }

    private static BigDecimal checked(
            BigDecimal result, BigDecimal left, String operator, BigDecimal right, Scalar type) {
        boolean floating = type.is(Scalar.Kind.DECFLOAT);
        int size = wholeDigits(result);
        if (size > (floating ? LARGEST_EXPONENT + 1 : LONG_PACKED.getPrecision())) {
            throw Integers.overflow(left, operator, right, type.toString());
        }
        if (size < -LARGEST_EXPONENT
                || (result.signum() == 0 && Math.abs(result.scale()) > LONG_PACKED.getPrecision())) {
            return BigDecimal.ZERO;
        }
        // Once a subtotal has more than 31 whole digits, ABAP goes on with 63.
        boolean fitsShort = type.equals(Scalar.SUBTOTAL)
                && isLong(result)
                && size <= type.length()
                && !isLong(left)
                && !isLong(right);
        return result.round(floating ? DECFLOAT : fitsShort ? SHORT_PACKED : LONG_PACKED);
    }
}
