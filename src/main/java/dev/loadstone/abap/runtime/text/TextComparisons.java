package dev.loadstone.abap.runtime.text;

import dev.loadstone.abap.runtime.host.BudgetMeter;
import dev.loadstone.abap.runtime.value.Chars;
import dev.loadstone.abap.runtime.value.Run;
import dev.loadstone.abap.runtime.value.Table;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** CO, CA, CS and CP, and SEARCH. Each sets {@code sy-fdpos}. */
public final class TextComparisons {
    private TextComparisons() {}

    public static boolean containsOnly(Run run, String text, String allowed) {
        int index = 0;
        while (index < text.length() && allowed.indexOf(text.charAt(index)) >= 0) {
            index++;
        }
        run.setFdpos(index);
        return index == text.length();
    }

    public static boolean containsAny(Run run, String text, String wanted) {
        int index = 0;
        while (index < text.length() && wanted.indexOf(text.charAt(index)) < 0) {
            index++;
        }
        run.setFdpos(index);
        return index < text.length();
    }

    public static boolean containsString(Run run, String text, String wanted) {
        int found = upper(text).indexOf(upper(wanted));
        run.setFdpos(found < 0 ? text.length() : found);
        return found >= 0;
    }

    /** BYTE-CS, which unlike CS knows no case. */
    public static boolean containsBytes(Run run, String bytes, String wanted) {
        int found = bytes.indexOf(wanted);
        run.setFdpos(found < 0 ? bytes.length() : found);
        return found >= 0;
    }

    /** The trailing blanks of a field of fixed width need not be covered by the pattern. */
    public static boolean coversPattern(Run run, String text, int width, String pattern) {
        int found = match(text, width, pattern);
        run.setFdpos(found < 0 ? text.length() : found);
        return found >= 0;
    }

    /** Of its trailing blanks, a text field keeps one that is escaped, or that is all there is. */
    public static String pattern(String trimmed, int width) {
        int escapes = 0;
        while (escapes < trimmed.length() && trimmed.charAt(trimmed.length() - 1 - escapes) == '#') {
            escapes++;
        }
        return trimmed.length() < width && (trimmed.isEmpty() || escapes % 2 == 1) ? trimmed + " " : trimmed;
    }

    /** As CP, for ranges, which leave sy-fdpos alone. */
    public static boolean fitsPattern(String text, int width, String pattern) {
        return match(text, width, pattern) >= 0;
    }

    /** Where the pattern after its leading stars matches, or -1. It goes back to the last star only. */
    private static int match(String text, int width, String pattern) {
        int significant = width < 0 ? text.length() : Chars.trimmed(text).length();
        int leadingStars = 0;
        while (leadingStars < pattern.length() && pattern.charAt(leadingStars) == '*') {
            leadingStars++;
        }
        int inPattern = 0;
        int inText = 0;
        int afterStar = -1;
        int retryAt = 0;
        int start = 0;
        while (inPattern < pattern.length() || inText < significant) {
            int wanted = inPattern < pattern.length() ? pattern.charAt(inPattern) : -1;
            boolean escaped = wanted == '#' && inPattern + 1 < pattern.length();
            if (wanted == '*') {
                afterStar = ++inPattern;
                retryAt = inText;
            } else if (inText < text.length()
                    && wanted >= 0
                    && fits(pattern, inPattern, escaped, text.charAt(inText))) {
                inPattern += escaped ? 2 : 1;
                inText++;
            } else if (afterStar >= 0 && retryAt < text.length()) {
                inPattern = afterStar;
                inText = ++retryAt;
                start = afterStar == leadingStars && leadingStars < pattern.length() ? retryAt : start;
                if (retryAt % 1024 == 0) {
                    BudgetMeter.tickActive();
                }
            } else {
                return -1;
            }
        }
        return start;
    }

    private static boolean fits(String pattern, int index, boolean escaped, char found) {
        char wanted = pattern.charAt(escaped ? index + 1 : index);
        return escaped
                ? wanted == found
                : wanted == '+' || Character.toUpperCase(wanted) == Character.toUpperCase(found);
    }

    /** SEARCH between two places that count from 1. Returns the text with the word found in upper case, for AND MARK. */
    public static String search(Run run, String text, String pattern, boolean abbreviated, int from, int to) {
        int start = Math.min(Math.max(from, 1) - 1, text.length());
        String section = upper(text.substring(start, Math.max(start, Math.min(to, text.length()))));
        String wanted = upper(pattern);
        String expression;
        String wordPart = "[^ !\"(),./:;?=+-]";
        if (wanted.length() > 2 && wanted.startsWith(".") && wanted.endsWith(".")) {
            expression = Pattern.quote(wanted.substring(1, wanted.length() - 1));
        } else if (abbreviated) {
            expression = "(?<!" + wordPart + ")"
                    + wanted.chars()
                            .mapToObj(letter -> Pattern.quote(Character.toString(letter)))
                            .collect(Collectors.joining(wordPart + "*?"));
        } else {
            boolean anyStart = wanted.length() > 1 && wanted.startsWith("*");
            boolean anyEnd = wanted.length() > 1 && wanted.endsWith("*");
            String core = Pattern.quote(wanted.substring(anyStart ? 1 : 0, wanted.length() - (anyEnd ? 1 : 0)));
            expression = (anyStart || anyEnd ? "(?<!" + wordPart + ")" : "")
                    + (anyStart ? wordPart + "*?" : "")
                    + core
                    + (anyStart && !anyEnd ? "(?!" + wordPart + ")" : "");
        }
        Matcher matcher = Pattern.compile(expression).matcher(new MeteredText(section));
        boolean found = !wanted.isEmpty() && matcher.find();
        run.setSubrc(found ? 0 : 4);
        run.setFdpos(found ? matcher.start() : 0);
        if (!found) {
            return text;
        }
        int end = text.indexOf(' ', start + matcher.end());
        int wordEnd = end < 0 ? text.length() : end;
        int wordStart = text.lastIndexOf(' ', start + matcher.start()) + 1;
        return text.substring(0, wordStart) + upper(text.substring(wordStart, wordEnd)) + text.substring(wordEnd);
    }

    /** SEARCH in the lines of a table, from and to which count lines. */
    public static boolean searchTable(
            Run run, Table table, String pattern, boolean abbreviated, int from, int to, boolean mark) {
        run.setSubrc(4);
        for (int position = Math.max(from, 1) - 1; position < Math.min(to, table.size()); position++) {
            String marked = search(run, table.cell(position).padded(), pattern, abbreviated, 1, Integer.MAX_VALUE);
            if (run.subrc() == 0) {
                if (mark) {
                    table.cell(position).store(run, marked);
                }
                run.setTabix(position + 1);
                return true;
            }
        }
        return false;
    }

    private static String upper(String text) {
        return TextChanges.toCase(text, true);
    }
}
