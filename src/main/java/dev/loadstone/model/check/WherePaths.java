package dev.loadstone.model.check;

import dev.loadstone.model.problem.Problem;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Compares the {@code where} of problems. */
final class WherePaths {
    private WherePaths() {}

    static boolean isWithin(String where, String part) {
        return (where + ".").regionMatches(true, 0, part + ".", 0, part.length() + 1);
    }

    /** Whether the problem concerns only the stand-in for a part that could not be read. */
    static boolean explains(Problem unreadable, Problem problem) {
        return isWithin(problem.where(), unreadable.where());
    }

    static List<Problem> inLineOrder(List<Problem> problems, List<String> partsInText) {
        Map<String, Integer> places = new HashMap<>();
        Stream.concat(partsInText.stream(), problems.stream().map(Problem::where))
                .forEach(part -> places.putIfAbsent(part.toUpperCase(Locale.ROOT), places.size()));
        return problems.stream()
                .sorted(Comparator.<Problem>comparingInt(
                                problem -> places.getOrDefault(problem.where().toUpperCase(Locale.ROOT), 0))
                        .thenComparingInt(Problem::line)
                        .thenComparingInt(Problem::column))
                .toList();
    }
}
