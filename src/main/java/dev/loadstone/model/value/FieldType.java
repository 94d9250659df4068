package dev.loadstone.model.value;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The type of a field.
 *
 * @param length characters of a char or numc, digits of a dec, otherwise 0
 */
public record FieldType(Kind kind, int length, int scale, boolean alpha) implements Serializable {
    public static final int MAX_TEXT_LENGTH = 30_000;
    public static final int MAX_DIGITS = 31;
    public static final int MAX_DIGITS_IN_LONG = 18;
    public static final String INITIAL_DATE = "00000000";
    public static final String INITIAL_TIME = "000000";

    public static final FieldType STRING = plain(Kind.STRING);
    public static final FieldType INT = plain(Kind.INT);
    public static final FieldType INT8 = plain(Kind.INT8);
    public static final FieldType FLOAT = plain(Kind.FLOAT);
    public static final FieldType DATE = plain(Kind.DATE);
    public static final FieldType TIME = plain(Kind.TIME);

    private static final Pattern SPELLING =
            Pattern.compile("([a-z]+8?) *(?:\\( *(\\d{1,9}) *(?:, *(\\d{1,9}) *)?\\))? *(alpha)?");

    public enum Kind {
        CHAR,
        NUMC,
        STRING,
        INT,
        INT8,
        DEC,
        FLOAT,
        DATE,
        TIME
    }

    private static FieldType plain(Kind kind) {
        return new FieldType(kind, 0, 0, false);
    }

    public static FieldType character(int length) {
        return new FieldType(Kind.CHAR, length, 0, false);
    }

    public static FieldType alpha(int length) {
        return new FieldType(Kind.CHAR, length, 0, true);
    }

    public static FieldType numc(int length) {
        return new FieldType(Kind.NUMC, length, 0, false);
    }

    public static FieldType dec(int digits, int scale) {
        return new FieldType(Kind.DEC, digits, scale, false);
    }

    /** Reads a type as the model spells it, such as {@code char(10) alpha}. */
    public static FieldType parse(String text) {
        Matcher parts = SPELLING.matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!parts.matches()) {
            throw notAType(text);
        }
        Kind kind = Arrays.stream(Kind.values())
                .filter(candidate -> candidate.name().equalsIgnoreCase(parts.group(1)))
                .findFirst()
                .orElseThrow(() -> notAType(text));
        boolean sized = switch (kind) {
            case CHAR, NUMC, DEC -> true;
            case STRING, INT, INT8, FLOAT, DATE, TIME -> false;
        };
        if (sized != (parts.group(2) != null) || (parts.group(3) != null && kind != Kind.DEC)) {
            throw notAType(text);
        }
        if (parts.group(4) != null && kind != Kind.CHAR) {
            throw new InvalidValue(text, "is not a field type: only char(n) can be alpha");
        }
        int length = sized ? Integer.parseInt(parts.group(2)) : 0;
        int scale = parts.group(3) == null ? 0 : Integer.parseInt(parts.group(3));
        int longest = kind == Kind.DEC ? MAX_DIGITS : MAX_TEXT_LENGTH;
        if (sized && (length < 1 || length > longest)) {
            throw new InvalidValue(text, "needs a length from 1 to " + longest);
        }
        if (scale > length) {
            throw new InvalidValue(text, "has more decimals than digits");
        }
        return new FieldType(kind, length, scale, parts.group(4) != null);
    }

    private static InvalidValue notAType(String text) {
        return new InvalidValue(
                text,
                "is not a field type: expected char(n), char(n) alpha, numc(n), string, int, int8, dec(p,s),"
                        + " float, date or time");
    }

    public Storage storage() {
        return switch (kind) {
            case CHAR, NUMC, STRING, DATE, TIME -> Storage.TEXT;
            case INT -> Storage.INT32;
            case INT8 -> Storage.INT64;
            case DEC -> length <= MAX_DIGITS_IN_LONG ? Storage.INT64 : Storage.DECIMAL;
            case FLOAT -> Storage.FLOAT64;
        };
    }

    /** Whether values can be added up; a numc is a key made of digits and cannot. */
    public boolean isNumber() {
        return switch (kind) {
            case INT, INT8, DEC, FLOAT -> true;
            case CHAR, NUMC, STRING, DATE, TIME -> false;
        };
    }

    public Object initialValue() {
        return switch (kind) {
            case CHAR, STRING -> "";
            case NUMC -> "0".repeat(length);
            case DATE -> INITIAL_DATE;
            case TIME -> INITIAL_TIME;
            case INT -> 0;
            case INT8 -> 0L;
            case DEC -> storage() == Storage.INT64 ? (Object) 0L : BigDecimal.ZERO.setScale(scale);
            case FLOAT -> 0.0;
        };
    }

    @Override
    public String toString() {
        String word = kind.name().toLowerCase(Locale.ROOT);
        return switch (kind) {
            case CHAR, NUMC -> word + "(" + length + ")" + (alpha ? " alpha" : "");
            case DEC -> word + "(" + length + "," + scale + ")";
            case STRING, INT, INT8, FLOAT, DATE, TIME -> word;
        };
    }
}
