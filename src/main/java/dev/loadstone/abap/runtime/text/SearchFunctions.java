package dev.loadstone.abap.runtime.text;

import dev.loadstone.abap.runtime.text.Needle.Hit;
import dev.loadstone.abap.runtime.value.Chars;
import dev.loadstone.abap.type.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The built-in functions that look for something. A negative occurrence counts from the right; a length of -1 is absent. */
public final class SearchFunctions {
    private SearchFunctions() {}

    private static @Nullable Hit hit(String text, Needle needle, int offset, int length, int occurrence) {
        if (occurrence == 0) {
            throw TextFunctions.badArgument("occ must not be 0");
        }
        if (occurrence < 0 && !needle.isRegex() && !needle.isEmpty()) {
            return needle.fromRight(text, offset, length, (int) Math.min(-(long) occurrence, Integer.MAX_VALUE));
        }
        List<Hit> hits = all(text, needle, offset, length, occurrence > 0 ? occurrence : Integer.MAX_VALUE);
        int index = occurrence > 0 ? occurrence - 1 : hits.size() + occurrence;
        return index >= 0 && index < hits.size() ? hits.get(index) : null;
    }

    private static List<Hit> all(String text, Needle needle, int offset, int length, int most) {
        if (needle.isEmpty()) {
            throw TextFunctions.badArgument((needle.isRegex() ? "regex" : "sub") + " must not be empty");
        }
        return needle.hits(text, offset, length, 0, most);
    }

    public static int find(String text, Needle needle, int offset, int length, int occurrence) {
        Hit hit = hit(text, needle, offset, length, occurrence);
        return hit == null ? -1 : hit.offset();
    }

    public static int findEnd(String text, Needle needle, int offset, int length, int occurrence) {
        Hit hit = hit(text, needle, offset, length, occurrence);
        return hit == null ? -1 : hit.end();
    }

    public static int count(String text, Needle needle, int offset, int length) {
        return all(text, needle, offset, length, Integer.MAX_VALUE).size();
    }

    /** The anchor is START, END or anything else for anywhere. */
    public static boolean contains(String text, Needle needle, int offset, int length, int occurrences, String anchor) {
        String section = Chars.part(text, Scalar.STRING, offset, length);
        if (!anchor.equals("START") && !anchor.equals("END")) {
            return all(section, needle, 0, -1, occurrences).size() >= occurrences;
        }
        int edge = anchor.equals("START") ? 0 : section.length();
        for (int found = 0; found < occurrences; found++) {
            int size = needle.width();
            int from = anchor.equals("START") ? edge : edge - size;
            if (from < 0
                    || from + size > section.length()
                    || all(section, needle, from, size, 1).isEmpty()) {
                return false;
            }
            edge = anchor.equals("START") ? from + size : from;
        }
        return true;
    }

    public static boolean matches(String text, Needle needle, int offset, int length) {
        return needle.covers(Chars.part(text, Scalar.STRING, offset, length));
    }

    public static String match(String text, Needle needle, int occurrence) {
        Hit hit = hit(text, needle, 0, -1, occurrence);
        return hit == null ? "" : hit.group(0);
    }

    public static String substringFrom(String text, Needle needle, int occurrence, int length) {
        Hit hit = hit(text, needle, 0, -1, occurrence);
        return hit == null ? "" : Chars.part(text, Scalar.STRING, hit.offset(), length);
    }

    public static String substringAfter(String text, Needle needle, int occurrence, int length) {
        Hit hit = hit(text, needle, 0, -1, occurrence);
        return hit == null ? "" : Chars.part(text, Scalar.STRING, hit.end(), length);
    }

    public static String substringBefore(String text, Needle needle, int occurrence, int length) {
        Hit hit = hit(text, needle, 0, -1, occurrence);
        return hit == null ? "" : endingAt(text, hit.offset(), length);
    }

    public static String substringTo(String text, Needle needle, int occurrence, int length) {
        Hit hit = hit(text, needle, 0, -1, occurrence);
        return hit == null ? "" : endingAt(text, hit.end(), length);
    }

    private static String endingAt(String text, int end, int length) {
        return length < 0 ? text.substring(0, end) : Chars.part(text, Scalar.STRING, end - length, length);
    }

    /** An occurrence of 0 means all. */
    public static String replace(String text, Needle needle, String replacement, int occurrence) {
        List<Hit> hits = occurrence == 0
                ? all(text, needle, 0, -1, Integer.MAX_VALUE)
                : Stream.ofNullable(hit(text, needle, 0, -1, occurrence)).toList();
        return Replacements.apply(needle, text, hits, replacement, new ArrayList<>());
    }
}
