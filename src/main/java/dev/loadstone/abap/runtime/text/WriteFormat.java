package dev.loadstone.abap.runtime.text;

import dev.loadstone.abap.runtime.AbapException;
import dev.loadstone.abap.runtime.Cell;
import dev.loadstone.abap.runtime.Chars;
import dev.loadstone.abap.runtime.Meter;
import dev.loadstone.abap.runtime.NumberConversions;
import dev.loadstone.abap.type.Scalar;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.Map;

/** The formats of WRITE, with a decimal point, no thousands separator, and the day first in a date with separators. */
public final class WriteFormat {
    private static final int MOST_DECIMALS = 100;
    private static final Map<String, String> DATE_FORMATS = Map.of(
            "DD/MM/YYYY", "DD.MM.YYYY",
            "MM/DD/YYYY", "DD.MM.YYYY",
            "DD/MM/YY", "DD.MM.YY",
            "MM/DD/YY", "DD.MM.YY",
            "DDMMYY", "DDMMYY",
            "MMDDYY", "DDMMYY",
            "YYMMDD", "YYMMDD");

    private final Map<String, Cell> options = new HashMap<>();

    private WriteFormat(Cell... namesAndValues) {
        for (int index = 0; index < namesAndValues.length; index += 2) {
            options.put(namesAndValues[index].text(), namesAndValues[index + 1]);
        }
    }

    public static boolean isDateFormat(String option) {
        return DATE_FORMATS.containsKey(option);
    }

    /**
     * Formats one value.
     *
     * @param width of the output, or -1 for the value's own
     * @param namesAndValues an option's name, then its value, and so on
     */
    public static String format(Cell value, int width, Cell... namesAndValues) {
        Meter.reserve(width);
        return new WriteFormat(namesAndValues).apply(value, width);
    }

    private String apply(Cell value, int width) {
        boolean numeric = value.type() instanceof Scalar scalar && scalar.isNumeric();
        Cell mask = options.get("USING EDIT MASK");
        String text = mask != null ? withMask(value, mask.text()) : numeric ? number(value) : text(value, width);
        if (options.containsKey("NO-ZERO") && (numeric ? value.isInitial() : text.matches("[0.: ]*"))) {
            text = "";
        }
        int size = width >= 0 ? width : text.length();
        if (options.containsKey("LEFT-JUSTIFIED")) {
            return Chars.padded(text.stripLeading(), size);
        }
        if (options.containsKey("CENTERED")) {
            return Chars.padded(" ".repeat(Math.max(0, size - text.strip().length()) / 2) + text.strip(), size);
        }
        if (options.containsKey("RIGHT-JUSTIFIED") || (numeric && mask == null)) {
            String kept = numeric && text.length() <= size ? text : Chars.trimmed(text);
            int surplus = kept.length() - size;
            return surplus <= 0 ? " ".repeat(-surplus) + kept : size == 0 ? "" : "*" + kept.substring(surplus + 1);
        }
        return Chars.padded(text, size);
    }

    private String text(Cell value, int width) {
        String text = value.padded();
        if (value.type().is(Scalar.Kind.D)) {
            String asked = options.keySet().stream()
                    .filter(DATE_FORMATS::containsKey)
                    .findFirst()
                    .orElse("");
            String usual = width >= 10 ? "DD.MM.YYYY" : width >= 0 ? "DDMMYYYY" : "YYYYMMDD";
            return masked(text, DATE_FORMATS.getOrDefault(asked, usual));
        }
        if (value.type().is(Scalar.Kind.T) && width >= 8) {
            return editMask(text, "__:__:__");
        }
        if (options.containsKey("NO-ZERO")
                && (value.type().is(Scalar.Kind.N) || value.type().is(Scalar.Kind.C))) {
            String significant = TextChanges.shiftDeleting(text, "0", true);
            return " ".repeat(text.length() - significant.length()) + significant;
        }
        return text;
    }

    private String number(Cell value) {
        Scalar type = (Scalar) value.type();
        BigDecimal number = NumberConversions.toDecimal(value.get(), type).movePointLeft(option("ROUND", 0));
        boolean floating = type.is(Scalar.Kind.F) || type.is(Scalar.Kind.DECFLOAT);
        if (type.is(Scalar.Kind.F) && !options.containsKey("EXPONENT")) {
            return NumberConversions.scientific(number, Math.max(0, option("DECIMALS", 16)) + 1);
        }
        if (floating && !options.containsKey("DECIMALS") && !options.containsKey("EXPONENT")) {
            return Templates.plain(value);
        }
        int usual = type.is(Scalar.Kind.F)
                ? 17 - Math.max(1, number.precision() - number.scale())
                : type.is(Scalar.Kind.EXACT) ? number.scale() : type.decimals();
        number = number.setScale(option("DECIMALS", usual), RoundingMode.HALF_UP);
        return number.abs().toPlainString() + (options.containsKey("NO-SIGN") ? "" : number.signum() < 0 ? "-" : " ");
    }

    private int option(String name, int absent) {
        Cell value = options.get(name);
        return value == null
                ? absent
                : Math.max(-MOST_DECIMALS, Math.min((Integer) value.as(Scalar.INT), MOST_DECIMALS));
    }

    private static String withMask(Cell value, String mask) {
        if (mask.startsWith("==")) {
            if (!mask.equals("==ALPHA")) {
                throw AbapException.fatal("The conversion exit of the edit mask " + mask + " does not exist here");
            }
            return Templates.alphaOut(value.padded(), -1);
        }
        boolean numeric = value.type() instanceof Scalar scalar && scalar.isNumeric();
        String plain = Templates.plain(value);
        String text = numeric ? plain.replace("-", "").replace(".", "") : plain;
        String places = mask.startsWith("RR") || mask.startsWith("LL") ? mask.substring(2) : mask;
        places = numeric ? places.replace('V', plain.startsWith("-") ? '-' : ' ') : places;
        return mask.startsWith("RR")
                ? TextFunctions.reverse(editMask(TextFunctions.reverse(text), TextFunctions.reverse(places)))
                : editMask(text, places);
    }

    static String editMask(String text, String mask) {
        char[] result = mask.toCharArray();
        int taken = 0;
        for (int index = 0; index < result.length; index++) {
            if (result[index] == '_') {
                result[index] = taken < text.length() ? text.charAt(taken++) : ' ';
            }
        }
        return new String(result);
    }

    static String masked(String date, String format) {
        return format.replace("YYYY", date.substring(0, 4))
                .replace("YY", date.substring(2, 4))
                .replace("MM", date.substring(4, 6))
                .replace("DD", date.substring(6, 8));
    }
}
