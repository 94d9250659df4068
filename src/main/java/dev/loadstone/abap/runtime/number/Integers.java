package dev.loadstone.abap.runtime.number;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.type.StandardExceptions;

/** Calculation types i and int8: division rounds, the remainder is never negative, and overflow is an exception. */
public final class Integers {
    private Integers() {}

    public static int add(int left, int right) {
        return narrow((long) left + right, left, "+", right);
    }

    public static int subtract(int left, int right) {
        return narrow((long) left - right, left, "-", right);
    }

    public static int multiply(int left, int right) {
        return narrow((long) left * right, left, "*", right);
    }

    public static int divide(int left, int right) {
        return narrow(divide((long) left, (long) right), left, "/", right);
    }

    public static int div(int left, int right) {
        return narrow(div((long) left, (long) right), left, "DIV", right);
    }

    public static int mod(int left, int right) {
        return (int) mod((long) left, (long) right);
    }

    public static long add(long left, long right) {
        long sum = left + right;
        if (((left ^ sum) & (right ^ sum)) < 0) {
            throw overflow(left, "+", right, "int8");
        }
        return sum;
    }

    public static long subtract(long left, long right) {
        long difference = left - right;
        if (((left ^ right) & (left ^ difference)) < 0) {
            throw overflow(left, "-", right, "int8");
        }
        return difference;
    }

    public static long multiply(long left, long right) {
        long product = left * right;
        if (Math.multiplyHigh(left, right) != product >> 63) {
            throw overflow(left, "*", right, "int8");
        }
        return product;
    }

    public static long divide(long left, long right) {
        if (right == 0) {
            return byZero(left);
        }
        if (right == -1) {
            return subtract(0L, left);
        }
        long quotient = left / right;
        boolean away = Long.compareUnsigned(2 * Math.abs(left % right), Math.abs(right)) >= 0;
        return away ? quotient + ((left ^ right) < 0 ? -1 : 1) : quotient;
    }

    public static long div(long left, long right) {
        if (right == 0 || right == -1) {
            return divide(left, right);
        }
        long quotient = left / right;
        return left % right < 0 ? quotient - Long.signum(right) : quotient;
    }

    public static long mod(long left, long right) {
        if (right == 0) {
            return byZero(left);
        }
        long rest = left % right;
        return rest < 0 ? rest + Math.abs(right) : rest;
    }

    private static long byZero(long dividend) {
        if (dividend != 0) {
            throw zeroDivide(Long.toString(dividend));
        }
        return 0;
    }

    private static int narrow(long result, int left, String operator, int right) {
        if ((int) result != result) {
            throw overflow(left, operator, right, "i");
        }
        return (int) result;
    }

    static AbapException zeroDivide(String dividend) {
        return new AbapException(StandardExceptions.ZERO_DIVIDE, "Division by zero: " + dividend + " / 0");
    }

    public static AbapException overflow(Object left, String operator, Object right, String type) {
        return new AbapException(
                StandardExceptions.OVERFLOW,
                "Overflow: " + left + " " + operator + " " + right + " does not fit type " + type);
    }

    /** The next value of sy-index, which stays at the largest. */
    public static int following(int index) {
        return index == Integer.MAX_VALUE ? index : index + 1;
    }
}
