package dev.loadstone.abap.formula;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.value.Chars;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Texts;
import java.util.regex.Pattern;

/** The formula functions on text. BW's fields are filled with blanks, so reaching past a text's end is no error. */
public final class FormulaTexts {
    private static final Pattern BLANKS = Pattern.compile(" +");
    private static final int LONGEST_TEXT = 10_000_000;

    private FormulaTexts() {}

    public static String left(int count, String text) {
        return substring(text, 0, count);
    }

    public static String right(int count, String text) {
        String trimmed = Chars.trimmed(text);
        return trimmed.substring(Math.max(0, trimmed.length() - checked(count)));
    }

    public static String substring(String text, int offset, int count) {
        int start = Math.min(checked(offset), text.length());
        return text.substring(start, start + Math.min(checked(count), text.length() - start));
    }

    public static String replaceAll(String old, String replacement, String text) {
        if (old.isEmpty()) {
            return text;
        }
        if (replacement.length() > old.length()) {
            long replaced = ((long) text.length() - text.replace(old, "").length()) / old.length();
            requireRoom(text.length() + replaced * (replacement.length() - old.length()));
        }
        return text.replace(old, replacement);
    }

    public static String replaceFirst(String old, String replacement, String text) {
        int start = old.isEmpty() ? -1 : text.indexOf(old);
        return start < 0
                ? text
                : concatenate(text.substring(0, start), replacement) + text.substring(start + old.length());
    }

    public static String concatenate(String left, String right) {
        requireRoom((long) left.length() + right.length());
        return left.concat(right);
    }

    public static String condense(String text) {
        return BLANKS.matcher(trimLeft(Chars.trimmed(text))).replaceAll(" ");
    }

    public static String withoutBlanks(String text) {
        return text.replace(" ", "");
    }

    public static String trimLeft(String text) {
        return withoutLeading(' ', text);
    }

    public static int length(String text) {
        return Chars.trimmed(text).length();
    }

    public static String shiftLeft(int places, String text) {
        return substring(text, places, text.length());
    }

    public static String shiftRight(int places, String text) {
        requireRoom(places);
        return concatenate(" ".repeat(checked(places)), text);
    }

    public static String alpha(String text, int length) {
        String bare = trimLeft(Chars.trimmed(text));
        if (!Texts.isDigits(bare)) {
            return bare;
        }
        requireRoom(length);
        if (withoutLeading('0', bare).length() > checked(length)) {
            throw new AbapException(
                    StandardExceptions.CONVERSION_OVERFLOW,
                    InvalidValue.quote(bare) + " has more than the " + length + " digits that ALPHA allows");
        }
        return Chars.zeroPadded(bare, length);
    }

    private static String withoutLeading(char character, String text) {
        int start = 0;
        while (start < text.length() && text.charAt(start) == character) {
            start++;
        }
        return text.substring(start);
    }

    private static int checked(int count) {
        if (count < 0) {
            throw new AbapException(StandardExceptions.OUT_OF_BOUNDS, "The offset or length " + count + " is negative");
        }
        return count;
    }

    private static void requireRoom(long length) {
        if (length > LONGEST_TEXT) {
            throw new AbapException(
                    StandardExceptions.OUT_OF_BOUNDS,
                    "A formula's text may have at most " + LONGEST_TEXT + " characters");
        }
    }

    /** Digits are padded, and must fit but for their leading zeros. Other text is cut. */
    public static String intoAlphaField(String text, int length) {
        return Texts.isDigits(trimLeft(Chars.trimmed(text)))
                ? alpha(text, length)
                : Chars.trimmed(text.substring(0, Math.min(length, text.length())));
    }
}
