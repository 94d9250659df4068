package dev.loadstone.abap.runtime.text;

import dev.loadstone.abap.runtime.host.BudgetMeter;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.Chars;
import dev.loadstone.abap.runtime.value.Enumerations;
import dev.loadstone.abap.runtime.value.NumberConversions;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.model.value.Texts;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.Map;

/** The embedded expressions of string templates. The user's formats are those of {@link WriteFormat}. */
public final class Templates {
    private static final MathContext FLOAT_DIGITS = new MathContext(17, RoundingMode.HALF_UP);
    private static final int MOST_DECIMALS = 100;

    private final Map<String, Cell> options = new HashMap<>();

    private Templates(Cell... namesAndValues) {
        for (int index = 0; index < namesAndValues.length; index += 2) {
            options.put(namesAndValues[index].text(), namesAndValues[index + 1]);
        }
    }

    /** The value without formatting options. */
    public static String plain(Cell value) {
        if (!(value.type() instanceof Scalar type) || !type.isNumeric() || type.isEnumerated()) {
            return value.text();
        }
        BigDecimal number = NumberConversions.toDecimal(value.get(), type);
        if (type.is(Scalar.Kind.F) || type.is(Scalar.Kind.DECFLOAT)) {
            number = (type.is(Scalar.Kind.F) ? number.round(FLOAT_DIGITS) : number).stripTrailingZeros();
            int size = number.precision() - number.scale();
            if (Math.abs(size) > (type.is(Scalar.Kind.F) ? FLOAT_DIGITS.getPrecision() : type.length())) {
                return NumberConversions.scientific(number, number.precision());
            }
        }
        return number.toPlainString();
    }

    /** The options are a name, then its value, and so on. */
    public static String format(Cell value, Cell... namesAndValues) {
        return new Templates(namesAndValues).apply(Enumerations.shown(value));
    }

    /** ALPHA = IN; the width is -1 where neither an option nor the target gives one. */
    public static String alphaIn(String text, int width) {
        return alpha(text, width, true);
    }

    public static String alphaOut(String text, int width) {
        return alpha(text, width, false);
    }

    private static String alpha(String text, int width, boolean withZeros) {
        String digits = text.strip();
        if (!Texts.isDigits(digits)) {
            return width < 0 || width >= text.length()
                    ? text
                    : Chars.padded(text, Math.max(width, Chars.trimmed(text).length()));
        }
        String significant = TextChanges.shiftDeleting(digits, "0", true);
        int length = Math.max(width < 0 ? text.length() : width, significant.length());
        BudgetMeter.reserve(length);
        return withZeros ? Chars.zeroPadded(significant, length) : Chars.padded(significant, length);
    }

    private String apply(Cell value) {
        int width = number("WIDTH", -1);
        String text = switch (word("ALPHA")) {
            case "IN" -> alphaIn(value.padded(), width);
            case "OUT" -> alphaOut(value.padded(), width);
            default -> typed(value);
        };
        if (word("CASE").equals("UPPER") || word("CASE").equals("LOWER")) {
            text = TextChanges.toCase(text, word("CASE").equals("UPPER"));
        }
        int missing = Math.max(0, width - text.length());
        BudgetMeter.reserve(missing);
        String pad = word("PAD").isEmpty() ? " " : word("PAD").substring(0, 1);
        int before = switch (word("ALIGN")) {
            case "RIGHT" -> missing;
            case "CENTER" -> missing / 2;
            default -> 0;
        };
        return pad.repeat(before) + text + pad.repeat(missing - before);
    }

    private String typed(Cell value) {
        String text = plain(value);
        if (value.type().is(Scalar.Kind.D)
                && !word("DATE").isEmpty()
                && !word("DATE").equals("RAW")) {
            return WriteFormat.masked((String) value.get(), word("DATE").equals("ISO") ? "YYYY-MM-DD" : "DD.MM.YYYY");
        }
        if (value.type().is(Scalar.Kind.T)
                && !word("TIME").isEmpty()
                && !word("TIME").equals("RAW")) {
            return WriteFormat.editMask((String) value.get(), "__:__:__");
        }
        if (!word("TIMESTAMP").isEmpty()) {
            if (options.containsKey("DECIMALS")) {
                text = ((BigDecimal) value.as(Scalar.EXACT))
                        .setScale(Math.max(0, Math.min(number("DECIMALS", 0), 7)), RoundingMode.DOWN)
                        .toPlainString();
            }
            int point = text.contains(".") ? text.indexOf('.') : text.length();
            String mask = word("TIMESTAMP").equals("ISO") ? "____-__-__T__:__:__" : "____-__-__ __:__:__";
            return WriteFormat.editMask(Chars.zeroPadded(text.substring(0, point), 14), mask)
                    + text.substring(point).replace('.', word("TIMESTAMP").equals("ISO") ? ',' : '.');
        }
        return value.type() instanceof Scalar type && type.isNumeric() ? numeric(value, type, text) : text;
    }

    private String numeric(Cell value, Scalar type, String plain) {
        BigDecimal number = NumberConversions.toDecimal(value.get(), type);
        if (number.signum() == 0 && word("ZERO").equals("NO")) {
            return "";
        }
        String digits = plain.startsWith("-") ? plain.substring(1) : plain;
        int decimals = Math.max(-MOST_DECIMALS, Math.min(number("DECIMALS", 0), MOST_DECIMALS));
        if (word("STYLE").equals("SCIENTIFIC")) {
            int all = new BigDecimal(digits).stripTrailingZeros().precision();
            digits = NumberConversions.scientific(
                    number.abs(), options.containsKey("DECIMALS") ? Math.max(0, decimals) + 1 : all);
        } else if (options.containsKey("DECIMALS")) {
            number = WrittenNumber.withDecimals(number, type, decimals);
            digits = number.abs().toPlainString();
        } else if (!word("STYLE").isEmpty() && type.isFixedPoint()) {
            digits = number.abs().stripTrailingZeros().toPlainString();
        }
        if (word("NUMBER").equals("USER") || word("NUMBER").equals("ENVIRONMENT")) {
            digits = WrittenNumber.grouped(digits, Integer.MAX_VALUE);
        }
        String sign = word("STYLE").equals("SIGN_AS_POSTFIX") ? "RIGHTSPACE" : word("SIGN");
        String mark = number.signum() < 0 ? "-" : sign.endsWith("PLUS") ? "+" : sign.endsWith("SPACE") ? " " : "";
        return sign.startsWith("RIGHT") ? digits + mark : mark + digits;
    }

    private String word(String option) {
        Cell value = options.get(option);
        return value == null ? "" : value.text();
    }

    private int number(String option, int absent) {
        Cell value = options.get(option);
        return value == null ? absent : (Integer) value.as(Scalar.INT);
    }
}
