package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.type.ClassType;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Scalar.Kind;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import dev.loadstone.abap.type.TypeRules;
import dev.loadstone.model.value.Dates;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Texts;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** ABAP's conversion rules, on boxed values. Generated code has shorter ways for the frequent pairs of types. */
public final class Conversions {
    private static final MathContext FLOAT_DIGITS = new MathContext(17, RoundingMode.HALF_UP);

    private Conversions() {}

    /** The value in the other type. A structure or table that needs no change is returned itself, not a copy. */
    public static Object convert(Object value, Type from, Type to) {
        if (from instanceof Scalar source && to instanceof Scalar target) {
            return scalar(value, source, target);
        }
        if (to instanceof Generic || from.equals(to)) {
            return value;
        }
        if (!TypeRules.isConvertible(from, to)) {
            throw notConvertible(from, to);
        }
        return switch (to.category()) {
            case TABLE -> table((Table) value, (TableType) to);
            case REFERENCE -> reference((Cell) value, (Reference) to);
            case SCALAR, STRUCTURE -> from.isCompatibleWith(to) ? value : StructureConversions.convert(value, from, to);
            case GENERIC, INTERNAL -> value;
        };
    }

    /** As {@link #convert}, for the result of a calculation: one that does not fit is an error of the arithmetic. */
    public static Object convertResult(Object value, Type from, Type to) {
        try {
            return convert(value, from, to);
        } catch (AbapException unfit) {
            boolean fixedPoint = from instanceof Scalar calculation && calculation.isFixedPoint();
            throw fixedPoint && unfit.isA(StandardExceptions.CONVERSION_OVERFLOW)
                    ? new AbapException(StandardExceptions.OVERFLOW, unfit.getMessage())
                    : unfit;
        }
    }

    private static AbapException notConvertible(Type from, Type to) {
        return AbapException.fatal("A value of type " + from + " cannot be converted to type " + to);
    }

    private static Table table(Table source, TableType type) {
        if (type.isGeneric()) {
            return source;
        }
        Table result = Table.of(type);
        result.assign(source);
        return result;
    }

    private static Cell reference(Cell value, Reference type) {
        ClassType objectClass = type.objectClass();
        boolean fits = !value.isBound()
                || (objectClass == null
                        ? type.target() instanceof Generic || type.target().isCompatibleWith(value.type())
                        : Instances.isA(value, objectClass));
        if (!fits) {
            Object found = value instanceof Instance object ? object.objectClass() : value.type();
            throw new AbapException(StandardExceptions.MOVE_CAST, "A reference to " + found + " is no " + type);
        }
        return value;
    }

    private static Object scalar(Object value, Scalar from, Scalar to) {
        if (from.equals(to)) {
            return value;
        }
        if (from.isEnumerated() || to.isEnumerated()) {
            if (!TypeRules.isConvertible(from, to)) {
                throw notConvertible(from, to);
            }
            return Enumerations.shown(Cell.of(value, from)).as(to);
        }
        if (!from.isNumeric() && !to.isNumeric()) {
            if (!TypeRules.isConvertible(from, to)) {
                throw notConvertible(from, to);
            }
            return text((String) value, from, to);
        }
        boolean toText = to.is(Kind.C) || to.is(Kind.STRING);
        if (from.is(Kind.F) && toText) {
            return NumberConversions.floatText((Double) value, to);
        }
        if (from.is(Kind.DECFLOAT) && toText) {
            return NumberConversions.decfloatText((BigDecimal) value, to);
        }
        if (from.is(Kind.INT8) && to.isBytes()) {
            return NumberConversions.toBytes((Long) value, Long.BYTES, to);
        }
        if (from.isBytes() && to.is(Kind.INT8)) {
            return Long.parseUnsignedLong(Chars.zeroPadded((String) value, 2 * Long.BYTES), 16);
        }
        if (from.is(Kind.EXACT) && to.is(Kind.C)) {
            return NumberConversions.resultText((BigDecimal) value, to);
        }
        BigDecimal number = from.is(Kind.C) || from.is(Kind.STRING)
                ? NumberConversions.parse((String) value, to)
                : NumberConversions.toDecimal(value, from);
        if (from.is(Kind.F) && (to.is(Kind.DECFLOAT) || to.is(Kind.EXACT) || to.is(Kind.P))) {
            number = number.round(FLOAT_DIGITS).stripTrailingZeros();
            number = number.scale() < 0 && number.scale() > -FLOAT_DIGITS.getPrecision() ? number.setScale(0) : number;
        }
        return NumberConversions.fromDecimal(number, to);
    }

    /** Converts between two types that are not numeric. */
    public static String text(String value, Scalar from, Scalar to) {
        boolean calendar = from.is(Kind.D) || from.is(Kind.T);
        boolean numberAsBytes = (from.isBytes() && (to.is(Kind.N) || to.is(Kind.D) || to.is(Kind.T)))
                || (to.isBytes() && (calendar || from.is(Kind.N)));
        if (numberAsBytes) {
            return (String) NumberConversions.fromDecimal(NumberConversions.toDecimal(value, from), to);
        }
        return switch (to.kind()) {
            case C -> Chars.cut(value, to.length());
            case N ->
                calendar
                        ? Chars.filled(value, to.length(), "0")
                        : Chars.zeroPadded(from.is(Kind.N) ? value : digitsOf(value), to.length());
            case D -> from.isString() && value.isEmpty() ? FieldType.INITIAL_DATE : Chars.padded(value, to.length());
            case T -> Chars.filled(from.is(Kind.C) ? Chars.padded(value, from.length()) : value, to.length(), "0");
            case X, XSTRING -> Chars.stored(from.isBytes() ? value : hexadecimalStart(value), to);
            case STRING, I, INT8, P, EXACT, F, DECFLOAT -> from.isString() ? value : Chars.trimmed(value);
        };
    }

    private static String digitsOf(String text) {
        if (Texts.isDigits(text)) {
            return text;
        }
        StringBuilder digits = new StringBuilder();
        for (int index = 0; index < text.length(); index++) {
            if (text.charAt(index) >= '0' && text.charAt(index) <= '9') {
                digits.append(text.charAt(index));
            }
        }
        return digits.toString();
    }

    private static String hexadecimalStart(String text) {
        int end = 0;
        while (end < text.length() && "0123456789ABCDEF".indexOf(text.charAt(end)) >= 0) {
            end++;
        }
        return text.substring(0, end) + (end % 2 == 0 ? "" : "0");
    }

    /** EXACT: the converted value, unless something would be lost or the result would be invalid. */
    public static Object lossless(Cell source, Scalar to) {
        String shown = InvalidValue.quote(source.text());
        Scalar from = source.type() instanceof Scalar scalar ? scalar : Scalar.STRING;
        if (!from.equals(to)) {
            checkCalendar(source.get(), from, shown);
        }
        if ((from.is(Kind.N) ? !from.equals(to) : to.is(Kind.N) && from.isCharacterLike())
                && !source.text().matches(" *\\d* *")) {
            throw new AbapException(StandardExceptions.NO_NUMBER, shown + " is not made of digits");
        }
        Object result = source.as(to);
        checkCalendar(result, to, shown);
        Scalar common = to.isNumeric() || from.isNumeric() || to.is(Kind.N) ? Scalar.DECFLOAT34 : Scalar.STRING;
        Object before = common.isNumeric() ? source.as(common) : Chars.trimmed(source.text());
        Object after = common.isNumeric() ? convert(result, to, common) : Chars.trimmed((String) result);
        if (Comparisons.compare(before, after, common) != 0) {
            throw new AbapException(
                    to.isNumeric() ? StandardExceptions.ROUNDING : StandardExceptions.DATA_LOSS,
                    shown + " does not fit type " + to + " without loss");
        }
        return result;
    }

    private static void checkCalendar(Object value, Scalar type, String shown) {
        if (type.is(Kind.D) && !value.equals(FieldType.INITIAL_DATE) && !Dates.isDate((String) value)) {
            throw new AbapException(StandardExceptions.NO_DATE, shown + " is not a date");
        }
        if (type.is(Kind.T) && !Dates.isTime((String) value)) {
            throw new AbapException(StandardExceptions.NO_TIME, shown + " is not a time");
        }
    }
}
