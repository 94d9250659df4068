package dev.loadstone.abap.runtime.text;

import dev.loadstone.abap.runtime.host.BudgetMeter;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.Chars;
import dev.loadstone.abap.runtime.value.Enumerations;
import dev.loadstone.abap.runtime.value.NumberConversions;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Scalar;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The formats of WRITE, for a user whose settings are 1,234.56 and DD.MM.YYYY. */
public final class WriteFormat {
    public static final String NO_EDIT_MASK = "USING NO EDIT MASK";

    private static final int MESSAGE_VARIABLE = 50;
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

    private final boolean toField;

    private WriteFormat(boolean toField, Cell... namesAndValues) {
        this.toField = toField;
        for (int index = 0; index < namesAndValues.length; index += 2) {
            options.put(namesAndValues[index].text(), namesAndValues[index + 1]);
        }
    }

    public static boolean isDateFormat(String option) {
        return DATE_FORMATS.containsKey(option);
    }

    /**
     * Formats one value for the list, which has no thousands separators and runs no conversion exit unasked.
     *
     * @param width of the output, or -1 for the value's own
     * @param namesAndValues an option's name, then its value, and so on
     */
    public static String format(Cell value, int width, Cell... namesAndValues) {
        BudgetMeter.reserve(width);
        return new WriteFormat(false, namesAndValues).apply(Enumerations.shown(value), width);
    }

    /** As {@link #format}, for WRITE TO. */
    public static String formatTo(Cell value, int width, Cell... namesAndValues) {
        return new WriteFormat(true, namesAndValues).apply(Enumerations.shown(value), width);
    }

    /** As WRITE TO, but left-justified. A message must not fail for lack of a conversion exit. */
    public static String messageVariable(Cell value) {
        WriteFormat format = new WriteFormat(true);
        if (value.type() instanceof Scalar type && ConversionExits.isMissing(type.conversionExit())) {
            format.options.put(NO_EDIT_MASK, value);
        }
        String text = Chars.trimmed(format.apply(Enumerations.shown(value), MESSAGE_VARIABLE));
        return value.type() instanceof Scalar type && type.isNumeric() ? text.stripLeading() : text;
    }

    private String apply(Cell value, int width) {
        boolean numeric = value.type() instanceof Scalar scalar && scalar.isNumeric();
        Cell mask = options.get("USING EDIT MASK");
        String exit = exitOf(value, mask);
        if (!exit.isEmpty()) {
            String converted = ConversionExits.output(exit, value);
            return width < 0 ? converted : Chars.padded(converted, width);
        }
        boolean masked =
                mask != null && !mask.text().isEmpty() && !(value.type().is(Scalar.Kind.D) && dateFormat() != null);
        String text = mask != null && masked
                ? withMask(value, mask.text())
                : numeric ? number(value, width, toField && !options.containsKey("NO-GROUPING")) : text(value, width);
        if (options.containsKey("NO-ZERO") && (numeric ? value.isInitial() : text.matches("[0.: ]*"))) {
            text = "";
        }
        return aligned(text, width >= 0 ? width : text.length(), numeric && !masked);
    }

    private String exitOf(Cell value, @Nullable Cell mask) {
        if (mask != null && !mask.text().isEmpty()) {
            return mask.text().startsWith("==") ? mask.text().substring(2) : "";
        }
        return toField && !options.containsKey(NO_EDIT_MASK) && value.type() instanceof Scalar scalar
                ? scalar.conversionExit()
                : "";
    }

    private String aligned(String text, int size, boolean number) {
        String kept = number && text.length() <= size ? text : Chars.trimmed(text);
        int surplus = kept.length() - size;
        if (number && surplus > 0) {
            return size == 0 ? "" : "*" + kept.substring(surplus + 1);
        }
        if (options.containsKey("LEFT-JUSTIFIED")) {
            return Chars.padded(text.stripLeading(), size);
        }
        if (options.containsKey("CENTERED")) {
            return Chars.padded(" ".repeat(Math.max(0, size - text.strip().length()) / 2) + text.strip(), size);
        }
        if (options.containsKey("RIGHT-JUSTIFIED") || number) {
            return surplus <= 0 ? " ".repeat(-surplus) + kept : kept.substring(surplus);
        }
        return Chars.padded(text, size);
    }

    private @Nullable String dateFormat() {
        return options.keySet().stream()
                .map(DATE_FORMATS::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private String text(Cell value, int width) {
        String text = value.padded();
        if (value.type().is(Scalar.Kind.D)) {

            String usual = width >= 10 ? "DD.MM.YYYY" : width >= 0 ? "DDMMYYYY" : "YYYYMMDD";
            return masked(text, Objects.requireNonNullElse(dateFormat(), usual));
        }
        if (value.type().is(Scalar.Kind.T) && width >= 8) {
            return editMask(text, "__:__:__");
        }
        if (options.containsKey("NO-ZERO")
                && (value.type().is(Scalar.Kind.N) || Generic.CSEQUENCE.admits(value.type()))) {
            String significant = TextChanges.shiftDeleting(text, "0", true);
            return " ".repeat(text.length() - significant.length()) + significant;
        }
        return text;
    }

    private String number(Cell value, int width, boolean grouping) {
        Scalar type = (Scalar) value.type();
        BigDecimal number = NumberConversions.toDecimal(value.get(), type);
        Integer scale = option("ROUND");
        return new WrittenNumber(
                        width < 0 ? Integer.MAX_VALUE : width,
                        grouping,
                        !options.containsKey("NO-SIGN"),
                        option("DECIMALS"),
                        option("EXPONENT"))
                .of(scale != null && type.is(Scalar.Kind.P) ? number.movePointLeft(scale) : number, type);
    }

    private @Nullable Integer option(String name) {
        Cell value = options.get(name);
        return value == null ? null : Math.max(-MOST_DECIMALS, Math.min((Integer) value.as(Scalar.INT), MOST_DECIMALS));
    }

    /** The mask takes the value as the other options have formatted it, without separators. */
    private String withMask(Cell value, String mask) {
        boolean numeric = value.type() instanceof Scalar scalar && scalar.isNumeric();
        String plain = numeric
                ? number(value, -1, false).strip()
                : Chars.trimmed(text(value, value.type().is(Scalar.Kind.D) ? 8 : -1));
        String text = numeric ? plain.replace("-", "").replace(".", "") : plain;
        String places = mask.startsWith("RR") || mask.startsWith("LL") ? mask.substring(2) : mask;
        places = numeric ? places.replace('V', plain.contains("-") ? '-' : ' ') : places;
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
