package dev.loadstone.abap.formula;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.type.ClassType;
import dev.loadstone.abap.type.StandardExceptions;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.regex.Pattern;

/** The formula functions on numbers. */
public final class FormulaNumbers {
    private static final Pattern INTEGER = Pattern.compile(" *+(?:[+-]?\\d++(?:\\.0*+)?|\\d++(?:\\.0*+)?-) *+");
    private static final Pattern NO_DIGIT = Pattern.compile("\\D");
    private static final int TRUSTED_DIGITS = 28;
    private static final int LEAST_DECIMALS = 20;

    private FormulaNumbers() {}

    public static BigDecimal abs(BigDecimal number) {
        return number.abs();
    }

    public static int sign(BigDecimal number) {
        return number.signum();
    }

    public static BigDecimal trunc(BigDecimal number) {
        return number.setScale(0, RoundingMode.DOWN);
    }

    public static BigDecimal frac(BigDecimal number) {
        return number.subtract(trunc(number));
    }

    public static boolean isInteger(String text) {
        return INTEGER.matcher(text).matches();
    }

    /** Drops the last digits of a result that came from a quotient, so that 1 / 3 * 3 is 1 and not just below it. */
    public static BigDecimal settled(BigDecimal number) {
        int wholeDigits = number.precision() - number.scale();
        int decimals = wholeDigits > TRUSTED_DIGITS - LEAST_DECIMALS
                ? Math.max(TRUSTED_DIGITS - wholeDigits, 14)
                : LEAST_DECIMALS;
        return number.scale() <= decimals
                ? number
                : number.setScale(decimals, RoundingMode.HALF_UP).stripTrailingZeros();
    }

    /** Plain digits with a leading minus. Decimals are rounded to fit the length, unless that is 0. */
    public static String text(BigDecimal number, int length) {
        String text = number.toPlainString();
        for (int decimals = Math.min(number.scale(), length); length > 0 && text.length() > length; decimals--) {
            if (decimals < 0) {
                throw new AbapException(
                        StandardExceptions.CONVERSION_OVERFLOW,
                        "Overflow: " + number.toPlainString() + " does not fit into " + length + " characters");
            }
            text = number.setScale(decimals, RoundingMode.HALF_UP).toPlainString();
        }
        return text;
    }

    /** For a numc, rounded. ABAP would drop the sign and the first digits, and so give another number. */
    public static String digits(BigDecimal number, int length) {
        BigDecimal whole = number.setScale(0, RoundingMode.HALF_UP);
        if (whole.signum() < 0 || whole.precision() > length) {
            throw new AbapException(
                    StandardExceptions.CONVERSION_OVERFLOW,
                    "Overflow: " + number.toPlainString() + " does not fit into numc(" + length + ")");
        }
        return "0".repeat(length - whole.precision()) + whole.toPlainString();
    }

    /** For a numc: the text's digits, as in ABAP, but none of them may be cut off. */
    public static String digitsOfText(String text, int length) {
        return digits(new BigDecimal("0" + NO_DIGIT.matcher(text).replaceAll("")), length);
    }

    /** Has a result so that it can stand in an expression. */
    @SuppressWarnings("DoNotCallSuggester")
    public static boolean stop(ClassType exception, String message) {
        throw new AbapException(exception, message);
    }
}
