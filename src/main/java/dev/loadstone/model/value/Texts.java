package dev.loadstone.model.value;

/** The rules for char, numc and string values. Lengths count UTF-16 units, as ABAP does. */
public final class Texts {
    private Texts() {}

    public static String toChar(FieldType type, String text) {
        String value = withoutTrailingBlanks(storable(text));
        if (type.alpha()) {
            String digits = value.stripLeading();
            if (isDigits(digits)) {
                return padDigits(type, digits);
            }
        }
        if (value.length() > type.length()) {
            throw tooLong(type, value);
        }
        return value;
    }

    public static String toNumc(FieldType type, String text) {
        String digits = text.strip();
        if (!digits.isEmpty() && !isDigits(digits)) {
            throw new InvalidValue(text, "is not made of digits, as " + type + " must be");
        }
        return padDigits(type, digits);
    }

    private static String padDigits(FieldType type, String digits) {
        int surplus = digits.length() - type.length();
        if (surplus <= 0) {
            return surplus == 0 ? digits : "0".repeat(-surplus) + digits;
        }
        for (int index = 0; index < surplus; index++) {
            if (digits.charAt(index) != '0') {
                throw tooLong(type, digits);
            }
        }
        return digits.substring(surplus);
    }

    private static InvalidValue tooLong(FieldType type, String value) {
        return new InvalidValue(
                value, "has " + value.length() + " characters, but " + type + " allows " + type.length());
    }

    /** PostgreSQL's text cannot hold the character NUL. */
    public static String storable(String text) {
        if (text.indexOf('\0') >= 0) {
            throw new InvalidValue(text, "contains a NUL character");
        }
        return text;
    }

    public static String withoutTrailingBlanks(String text) {
        int end = text.length();
        while (end > 0 && text.charAt(end - 1) == ' ') {
            end--;
        }
        return text.substring(0, end);
    }

    /** Whether the text is one or more of the digits 0 to 9. */
    public static boolean isDigits(String text) {
        for (int index = 0; index < text.length(); index++) {
            char character = text.charAt(index);
            if (character < '0' || character > '9') {
                return false;
            }
        }
        return !text.isEmpty();
    }

    /** Compares by code point, as the C collation does; String.compareTo differs beyond U+FFFF. */
    public static int compare(String left, String right) {
        int shared = Math.min(left.length(), right.length());
        for (int index = 0; index < shared; index++) {
            if (left.charAt(index) != right.charAt(index)) {
                return Integer.compare(left.codePointAt(index), right.codePointAt(index));
            }
        }
        return left.length() - right.length();
    }
}
