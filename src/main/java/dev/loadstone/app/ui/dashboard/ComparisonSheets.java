package dev.loadstone.app.ui.dashboard;

import dev.loadstone.app.ui.monitor.StatusLook;
import dev.loadstone.app.ui.parts.Sheet;
import dev.loadstone.service.dashboard.RequestComparison;
import dev.loadstone.service.request.RequestSummary;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A comparison as a workbook. */
record ComparisonSheets(RequestComparison comparison) {
    private record Entry(String section, ComparedLine line) {}

    List<Sheet> sheets() {
        List<Sheet> sheets = new ArrayList<>(List.of(lines(), requests()));
        List<RequestComparison.ModelDifference> readable = comparison.differences().stream()
                .filter(difference -> difference.texts() != null)
                .toList();
        if (!readable.isEmpty()) {
            sheets.add(Sheet.of("Changed objects", readable)
                    .column("Object", ComparedLines::label)
                    .column(
                            title(comparison.first()),
                            each -> Objects.requireNonNull(each.texts()).first())
                    .column(
                            title(comparison.second()),
                            each -> Objects.requireNonNull(each.texts()).second())
                    .build());
        }
        return sheets;
    }

    private Sheet lines() {
        ComparedLines lines = new ComparedLines(comparison);
        Map<String, List<ComparedLine>> sections = new LinkedHashMap<>();
        sections.put("Figures", lines.figures());
        sections.put("Time by step", lines.steps());
        sections.put("Settings", lines.settings());
        sections.put("Model changes", lines.model());
        lines.lookups().forEach((name, ofLookup) -> sections.put("Lookup " + name, ofLookup));
        List<Entry> entries = new ArrayList<>();
        sections.forEach((section, own) -> own.forEach(line -> entries.add(new Entry(section, line))));
        return Sheet.of("Comparison", entries)
                .column("Section", Entry::section)
                .column(
                        "Figure",
                        entry ->
                                entry.line().label() + (entry.line().unit() == ComparedLine.Unit.MILLIS ? " (ms)" : ""))
                .column(title(comparison.first()), entry -> entry.line().first())
                .column(title(comparison.second()), entry -> entry.line().second())
                .column("Difference", entry -> difference(entry.line()))
                .build();
    }

    private static @Nullable Object difference(ComparedLine line) {
        if (line.unit() == ComparedLine.Unit.SETTING) {
            return Objects.equals(line.first(), line.second()) ? null : "Changed";
        }
        return line.first() instanceof Number from && line.second() instanceof Number to
                ? to.doubleValue() - from.doubleValue()
                : null;
    }

    private Sheet requests() {
        return Sheet.of("Requests", List.of(comparison.first(), comparison.second()))
                .column("Request", RequestSummary::id)
                .column("DTP", RequestSummary::dtp)
                .column("Started", RequestSummary::createdAt)
                .column("By", RequestSummary::startedBy)
                .column("Status", request -> StatusLook.of(request.status()).word())
                .build();
    }

    private static String title(RequestSummary request) {
        return "Request " + request.id();
    }
}
