package dev.loadstone.abap.runtime.text;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.host.BudgetMeter;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Single bits and bit patterns, in bytes that are held as hexadecimal text. Positions count from 1. */
public final class Bits {
    private static final int PER_DIGIT = 4;
    private static final int RADIX = 16;

    private Bits() {}

    public static boolean has(String bytes, int position) {
        if (position < 1) {
            throw AbapException.fatal("The bit position " + position + " is not 1 or more");
        }
        return (position - 1) / PER_DIGIT < bytes.length();
    }

    public static int get(String bytes, int position) {
        return (digit(bytes, (position - 1) / PER_DIGIT) & mask(position)) == 0 ? 0 : 1;
    }

    public static String set(String bytes, int position, int value) {
        if (value != 0 && value != 1) {
            throw AbapException.fatal("A bit is 0 or 1, not " + value);
        }
        int index = (position - 1) / PER_DIGIT;
        int changed = value == 1 ? digit(bytes, index) | mask(position) : digit(bytes, index) & ~mask(position);
        return bytes.substring(0, index) + spelled(changed) + bytes.substring(index + 1);
    }

    /** {@code bit-set}: the fewest bytes that have this bit set or, if it is negative, all bits up to it. */
    public static String setOnly(int position) {
        long bits = Math.abs((long) position);
        if (bits == 0) {
            return "";
        }
        BudgetMeter.reserve(bits);
        int before = (int) ((bits - 1) / PER_DIGIT);
        int last = mask((int) (bits - (long) before * PER_DIGIT));
        String digits = position > 0 ? "0".repeat(before) + spelled(last) : "F".repeat(before) + spelled(RADIX - last);
        return digits.length() % 2 == 0 ? digits : digits + "0";
    }

    /** BIT-NOT, after the bytes have been filled with zeros to the longest operand of their expression. */
    public static String not(String bytes, String... operands) {
        int digits = Arrays.stream(operands).mapToInt(String::length).max().orElse(0);
        StringBuilder result = new StringBuilder();
        for (int index = 0; index < digits; index++) {
            result.append(spelled(RADIX - 1 - digit(bytes, index)));
        }
        return result.toString();
    }

    /** The operator O. */
    public static boolean areOnes(String bytes, String pattern) {
        return IntStream.range(0, pattern.length())
                .allMatch(index -> (~digit(bytes, index) & digit(pattern, index)) == 0);
    }

    /** The operator Z. */
    public static boolean areZeros(String bytes, String pattern) {
        return IntStream.range(0, pattern.length())
                .allMatch(index -> (digit(bytes, index) & digit(pattern, index)) == 0);
    }

    /** The operator M. */
    public static boolean areMixed(String bytes, String pattern) {
        return !areOnes(bytes, pattern) && !areZeros(bytes, pattern);
    }

    private static int mask(int position) {
        return 1 << (PER_DIGIT - 1 - (position - 1) % PER_DIGIT);
    }

    private static int digit(String bytes, int index) {
        return index < bytes.length() ? Character.digit(bytes.charAt(index), RADIX) : 0;
    }

    private static char spelled(int digit) {
        return Character.toUpperCase(Character.forDigit(digit, RADIX));
    }
}
