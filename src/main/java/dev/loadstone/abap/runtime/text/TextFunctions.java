package dev.loadstone.abap.runtime.text;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.host.BudgetMeter;
import dev.loadstone.abap.runtime.value.Chars;
import dev.loadstone.abap.runtime.value.Table;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.model.value.InvalidValue;
import java.util.Arrays;
import java.util.Collections;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The built-in functions that process text, apart from the {@link SearchFunctions} and {@link Escapes}. */
public final class TextFunctions {

    private TextFunctions() {}

    public static String cmax(String... texts) {
        return Collections.max(Arrays.asList(texts));
    }

    public static String cmin(String... texts) {
        return Collections.min(Arrays.asList(texts));
    }

    static AbapException badArgument(String text) {
        return new AbapException(StandardExceptions.BAD_ARGUMENT, "The argument " + text);
    }

    public static int strlen(String text) {
        return text.length();
    }

    public static int xstrlen(String hexadecimal) {
        return hexadecimal.length() / 2;
    }

    public static int numofchar(String text) {
        return Chars.trimmed(text).length();
    }

    public static int charlen(String text) {
        return text.isEmpty() ? 1 : Character.charCount(text.codePointAt(0));
    }

    public static String toUpper(String text) {
        return TextChanges.toCase(text, true);
    }

    public static String toLower(String text) {
        return TextChanges.toCase(text, false);
    }

    public static String substring(String text, int offset, int length) {
        return Chars.part(text, Scalar.STRING, offset, length);
    }

    public static String reverse(String text) {
        return new StringBuilder(text).reverse().toString();
    }

    public static String repeat(String text, int times) {
        if (times < 0) {
            throw badArgument("occ must not be negative");
        }
        BudgetMeter.reserve(2L * text.length() * times);
        return text.repeat(times);
    }

    public static String insert(String text, String inserted, int offset) {
        return TextChanges.replaceSection(text, offset, 0, inserted);
    }

    public static String concatLinesOf(Table table, String separator) {
        return TextChanges.joinLines(table, separator, false);
    }

    /** Drops the characters of {@code outer} at both ends, and turns each run of {@code from} into one {@code to}. */
    public static String condense(String text, String outer, String from, String to) {
        int start = 0;
        int end = text.length();
        while (start < end && outer.indexOf(text.charAt(start)) >= 0) {
            start++;
        }
        while (start < end && outer.indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        StringBuilder result = new StringBuilder(end - start);
        for (int index = start; index < end; index++) {
            if (from.indexOf(text.charAt(index)) < 0) {
                result.append(text.charAt(index));
            } else if (!to.isEmpty() && (index == start || from.indexOf(text.charAt(index - 1)) < 0)) {
                result.append(to.charAt(0));
            }
        }
        return result.toString();
    }

    public static String translate(String text, String from, String to) {
        StringBuilder result = new StringBuilder(text.length());
        for (int index = 0; index < text.length(); index++) {
            int found = from.indexOf(text.charAt(index));
            if (found < to.length()) {
                result.append(found < 0 ? text.charAt(index) : to.charAt(found));
            }
        }
        return result.toString();
    }

    /** Of places, circular and sub, the first that is given counts; the numbers are -1 if absent. */
    public static String shiftLeft(String text, int places, int circular, String removed) {
        if (places != -1 || circular != -1) {
            int cut = places != -1 ? places : circular;
            return substring(text, cut, -1) + (places != -1 ? "" : text.substring(0, cut));
        }
        int start = 0;
        while (!removed.isEmpty() && text.startsWith(removed, start)) {
            start += removed.length();
        }
        return text.substring(start);
    }

    public static String shiftRight(String text, int places, int circular, String removed) {
        return reverse(shiftLeft(reverse(text), places, circular, reverse(removed)));
    }

    /** The segments are divided by the separator or, if there are {@code spaces}, by runs of those. */
    public static String segment(String text, int index, String separator, String spaces) {
        if (index == 0 || (separator.isEmpty() && spaces.isEmpty())) {
            throw badArgument("index must not be 0, nor sep empty");
        }
        String divider = spaces.isEmpty() ? separator : spaces.substring(0, 1);
        String[] segments =
                (spaces.isEmpty() ? text : condense(text, spaces, spaces, divider)).split(Pattern.quote(divider), -1);
        int position = index > 0 ? index - 1 : segments.length + index;
        if (position < 0 || position >= segments.length) {
            throw badArgument("index = " + index + " names no segment of " + InvalidValue.quote(text));
        }
        return segments[position];
    }

    public static String toMixed(String text, String separator, String firstCase, int least) {
        StringBuilder result = new StringBuilder();
        for (int index = 0; index < text.length(); index++) {
            if (index == 0) {
                result.append(inCaseOf(firstCase, text.charAt(0)));
            } else if (index >= least
                    && !separator.isEmpty()
                    && text.startsWith(separator, index)
                    && index + separator.length() < text.length()) {
                index += separator.length();
                result.append(Character.toUpperCase(text.charAt(index)));
            } else {
                result.append(Character.toLowerCase(text.charAt(index)));
            }
        }
        return result.toString();
    }

    public static String fromMixed(String text, String separator, String wantedCase, int least) {
        StringBuilder result = new StringBuilder();
        int sinceSeparator = 0;
        for (int index = 0; index < text.length(); index++) {
            if (sinceSeparator++ >= least && Character.isUpperCase(text.charAt(index))) {
                result.append(separator);
                sinceSeparator = 1;
            }
            result.append(inCaseOf(wantedCase, text.charAt(index)));
        }
        return result.toString();
    }

    private static char inCaseOf(String model, char character) {
        if (model.isEmpty()) {
            return character;
        }
        return Character.isUpperCase(model.charAt(0))
                ? Character.toUpperCase(character)
                : Character.toLowerCase(character);
    }

    /** Levenshtein's distance. */
    public static int distance(String left, String right) {
        int[] costs = IntStream.rangeClosed(0, right.length()).toArray();
        for (int row = 1; row <= left.length(); row++) {
            BudgetMeter.tickActive();
            int diagonal = costs[0]++;
            for (int column = 1; column < costs.length; column++) {
                int replace = diagonal + (left.charAt(row - 1) == right.charAt(column - 1) ? 0 : 1);
                diagonal = costs[column];
                costs[column] = Math.min(replace, Math.min(diagonal, costs[column - 1]) + 1);
            }
        }
        return costs[right.length()];
    }
}
