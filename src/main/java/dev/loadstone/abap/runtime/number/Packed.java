package dev.loadstone.abap.runtime.number;

import java.util.stream.LongStream;

/**
 * Calculation type p on unscaled longs, whose scales the generator keeps track of. A result that a long cannot hold is
 * {@link #WIDE}, and so is every result made from it; generated code then calculates again with {@link Decimals}, which
 * also raises the exceptions.
 */
public final class Packed {
    public static final long WIDE = Long.MIN_VALUE;
    public static final int MAX_SHIFT = 18;
    private static final long[] POWERS =
            LongStream.iterate(1, power -> power * 10).limit(MAX_SHIFT + 1).toArray();

    private Packed() {}

    public static long powerOfTen(int exponent) {
        return POWERS[exponent];
    }

    public static long add(long left, long right) {
        long sum = left + right;
        return left == WIDE || right == WIDE || ((left ^ sum) & (right ^ sum)) < 0 ? WIDE : sum;
    }

    public static long subtract(long left, long right) {
        return add(left, -right);
    }

    public static long multiply(long left, long right) {
        long product = left * right;
        return left == WIDE || right == WIDE || Math.multiplyHigh(left, right) != product >> 63 ? WIDE : product;
    }

    /** Rounds half away from zero. */
    public static long divide(long left, long right) {
        return left == WIDE || right == WIDE || right == 0 ? WIDE : Integers.divide(left, right);
    }

    public static long div(long left, long right) {
        return left == WIDE || right == WIDE || right == 0 ? WIDE : Integers.div(left, right);
    }

    public static long mod(long left, long right) {
        return left == WIDE || right == WIDE || right == 0 ? WIDE : Integers.mod(left, right);
    }

    /** The value, if its size is at most the given one. */
    public static long within(long value, long largest) {
        return value > largest || value < -largest ? WIDE : value;
    }

    /** The number that up to 18 digits spell. */
    public static long ofDigits(String digits) {
        long value = 0;
        for (int index = 0; index < digits.length(); index++) {
            int digit = digits.charAt(index) - '0';
            if (digit < 0 || digit > 9) {
                return WIDE;
            }
            value = value * 10 + digit;
        }
        return value;
    }
}
