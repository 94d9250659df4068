package dev.loadstone.abap.parse;

import java.util.Locale;

/** Characters that a web page or a word processor puts into code, and what they stand for. */
final class Typography {
    private static final String SINGLE_QUOTES = "\u2018\u2019\u201A\u00B4";
    private static final String DOUBLE_QUOTES = "\u201C\u201D\u201E";
    private static final String SPACES = "\u00A0\u2007\u202F\u200B\u2002\u2003\u2009\u3000";
    private static final String DASHES = "\u2010\u2011\u2013\u2014\u2212";

    private Typography() {}

    /** The plain character that was meant, which is the character itself unless it is typographic. */
    static char plain(char character) {
        if (character < 0x80) {
            return character;
        } else if (SINGLE_QUOTES.indexOf(character) >= 0) {
            return '\'';
        } else if (DOUBLE_QUOTES.indexOf(character) >= 0) {
            return '"';
        } else if (SPACES.indexOf(character) >= 0) {
            return ' ';
        }
        return DASHES.indexOf(character) >= 0 ? '-' : character;
    }

    static String complaint(char character) {
        String pasted = ", as text pasted from a web page often has. Replace it with ";
        return switch (plain(character)) {
            case '\'' -> "This line has a curly quote (" + character + ")" + pasted + "a straight quote (').";
            case '"' -> "This line has a curly quote (" + character + ")" + pasted + "a straight quote (\").";
            case '-' -> "This line has a typographic dash (" + character + ")" + pasted + "a hyphen (-).";
            default -> "This line has a non-breaking or other special space" + pasted + "a plain space.";
        };
    }

    static String unexpected(int codePoint) {
        String shown = Character.isISOControl(codePoint) || Character.getType(codePoint) == Character.SURROGATE
                ? String.format(Locale.ROOT, "U+%04X", codePoint)
                : Character.toString(codePoint);
        return "The character " + shown + " has no meaning here.";
    }
}
