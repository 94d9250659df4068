package dev.loadstone.abap.type;

import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Storage;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An elementary type. Values are held in their {@link Storage} form; bytes are held as upper-case hexadecimal text.
 *
 * @param length characters of c, n, d and t; bytes of x and i; digits of p and decfloat
 * @param conversionExit what WRITE TO runs, or empty; types that differ only in it are equal
 * @param enumeration of an enumerated type, whose values are held as those of its base type
 */
public record Scalar(
        Kind kind,
        int length,
        int decimals,
        String conversionExit,
        @Nullable Enumeration enumeration) implements Type {
    public static final int MAX_LENGTH = 262_143;
    public static final Scalar STRING = new Scalar(Kind.STRING, 0, 0);
    public static final Scalar XSTRING = new Scalar(Kind.XSTRING, 0, 0);
    public static final Scalar DATE = new Scalar(Kind.D, 8, 0);
    public static final Scalar TIME = new Scalar(Kind.T, 6, 0);
    public static final Scalar INT1 = new Scalar(Kind.I, 1, 0);
    public static final Scalar INT2 = new Scalar(Kind.I, 2, 0);
    public static final Scalar INT = new Scalar(Kind.I, 4, 0);
    public static final Scalar INT8 = new Scalar(Kind.INT8, 8, 0);
    public static final Scalar FLOAT = new Scalar(Kind.F, 8, 0);
    public static final Scalar DECFLOAT16 = new Scalar(Kind.DECFLOAT, 16, 0);
    public static final Scalar DECFLOAT34 = new Scalar(Kind.DECFLOAT, 34, 0);
    public static final Scalar EXACT = new Scalar(Kind.EXACT, 63, 0);

    /** Calculation type p, which rounds each subtotal to 31 digits. Formulas calculate with {@link #EXACT}. */
    public static final Scalar SUBTOTAL = new Scalar(Kind.EXACT, 31, 0);

    public static final Scalar FLAG = character(1);

    private static final Map<String, Integer> PERIOD_LENGTHS =
            Map.of("CALQUARTER", 5, "CALMONTH", 6, "CALWEEK", 6, "FISCPER", 7);

    public enum Kind {
        C,
        N,
        D,
        T,
        STRING,
        X,
        XSTRING,
        I,
        INT8,
        P,
        /** An intermediate result of calculation type p: a BigDecimal with as many decimals as it needs. */
        EXACT,
        F,
        DECFLOAT
    }

    public Scalar(Kind kind, int length, int decimals) {
        this(kind, length, decimals, "", null);
    }

    public static Scalar character(int length) {
        return new Scalar(Kind.C, length, 0);
    }

    public static Scalar numc(int length) {
        return new Scalar(Kind.N, length, 0);
    }

    public static Scalar bytes(int length) {
        return new Scalar(Kind.X, length, 0);
    }

    public static Scalar packed(int digits, int decimals) {
        return new Scalar(Kind.P, digits, decimals);
    }

    public static Scalar of(FieldType type) {
        return switch (type.kind()) {
            case CHAR -> character(type.length()).withExit(type.alpha() ? "ALPHA" : "");
            case NUMC -> numc(type.length());
            case STRING -> STRING;
            case INT -> INT;
            case INT8 -> INT8;
            case DEC -> packed(type.length(), type.scale());
            case FLOAT -> FLOAT;
            case DATE -> DATE;
            case TIME -> TIME;
        };
    }

    /** BW's periods are known by their names. */
    public static Scalar of(Field field) {
        Scalar type = of(field.type());
        boolean period =
                type.is(Kind.N) && PERIOD_LENGTHS.getOrDefault(field.name().id(), 0) == type.length();
        return period ? type.withExit("PERI" + type.length()) : type;
    }

    public static boolean isPeriod(Name field) {
        return PERIOD_LENGTHS.containsKey(field.id());
    }

    public Scalar withExit(String exit) {
        return new Scalar(kind, length, decimals, exit, enumeration);
    }

    public Scalar withValues(Enumeration values) {
        return new Scalar(kind, length, decimals, "", values);
    }

    public boolean isEnumerated() {
        return enumeration != null;
    }

    /** The base type of an enumerated type. */
    public Scalar base() {
        return new Scalar(kind, length, decimals);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Scalar scalar
                && kind == scalar.kind
                && length == scalar.length
                && decimals == scalar.decimals
                && Objects.equals(enumeration, scalar.enumeration);
    }

    @Override
    public int hashCode() {
        return (kind.hashCode() * 31 + length) * 31 + decimals;
    }

    @Override
    public Category category() {
        return Category.SCALAR;
    }

    @Override
    public Storage storage() {
        return switch (kind) {
            case C, N, D, T, STRING, X, XSTRING -> Storage.TEXT;
            case I -> Storage.INT32;
            case INT8 -> Storage.INT64;
            case P -> length <= FieldType.MAX_DIGITS_IN_LONG ? Storage.INT64 : Storage.DECIMAL;
            case EXACT, DECFLOAT -> Storage.DECIMAL;
            case F -> Storage.FLOAT64;
        };
    }

    public boolean isNumeric() {
        return storage() != Storage.TEXT;
    }

    public boolean isFixedPoint() {
        return isNumeric() && kind != Kind.F && kind != Kind.DECFLOAT;
    }

    public boolean isBytes() {
        return kind == Kind.X || kind == Kind.XSTRING;
    }

    public boolean isCharacterLike() {
        return !isNumeric() && !isBytes();
    }

    /** Whether it is string or xstring, whose length is that of the value. */
    public boolean isString() {
        return kind == Kind.STRING || kind == Kind.XSTRING;
    }

    public Object initialValue() {
        return switch (kind) {
            case C, STRING, XSTRING -> "";
            case N -> "0".repeat(length);
            case D -> FieldType.INITIAL_DATE;
            case T -> FieldType.INITIAL_TIME;
            case X -> "00".repeat(length);
            case I -> 0;
            case INT8 -> 0L;
            case P -> storage() == Storage.INT64 ? (Object) 0L : BigDecimal.ZERO.setScale(decimals);
            case EXACT, DECFLOAT -> BigDecimal.ZERO;
            case F -> 0.0;
        };
    }

    /** The type of a part taken by offset and length. */
    public Scalar part(int partLength) {
        return switch (kind) {
            case STRING, XSTRING -> this;
            case N, D, T -> numc(partLength);
            case X -> bytes(partLength);
            case C, I, INT8, P, EXACT, F, DECFLOAT -> character(partLength);
        };
    }

    @Override
    public String toString() {
        if (enumeration != null) {
            return enumeration.name();
        }
        String word = kind.name().toLowerCase(Locale.ROOT);
        return switch (kind) {
            case C, N, X -> word + " LENGTH " + length;
            case P -> "p LENGTH " + (length / 2 + 1) + " DECIMALS " + decimals;
            case EXACT -> "p";
            case DECFLOAT -> word + length;
            case I -> length == Integer.BYTES ? word : "int" + length;
            case D, T, STRING, XSTRING, INT8, F -> word;
        };
    }
}
