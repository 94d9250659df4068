package dev.loadstone.abap.runtime;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.number.DecimalFunctions;
import dev.loadstone.abap.runtime.number.Decimals;
import dev.loadstone.abap.runtime.number.Floats;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.Comparisons;
import dev.loadstone.abap.runtime.value.NumberConversions;
import dev.loadstone.abap.runtime.value.Operator;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.StandardExceptions;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;

/** The built-in functions on numbers, apart from those of {@link Floats}. */
public final class NumberFunctions {
    /** In the order of the constants of CL_ABAP_MATH, from 1. */
    public static final List<RoundingMode> ROUNDING_MODES = List.of(
            RoundingMode.CEILING,
            RoundingMode.HALF_UP,
            RoundingMode.HALF_EVEN,
            RoundingMode.HALF_DOWN,
            RoundingMode.UP,
            RoundingMode.DOWN,
            RoundingMode.FLOOR);

    private static final int MOST_PLACES = 6144;

    private NumberFunctions() {}

    /** ABS, SIGN, CEIL, FLOOR, TRUNC or FRAC, in the numeric type of the argument. */
    public static Object apply(String name, Object value, Scalar type) {
        BigDecimal number = NumberConversions.toDecimal(value, type);
        BigDecimal result = switch (name) {
            case "ABS" -> number.abs();
            case "SIGN" -> BigDecimal.valueOf(number.signum());
            case "CEIL" -> number.setScale(0, RoundingMode.CEILING);
            case "FLOOR" -> number.setScale(0, RoundingMode.FLOOR);
            case "TRUNC" -> number.setScale(0, RoundingMode.DOWN);
            case "FRAC" -> number.subtract(number.setScale(0, RoundingMode.DOWN));
            default -> throw new IllegalArgumentException(name);
        };
        return NumberConversions.fromDecimal(result, type);
    }

    public static Cell applyToCell(String name, Cell argument) {
        Scalar type = Operator.calculationType(Scalar.INT, argument);
        return Cell.of(apply(name, argument.as(type), type), type);
    }

    public static BigDecimal roundToDecimals(BigDecimal value, int decimals, int mode) {
        return decimals >= value.scale() ? value : rescaleToDecimals(value, decimals, mode);
    }

    public static BigDecimal roundToDigits(BigDecimal value, int digits, int mode) {
        if (digits < 1) {
            throw outOfDomain("A precision of " + digits);
        }
        return value.round(new MathContext(digits, roundingMode(mode)));
    }

    public static BigDecimal rescaleToDecimals(BigDecimal value, int decimals, int mode) {
        if (decimals > MOST_PLACES || decimals < -MOST_PLACES) {
            throw outOfDomain(decimals + " decimals");
        }
        return value.setScale(decimals, roundingMode(mode));
    }

    public static BigDecimal rescaleToDigits(BigDecimal value, int digits, int mode) {
        BigDecimal rounded = roundToDigits(value, digits, mode);
        return rescaleToDecimals(rounded, rounded.scale() + digits - rounded.precision(), mode);
    }

    private static RoundingMode roundingMode(int mode) {
        if (mode < 1 || mode > ROUNDING_MODES.size()) {
            throw outOfDomain("The rounding mode " + mode);
        }
        return ROUNDING_MODES.get(mode - 1);
    }

    private static AbapException outOfDomain(String what) {
        return new AbapException(StandardExceptions.OUT_OF_DOMAIN, what + " cannot be used for rounding");
    }

    public static Cell nmax(Scalar type, Cell... values) {
        return Cell.of(
                Arrays.stream(values)
                        .map(value -> value.as(type))
                        .max((one, other) -> Comparisons.compare(one, other, type))
                        .orElseThrow(),
                type);
    }

    public static Cell nmin(Scalar type, Cell... values) {
        return Cell.of(
                Arrays.stream(values)
                        .map(value -> value.as(type))
                        .min((one, other) -> Comparisons.compare(one, other, type))
                        .orElseThrow(),
                type);
    }

    public static Cell ipow(Scalar type, Cell base, Cell exponent) {
        BigDecimal power = Decimals.power(
                (BigDecimal) base.as(Scalar.DECFLOAT34), (BigDecimal) exponent.as(Scalar.EXACT), Scalar.DECFLOAT34);
        return Cell.of(NumberConversions.fromDecimal(power, type), type);
    }

    /** In the calculation type of generic operands, which is f or decfloat34. */
    public static Cell applyInType(String name, Scalar type, Cell argument) {
        Object value = argument.as(type);
        return Cell.of(
                value instanceof BigDecimal decimal
                        ? DecimalFunctions.apply(name, decimal)
                        : (Object) Floats.function(name, (Double) value),
                type);
    }
}
