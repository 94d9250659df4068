package dev.loadstone.app.ui.dashboard;

import dev.loadstone.app.ui.dashboard.ComparedLine.Unit;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GlossaryTerm;
import dev.loadstone.app.ui.parts.Sheet;
import dev.loadstone.engine.lookup.ReadFigures;
import dev.loadstone.service.dashboard.RequestComparison;
import dev.loadstone.service.dashboard.RunMeasures;
import dev.loadstone.service.request.RequestSettings;
import dev.loadstone.service.request.RequestSummary;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What is compared of two requests, section by section. */
record ComparedLines(RequestComparison comparison) {
    List<ComparedLine> figures() {
        return List.of(
                line("Duration", Unit.MILLIS, RequestSummary::millis),
                line("Rows read", Unit.COUNT, request -> request.totals().rows().read()),
                line(
                        "Rows filtered out",
                        Unit.COUNT,
                        request -> request.totals().rows().filtered()),
                line(
                        "Error rows",
                        Unit.COUNT,
                        request -> request.totals().rows().errors()),
                line(
                        "Rows written",
                        Unit.COUNT,
                        request -> request.totals().rows().written()),
                line(
                        GlossaryTerm.ROWS_PER_SECOND,
                        Unit.COUNT,
                        request -> RunMeasures.of(request).rowsPerSecond()),
                line(
                        GlossaryTerm.HIT_RATE,
                        Unit.SHARE,
                        request -> RunMeasures.of(request).hitRate()),
                line(
                        GlossaryTerm.QUERIES,
                        Unit.COUNT,
                        request -> RunMeasures.of(request).queries()));
    }

    List<ComparedLine> steps() {
        return RunMeasures.DTP_STEPS.stream()
                .map(step -> line(
                        step,
                        step.equals(RunMeasures.ACTIVATION)
                                ? new ReportCell.Explained(GlossaryTerm.ACTIVATION)
                                : ReportCell.of(step),
                        Unit.MILLIS,
                        request -> RunMeasures.of(request).step(step)))
                .toList();
    }

    List<ComparedLine> settings() {
        return List.of(
                line("Reads", Unit.SETTING, request -> scope(request.settings())),
                line(
                        GlossaryTerm.PACKAGE_SIZE,
                        Unit.SETTING,
                        request -> request.settings().packageSize()),
                line(
                        GlossaryTerm.WORKERS,
                        Unit.SETTING,
                        request -> request.settings().workers()),
                line(
                        GlossaryTerm.BUFFERING,
                        Unit.SETTING,
                        request -> Formats.word(request.settings().buffering())),
                line(
                        "Engine",
                        Unit.SETTING,
                        request -> Formats.word(request.settings().engine())));
    }

    private static String scope(RequestSettings settings) {
        return settings.partition() != null
                ? "Partition " + settings.partition()
                : settings.reloadsErrors() ? "Error stack" : Formats.word(settings.mode());
    }

    /** By the lookup's name. */
    Map<String, List<ComparedLine>> lookups() {
        Map<String, List<ComparedLine>> lookups = new LinkedHashMap<>();
        Stream.of(comparison.first(), comparison.second())
                .flatMap(request -> request.totals().lookups().stream())
                .forEach(lookup -> lookups.computeIfAbsent(lookup.name(), this::lookup));
        return lookups;
    }

    private List<ComparedLine> lookup(String name) {
        return List.of(
                line(GlossaryTerm.STRATEGY, Unit.SETTING, ofLookup(name, ReadFigures::strategy)),
                line(
                        GlossaryTerm.HIT_RATE,
                        Unit.SHARE,
                        ofLookup(name, lookup -> lookup.reads() == 0 ? null : lookup.hits() / (double) lookup.reads())),
                line(GlossaryTerm.QUERIES, Unit.COUNT, ofLookup(name, ReadFigures::queries)),
                line("Time", Unit.MILLIS, ofLookup(name, lookup -> lookup.nanos() / 1e6)));
    }

    private static Sheet.Cell<RequestSummary> ofLookup(String name, Sheet.Cell<ReadFigures> figure) {
        return request -> request.totals().lookups().stream()
                .filter(lookup -> lookup.name().equals(name))
                .findFirst()
                .map(figure::of)
                .orElse(null);
    }

    List<ComparedLine> model() {
        return comparison.differences().stream()
                .map(difference -> new ComparedLine(
                        label(difference),
                        ReportCell.of(label(difference)),
                        Unit.SETTING,
                        version(difference.firstVersion()),
                        version(difference.secondVersion())))
                .toList();
    }

    static String label(RequestComparison.ModelDifference difference) {
        return Formats.word(difference.object().kind()) + " "
                + difference.object().name();
    }

    static String version(int number) {
        return number == 0 ? "Not used" : "Version " + number;
    }

    private ComparedLine line(String label, Unit unit, Sheet.Cell<RequestSummary> value) {
        return line(label, ReportCell.of(label), unit, value);
    }

    private ComparedLine line(GlossaryTerm term, Unit unit, Sheet.Cell<RequestSummary> value) {
        return line(term.word(), new ReportCell.Explained(term), unit, value);
    }

    private ComparedLine line(String label, ReportCell cell, Unit unit, Sheet.Cell<RequestSummary> value) {
        return new ComparedLine(label, cell, unit, value.of(comparison.first()), value.of(comparison.second()));
    }
}
