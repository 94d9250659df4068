package dev.loadstone.abap.migration;

import dev.loadstone.abap.ast.CodeProblem;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The assessments of many routines, by their names, as text for people. */
public record MigrationReport(SortedMap<String, Assessment> routines) {
    private static final String INDENT = "  ";

    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        routines.forEach((name, assessment) -> describe(name, assessment, lines));
        lines.add("");
        lines.add("Total: " + routines(routines.size()));
        for (Assessment.Verdict verdict : Assessment.Verdict.values()) {
            long count = count(verdict);
            lines.add(String.format(
                    Locale.ROOT,
                    "%s%-32s %5d %4d%%",
                    INDENT,
                    verdict.phrase(),
                    count,
                    Math.round(100.0 * count / routines.size())));
        }
        rank(
                "Unsupported",
                lines,
                assessment -> assessment.problems().stream()
                        .filter(problem -> problem.kind() == CodeProblem.Kind.UNSUPPORTED)
                        .map(CodeProblem::message));
        for (Need.Kind kind : Need.Kind.values()) {
            rank("Needed " + kind.plural(), lines, assessment -> names(assessment, kind).stream());
        }
        return lines;
    }

    public long count(Assessment.Verdict verdict) {
        return routines.values().stream()
                .filter(routine -> routine.verdict() == verdict)
                .count();
    }

    private static void describe(String name, Assessment assessment, List<String> lines) {
        lines.add(name + ": " + assessment.verdict().phrase());
        for (CodeProblem problem : assessment.problems()) {
            lines.add(INDENT + "line " + problem.at().line() + ", "
                    + problem.kind().word() + ": " + problem.message());
        }
        for (Need.Kind kind : Need.Kind.values()) {
            if (!names(assessment, kind).isEmpty()) {
                lines.add(INDENT + "needs " + kind.plural() + ": " + String.join(", ", names(assessment, kind)));
            }
        }
    }

    /** Most frequent first, since dealing with that frees the most routines. */
    private void rank(String heading, List<String> lines, Function<Assessment, Stream<String>> findings) {
        Map<String, Long> counts = routines.values().stream()
                .flatMap(assessment -> findings.apply(assessment).distinct())
                .collect(Collectors.groupingBy(Function.identity(), TreeMap::new, Collectors.counting()));
        if (!counts.isEmpty()) {
            lines.add("");
            lines.add(heading + ":");
            counts.entrySet().stream()
                    .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                    .forEach(entry -> lines.add(INDENT + entry.getKey() + " (" + routines(entry.getValue()) + ")"));
        }
    }

    private static List<String> names(Assessment assessment, Need.Kind kind) {
        return assessment.needs().stream()
                .filter(need -> need.kind() == kind)
                .map(Need::name)
                .toList();
    }

    private static String routines(long count) {
        return count + (count == 1 ? " routine" : " routines");
    }
}
