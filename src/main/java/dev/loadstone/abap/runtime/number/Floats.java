package dev.loadstone.abap.runtime.number;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.model.value.Numbers;
import java.util.Locale;

/** Calculation type f, which knows no infinity. */
public final class Floats {
    private Floats() {}

    public static double add(double left, double right) {
        return finite(left + right, left, "+", right);
    }

    public static double subtract(double left, double right) {
        return finite(left - right, left, "-", right);
    }

    public static double multiply(double left, double right) {
        return finite(left * right, left, "*", right);
    }

    public static double divide(double left, double right) {
        if (right == 0 && left != 0) {
            throw Integers.zeroDivide(Numbers.formatFloat(left));
        }
        return right == 0 ? 0 : finite(left / right, left, "/", right);
    }

    public static double div(double left, double right) {
        return right > 0 ? Math.floor(divide(left, right)) : Math.ceil(divide(left, right));
    }

    public static double mod(double left, double right) {
        if (right == 0) {
            return divide(left, right);
        }
        double rest = left % right;
        return rest < 0 ? rest + Math.abs(right) : rest;
    }

    public static double power(double base, double exponent) {
        double result = Math.pow(base, exponent);
        if (Double.isNaN(result) || (base == 0 && exponent < 0)) {
            throw new AbapException(StandardExceptions.OUT_OF_DOMAIN, base + " ** " + exponent + " is not defined");
        }
        return finite(result, base, "**", exponent);
    }

    /** One of the floating point functions, by its upper-case name. */
    public static double function(String name, double argument) {
        double result = switch (name) {
            case "SQRT" -> Math.sqrt(argument);
            case "EXP" -> Math.exp(argument);
            case "LOG" -> argument == 0 ? Double.NaN : Math.log(argument);
            case "LOG10" -> argument == 0 ? Double.NaN : Math.log10(argument);
            case "SIN" -> Math.sin(argument);
            case "COS" -> Math.cos(argument);
            case "TAN" -> Math.tan(argument);
            case "ASIN" -> Math.asin(argument);
            case "ACOS" -> Math.acos(argument);
            case "ATAN" -> Math.atan(argument);
            case "SINH" -> Math.sinh(argument);
            case "COSH" -> Math.cosh(argument);
            case "TANH" -> Math.tanh(argument);
            default -> throw new IllegalArgumentException(name);
        };
        if (!Double.isFinite(result)) {
            throw new AbapException(
                    Double.isNaN(result) ? StandardExceptions.OUT_OF_DOMAIN : StandardExceptions.OVERFLOW,
                    name.toLowerCase(Locale.ROOT) + "( " + Numbers.formatFloat(argument) + " ) has no value of type f");
        }
        return result;
    }

    private static double finite(double result, double left, String operator, double right) {
        if (!Double.isFinite(result)) {
            throw Integers.overflow(left, operator, right, "f");
        }
        return result;
    }
}
