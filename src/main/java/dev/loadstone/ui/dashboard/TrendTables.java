package dev.loadstone.ui.dashboard;

import dev.loadstone.dashboard.Change;
import dev.loadstone.dashboard.Measures;
import dev.loadstone.dashboard.Oddity;
import dev.loadstone.dashboard.Titled;
import dev.loadstone.dashboard.Trend;
import dev.loadstone.dashboard.TrendRun;
import dev.loadstone.model.ObjectKind;
import dev.loadstone.ui.chain.ChainPaths;
import dev.loadstone.ui.monitor.MonitorPaths;
import dev.loadstone.ui.monitor.StatusLook;
import dev.loadstone.ui.parts.Formats;
import dev.loadstone.ui.parts.Panel;
import dev.loadstone.ui.parts.Sheet;
import dev.loadstone.ui.parts.Term;
import dev.loadstone.ui.parts.Tone;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** A trend's unusual runs, a chain's steps, and all the runs, the newest first. */
final class TrendTables {
    private record Flagged(TrendRun run, Oddity oddity, Change change) {}

    private TrendTables() {}

    static Panel unusual(Trend trend) {
        List<Flagged> flagged = newestFirst(trend).stream()
                .flatMap(run ->
                        Stream.ofNullable(run.oddity()).map(oddity -> new Flagged(run, oddity, oddity.fromUsual())))
                .toList();
        ReportTable<Flagged> table = new ReportTable<Flagged>()
                .text(
                        "Run",
                        9.25,
                        each -> new Cell.Words(
                                "#" + each.run().id(), Formats.time(each.run().startedAt()), path(trend, each.run())))
                .text(
                        "What stands out",
                        0,
                        each -> new Cell.Badge(
                                new StatusLook(Tone.CAUTION, Tone.CAUTION.icon(), Wording.flag(each.oddity())),
                                each.oddity().isSlow() ? Wording.mainStep(each.change()) : "",
                                null))
                .number(
                        "Rows read",
                        7.5,
                        each -> Cell.of(
                                Wording.count(each.change().after().rows()),
                                "usually "
                                        + Wording.count(each.change().before().rows())))
                .number(
                        "Duration",
                        7,
                        each -> Cell.of(
                                Formats.duration(each.change().after().millis()),
                                "usually "
                                        + Formats.duration(
                                                each.change().before().millis())))
                .number("More rows", 5, each -> extra(each, each.change().millisForVolume()))
                .number("Slower per row", 6, each -> extra(each, each.change().millisForPace()));
        if (!trend.isOfChain()) {
            table.number("", 4, each -> compare(each.run()));
        }
        Panel panel = new Panel(
                "Unusual runs",
                "Against the median of up to ten green runs before each. The extra time is split into its two causes.",
                table.show(flagged));
        panel.setVisible(!flagged.isEmpty());
        return panel;
    }

    private static Cell extra(Flagged flagged, double millis) {
        return Cell.of(Wording.signed(flagged.oddity().isSlow() ? millis : 0, Formats::duration));
    }

    /** The loads of a chain's latest run, the slowest first. */
    static Panel steps(Trend trend, List<Titled> subjects, String periodQuery) {
        Measures latest = trend.runs().get(trend.runs().size() - 1).measures();
        Measures median = trend.median().orElse(latest);
        List<Titled> loads = subjects.stream()
                .filter(subject -> subject.id().kind() == ObjectKind.DTP
                        && latest.stepMillis().containsKey(subject.name().id()))
                .sorted(Comparator.comparingDouble(
                        dtp -> -latest.step(dtp.name().id())))
                .toList();
        double longest = Math.max(1, Collections.max(latest.stepMillis().values()));
        ReportTable<Titled> table = new ReportTable<Titled>()
                .text(Term.DTP, 0, dtp -> Cell.of(dtp, DashboardPaths.trendOfDtp(dtp.name()) + "&" + periodQuery))
                .text(
                        "Latest run",
                        20,
                        dtp -> new Cell.Bar(
                                Formats.duration(latest.step(dtp.name().id())),
                                latest.step(dtp.name().id()) / longest))
                .number(
                        "Median",
                        7,
                        dtp -> Cell.of(Formats.duration(median.step(dtp.name().id()))));
        return new Panel("Steps", "The slowest in the latest run comes first.", table.show(loads));
    }

    static Panel runs(Trend trend) {
        ReportTable<TrendRun> table = new ReportTable<TrendRun>()
                .text("Run", 4, run -> Cell.link("#" + run.id(), path(trend, run)))
                .text("Started", 9.75, run -> Cell.of(Formats.time(run.startedAt())))
                .text(
                        "Status",
                        6.5,
                        run -> new Cell.Badge(
                                StatusLook.of(run.status()),
                                run.errorRows() == 0 ? "" : Formats.count(run.errorRows(), "error row"),
                                null))
                .text("", 0, run -> new Cell.Toned(run.oddity() == null ? Tone.NEUTRAL : Tone.CAUTION, remark(run)))
                .number(
                        "Duration",
                        5,
                        run -> Cell.of(Formats.duration(run.measures().millis())))
                .number(
                        "Rows read",
                        5.5,
                        run -> Cell.of(Wording.count(run.measures().rows())))
                .number(
                        Term.ROWS_PER_SECOND,
                        6.75,
                        run -> Cell.of(Wording.count(run.measures().rowsPerSecond())))
                .number(Term.HIT_RATE, 3.5, run -> Cell.of(Wording.hitRate(run.measures())));
        if (!trend.isOfChain()) {
            table.number("", 4, TrendTables::compare);
        }
        return new Panel("Runs", "", table.show(newestFirst(trend)));
    }

    static List<Sheet> sheets(Trend trend) {
        Sheet.Builder<TrendRun> runs = Sheet.of("Runs", newestFirst(trend))
                .column(
                        Formats.word(trend.subject().id().kind()),
                        run -> trend.subject().name())
                .column("Run", TrendRun::id)
                .column("Started", TrendRun::startedAt)
                .column("Status", run -> StatusLook.of(run.status()).word())
                .column("Remark", TrendTables::remark)
                .column("Error rows", TrendRun::errorRows);
        Sheet.Builder<Trend.Slice> slices = Sheet.of("Averages", trend.slices())
                .column("From", Trend.Slice::firstStart)
                .column("Runs", Trend.Slice::runs);
        Sheet ofRuns = withMeasures(runs, trend.runs(), TrendRun::measures);
        return trend.slices().isEmpty()
                ? List.of(ofRuns)
                : List.of(ofRuns, withMeasures(slices, trend.slices(), Trend.Slice::average));
    }

    private static <T> Sheet withMeasures(Sheet.Builder<T> sheet, List<T> items, Function<T, Measures> measures) {
        sheet.column("Duration (ms)", item -> Math.round(measures.apply(item).millis()))
                .column("Rows read", item -> measures.apply(item).rows())
                .column("Rows per second", item -> measures.apply(item).rowsPerSecond())
                .column("Hit rate", item -> measures.apply(item).hitRate())
                .column("Database queries", item -> measures.apply(item).queries());
        items.stream()
                .flatMap(item -> measures.apply(item).stepMillis().keySet().stream())
                .distinct()
                .forEach(step -> sheet.column(
                        step + " (ms)",
                        item -> measures.apply(item).stepMillis().get(step)));
        return sheet.build();
    }

    static String remark(TrendRun run) {
        return run.oddity() == null ? run.exception() : Wording.flag(run.oddity());
    }

    static String path(Trend trend, TrendRun run) {
        return trend.isOfChain() ? ChainPaths.run(trend.subject().name(), run.id()) : MonitorPaths.request(run.id());
    }

    private static Cell compare(TrendRun run) {
        return Cell.link("Compare", DashboardPaths.compare(run.id()));
    }

    private static List<TrendRun> newestFirst(Trend trend) {
        List<TrendRun> runs = new ArrayList<>(trend.runs());
        Collections.reverse(runs);
        return runs;
    }
}
