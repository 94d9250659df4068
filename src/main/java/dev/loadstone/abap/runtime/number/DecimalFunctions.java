package dev.loadstone.abap.runtime.number;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.type.StandardExceptions;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Set;

/** The floating point functions that have a version for decfloat34. */
public final class DecimalFunctions {
    public static final Set<String> NAMES = Set.of("SQRT", "EXP", "LOG", "LOG10");

    private static final MathContext RESULT = new MathContext(34, RoundingMode.HALF_UP);
    private static final MathContext WORK = new MathContext(80, RoundingMode.HALF_UP);
    private static final int LARGEST_EXPONENT = 14_149;
    private static final int HALVINGS = 24;
    private static final int TERMS = 20;
    private static final BigDecimal LOG_OF_TEN = log(BigDecimal.TEN);

    private DecimalFunctions() {}

    public static BigDecimal apply(String name, BigDecimal argument) {
        if (!name.equals("EXP") && argument.signum() < (name.equals("SQRT") ? 0 : 1)) {
            throw new AbapException(StandardExceptions.OUT_OF_DOMAIN, name + " is not defined for " + argument);
        }
        return switch (name) {
            case "SQRT" -> argument.sqrt(RESULT);
            case "EXP" -> boundedExp(argument);
            case "LOG" -> rounded(log(argument));
            default -> rounded(log(argument).divide(LOG_OF_TEN, WORK));
        };
    }

    static BigDecimal power(BigDecimal positiveBase, BigDecimal exponent) {
        return boundedExp(log(positiveBase).multiply(exponent, WORK));
    }

    private static BigDecimal boundedExp(BigDecimal exponent) {
        if (exponent.doubleValue() > LARGEST_EXPONENT) {
            throw Integers.overflow("e", "**", exponent.round(RESULT), "decfloat34");
        }
        return exponent.doubleValue() < -LARGEST_EXPONENT ? BigDecimal.ZERO : rounded(exp(exponent));
    }

    private static BigDecimal rounded(BigDecimal number) {
        BigDecimal bare = number.round(RESULT).stripTrailingZeros();
        return bare.scale() < 0 && Decimals.wholeDigits(bare) <= RESULT.getPrecision() ? bare.setScale(0) : bare;
    }

    /** Taylor's series on a small fraction of the exponent, then squared back. */
    private static BigDecimal exp(BigDecimal exponent) {
        BigDecimal small = exponent.divide(BigDecimal.valueOf(1L << HALVINGS), WORK);
        BigDecimal sum = BigDecimal.ONE;
        for (int term = TERMS; term > 0; term--) {
            sum = sum.multiply(small).divide(BigDecimal.valueOf(term), WORK).add(BigDecimal.ONE, WORK);
        }
        return sum.pow(1 << HALVINGS, WORK);
    }

    /** Halley's method triples the digits of the binary estimate with each step. */
    private static BigDecimal log(BigDecimal number) {
        int tens = Decimals.wholeDigits(number) - 1;
        BigDecimal estimate =
                BigDecimal.valueOf(Math.log(number.movePointLeft(tens).doubleValue()) + tens * Math.log(10));
        for (int step = 0; step < 2; step++) {
            BigDecimal reached = exp(estimate);
            BigDecimal half = number.subtract(reached, WORK).divide(number.add(reached, WORK), WORK);
            estimate = estimate.add(half.add(half), WORK);
        }
        return estimate;
    }
}
