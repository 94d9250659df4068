package dev.loadstone.model.value;

import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Helps with a mistyped word. */
public final class Spelling {
    private static final int LONGEST_COMPARED = 100;

    private Spelling() {}

    /** The candidate that takes the fewest edits, ignoring case. */
    public static Optional<String> nearest(String word, Collection<?> candidates) {
        return candidates.stream()
                .map(Object::toString)
                .map(candidate -> Map.entry(distance(word, candidate), candidate))
                .min(Map.Entry.<Integer, String>comparingByKey().thenComparing(Map.Entry.comparingByValue()))
                .map(Map.Entry::getValue);
    }

    /** A sentence to append to a message, or nothing if no candidate is close. */
    public static String hint(Object word, Collection<?> candidates) {
        String text = word.toString();
        return nearest(text, candidates)
                .filter(candidate -> distance(text, candidate) <= Math.max(2, text.length() / 2))
                .map(candidate -> " Did you mean " + candidate + "?")
                .orElse("");
    }

    private static int distance(String word, String candidate) {
        String left =
                word.substring(0, Math.min(word.length(), LONGEST_COMPARED)).toUpperCase(Locale.ROOT);
        String right = candidate.toUpperCase(Locale.ROOT);
        int[] above = IntStream.rangeClosed(0, right.length()).toArray();
        for (int row = 1; row <= left.length(); row++) {
            int[] costs = new int[above.length];
            costs[0] = row;
            for (int column = 1; column < costs.length; column++) {
                int replace = above[column - 1] + (left.charAt(row - 1) == right.charAt(column - 1) ? 0 : 1);
                costs[column] = Math.min(replace, Math.min(above[column], costs[column - 1]) + 1);
            }
            above = costs;
        }
        return above[right.length()];
    }
}
