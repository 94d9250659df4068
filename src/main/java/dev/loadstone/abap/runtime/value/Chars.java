package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.abap.type.Type;
import dev.loadstone.model.value.InvalidValue;

/** Text fields of fixed length. A value of type c is held without its trailing blanks. */
public final class Chars {
    private Chars() {}

    public static String trimmed(String text) {
        return cut(text, text.length());
    }

    /** The text as a value of c with that length. */
    public static String cut(String text, int length) {
        int end = Math.min(text.length(), length);
        while (end > 0 && text.charAt(end - 1) == ' ') {
            end--;
        }
        return text.substring(0, end);
    }

    /** Exactly that many characters: cut, or filled with blanks, on the right. */
    public static String padded(String text, int length) {
        return filled(text, length, " ");
    }

    static String filled(String text, int length, String filler) {
        return text.length() >= length ? text.substring(0, length) : text + filler.repeat(length - text.length());
    }

    /** Exactly that many characters: cut, or filled with zeros, on the left. */
    public static String zeroPadded(String digits, int length) {
        int missing = length - digits.length();
        return missing <= 0 ? digits.substring(-missing) : "0".repeat(missing) + digits;
    }

    /** Compares as if the shorter were filled with blanks. */
    public static int compare(String left, String right) {
        int order = left.compareTo(right);
        if (order == 0 || order != left.length() - right.length()) {
            return order;
        }
        String longer = order > 0 ? left : right;
        String shorter = order > 0 ? right : left;
        if (longer.charAt(shorter.length()) > ' ' || !longer.startsWith(shorter)) {
            return order;
        }
        for (int index = shorter.length(); index < longer.length(); index++) {
            if (longer.charAt(index) != ' ') {
                return longer.charAt(index) > ' ' ? order : -order;
            }
        }
        return 0;
    }

    /** Puts characters into a field as they are, which is what the text statements do, even to n, d and t. */
    public static String stored(String text, Scalar type) {
        return switch (type.kind()) {
            case C -> cut(text, type.length());
            case N, D, T -> padded(text, type.length());
            case X -> filled(text, 2 * type.length(), "0");
            case STRING, XSTRING, I, INT8, P, EXACT, F, DECFLOAT -> text;
        };
    }

    /** The part of a value at an offset; a length of -1 means the rest. */
    public static String part(String value, Scalar type, int offset, int length) {
        int end = end(value, type, offset, length);
        if (type.isBytes()) {
            return value.substring(2 * offset, 2 * end);
        }
        if (!type.is(Scalar.Kind.C)) {
            return value.substring(offset, end);
        }
        return offset >= value.length() ? "" : trimmed(value.substring(offset, Math.min(end, value.length())));
    }

    /** The value with one part of it overwritten. */
    public static String withPart(String value, Scalar type, int offset, int length, String part) {
        int unit = type.isBytes() ? 2 : 1;
        int from = unit * offset;
        int to = unit * end(value, type, offset, length);
        String rest = to < value.length() ? value.substring(to) : "";
        return stored(padded(value, from) + padded(part, to - from) + rest, type);
    }

    /** The length in characters, or in bytes for x and xstring. */
    public static int length(String value, Scalar type) {
        return type.isString() ? value.length() / (type.isBytes() ? 2 : 1) : type.length();
    }

    /** The number of characters of a field, or -1 if that is not fixed. */
    public static int width(Type type) {
        if (Comparisons.asField(type) instanceof Scalar scalar && !scalar.isNumeric() && !scalar.isString()) {
            return scalar.length() * (scalar.isBytes() ? 2 : 1);
        }
        return -1;
    }

    /** Refuses a negative length that was given, which would otherwise mean the rest. */
    public static int givenLength(int length) {
        if (length < 0) {
            throw new AbapException(StandardExceptions.OUT_OF_BOUNDS, "The length " + length + " is negative");
        }
        return length;
    }

    static int end(String value, Scalar type, int offset, int length) {
        int size = length(value, type);
        long end = length < 0 ? size : (long) offset + length;
        if (offset < 0 || offset > end || end > size || (offset == end && !type.isString())) {
            throw outOfBounds(value, size, offset, length);
        }
        return (int) end;
    }

    public static AbapException outOfBounds(String value, int size, int offset, int length) {
        return new AbapException(
                StandardExceptions.OUT_OF_BOUNDS,
                "Offset " + offset + (length < 0 ? "" : " with length " + length) + " is outside "
                        + InvalidValue.quote(value) + ", which has length " + size);
    }

    /** Returns the text, and sets sy-subrc to the code if the field is too short for it. */
    public static String noteCut(Run run, String text, int width, int code) {
        if (width >= 0 && trimmed(text).length() > width) {
            run.setSubrc(code);
        }
        return text;
    }
}
