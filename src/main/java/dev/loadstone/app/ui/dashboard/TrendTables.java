package dev.loadstone.app.ui.dashboard;

import dev.loadstone.app.ui.monitor.StatusLook;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GlossaryTerm;
import dev.loadstone.app.ui.parts.Panel;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.app.ui.paths.ChainPaths;
import dev.loadstone.app.ui.paths.DashboardPaths;
import dev.loadstone.app.ui.paths.MonitorPaths;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.service.dashboard.ObjectTitle;
import dev.loadstone.service.dashboard.RunAnomaly;
import dev.loadstone.service.dashboard.RunDifference;
import dev.loadstone.service.dashboard.RunMeasures;
import dev.loadstone.service.dashboard.Trend;
import dev.loadstone.service.dashboard.TrendRun;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A trend's unusual runs, a chain's steps, and all the runs, the newest first. */
final class TrendTables {
    record Flagged(TrendRun run, RunAnomaly oddity, RunDifference change) {}

    private TrendTables() {}

    static List<Flagged> flagged(Trend trend) {
        return newestFirst(trend).stream()
                .flatMap(run ->
                        Stream.ofNullable(run.oddity()).map(oddity -> new Flagged(run, oddity, oddity.fromUsual())))
                .toList();
    }

    static Panel unusual(Trend trend) {
        List<Flagged> flagged = flagged(trend);
        ReportTable<Flagged> table = new ReportTable<Flagged>()
                .text(
                        "Run",
                        9.25,
                        each -> new ReportCell.Words(
                                "#" + each.run().id(), Formats.time(each.run().startedAt()), path(trend, each.run())))
                .text(
                        "What stands out",
                        0,
                        each -> new ReportCell.Badge(
                                new StatusLook(Tone.CAUTION, Tone.CAUTION.icon(), DashboardWording.flag(each.oddity())),
                                each.oddity().isSlow() ? DashboardWording.mainStep(each.change()) : "",
                                null))
                .number(
                        "Rows read",
                        7.5,
                        each -> ReportCell.of(
                                DashboardWording.count(each.change().after().rows()),
                                "usually "
                                        + DashboardWording.count(
                                                each.change().before().rows())))
                .number(
                        "Duration",
                        7,
                        each -> ReportCell.of(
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

    private static ReportCell extra(Flagged flagged, double millis) {
        return ReportCell.of(DashboardWording.signed(flagged.oddity().isSlow() ? millis : 0, Formats::duration));
    }

    /** The loads of a chain's latest run, the slowest first. */
    static List<ObjectTitle> loads(Trend trend, List<ObjectTitle> subjects) {
        RunMeasures latest = latest(trend);
        return subjects.stream()
                .filter(subject -> subject.id().kind() == ObjectKind.DTP
                        && latest.stepMillis().containsKey(subject.name().id()))
                .sorted(Comparator.comparingDouble(
                        dtp -> -latest.step(dtp.name().id())))
                .toList();
    }

    static RunMeasures latest(Trend trend) {
        return trend.runs().get(trend.runs().size() - 1).measures();
    }

    static Panel steps(Trend trend, List<ObjectTitle> subjects, String periodQuery) {
        RunMeasures latest = latest(trend);
        RunMeasures median = trend.median().orElse(latest);
        double longest = Math.max(1, Collections.max(latest.stepMillis().values()));
        ReportTable<ObjectTitle> table = new ReportTable<ObjectTitle>()
                .text(
                        GlossaryTerm.DTP,
                        0,
                        dtp -> ReportCell.of(dtp, DashboardPaths.trendOfDtp(dtp.name()) + "&" + periodQuery))
                .text(
                        "Latest run",
                        20,
                        dtp -> new ReportCell.Bar(
                                Formats.duration(latest.step(dtp.name().id())),
                                latest.step(dtp.name().id()) / longest))
                .number(
                        "Median",
                        7,
                        dtp -> ReportCell.of(
                                Formats.duration(median.step(dtp.name().id()))));
        return new Panel("Steps", "The slowest in the latest run comes first.", table.show(loads(trend, subjects)));
    }

    static Panel runs(Trend trend) {
        ReportTable<TrendRun> table = new ReportTable<TrendRun>()
                .text("Run", 4, run -> ReportCell.link("#" + run.id(), path(trend, run)))
                .text("Started", 9.75, run -> ReportCell.of(Formats.time(run.startedAt())))
                .text(
                        "Status",
                        6.5,
                        run -> new ReportCell.Badge(
                                StatusLook.of(run.status()),
                                run.errorRows() == 0 ? "" : Formats.count(run.errorRows(), "error row"),
                                null))
                .text(
                        "",
                        0,
                        run -> new ReportCell.Toned(run.oddity() == null ? Tone.NEUTRAL : Tone.CAUTION, remark(run)))
                .number(
                        "Duration",
                        5,
                        run -> ReportCell.of(Formats.duration(run.measures().millis())))
                .number(
                        "Rows read",
                        5.5,
                        run -> ReportCell.of(
                                DashboardWording.count(run.measures().rows())))
                .number(
                        GlossaryTerm.ROWS_PER_SECOND,
                        6.75,
                        run -> ReportCell.of(
                                DashboardWording.count(run.measures().rowsPerSecond())))
                .number(GlossaryTerm.HIT_RATE, 3.5, run -> ReportCell.of(DashboardWording.hitRate(run.measures())));
        if (!trend.isOfChain()) {
            table.number("", 4, TrendTables::compare);
        }
        return new Panel("Runs", "", table.show(newestFirst(trend)));
    }

    static String remark(TrendRun run) {
        return run.oddity() == null ? run.exception() : DashboardWording.flag(run.oddity());
    }

    static String path(Trend trend, TrendRun run) {
        return trend.isOfChain() ? ChainPaths.run(trend.subject().name(), run.id()) : MonitorPaths.request(run.id());
    }

    private static ReportCell compare(TrendRun run) {
        return ReportCell.link("Compare", DashboardPaths.compare(run.id()));
    }

    static List<TrendRun> newestFirst(Trend trend) {
        List<TrendRun> runs = new ArrayList<>(trend.runs());
        Collections.reverse(runs);
        return runs;
    }
}
