package dev.loadstone.app.ui.dashboard;

import dev.loadstone.app.ui.monitor.StatusLook;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Sheet;
import dev.loadstone.service.dashboard.ObjectTitle;
import dev.loadstone.service.dashboard.RunMeasures;
import dev.loadstone.service.dashboard.Trend;
import dev.loadstone.service.dashboard.TrendRun;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A trend as a workbook. */
final class TrendSheets {
    private TrendSheets() {}

    static List<Sheet> of(Trend trend, List<ObjectTitle> subjects) {
        List<Sheet> sheets = new ArrayList<>(List.of(runs(trend)));
        if (!trend.slices().isEmpty()) {
            Sheet.Builder<Trend.Slice> slices = Sheet.of("Averages", trend.slices())
                    .column("From", Trend.Slice::firstStart)
                    .column("Runs", Trend.Slice::runs);
            sheets.add(withMeasures(slices, trend.slices(), Trend.Slice::average));
        }
        sheets.add(unusual(trend));
        if (trend.isOfChain() && !trend.runs().isEmpty()) {
            sheets.add(steps(trend, subjects));
        }
        sheets.add(summary(trend));
        return sheets;
    }

    private static Sheet runs(Trend trend) {
        Sheet.Builder<TrendRun> runs = Sheet.of("Runs", TrendTables.newestFirst(trend))
                .column(
                        Formats.word(trend.subject().id().kind()),
                        run -> trend.subject().name())
                .column("Run", TrendRun::id)
                .column("Started", TrendRun::startedAt)
                .column("Status", run -> StatusLook.of(run.status()).word())
                .column("Remark", TrendTables::remark)
                .column("Error rows", TrendRun::errorRows);
        return withMeasures(runs, trend.runs(), TrendRun::measures);
    }

    private static <T> Sheet withMeasures(Sheet.Builder<T> sheet, List<T> items, Function<T, RunMeasures> measures) {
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

    private static Sheet unusual(Trend trend) {
        return Sheet.of("Unusual runs", TrendTables.flagged(trend))
                .column("Run", each -> each.run().id())
                .column("Started", each -> each.run().startedAt())
                .column("What stands out", each -> DashboardWording.flag(each.oddity()))
                .column("Main step", each -> each.oddity().isSlow() ? DashboardWording.mainStep(each.change()) : null)
                .column("Rows read", each -> each.change().after().rows())
                .column("Usual rows read", each -> each.change().before().rows())
                .column("Duration (ms)", each -> each.change().after().millis())
                .column("Usual duration (ms)", each -> each.change().before().millis())
                .column(
                        "More rows (ms)",
                        each -> each.oddity().isSlow() ? each.change().millisForVolume() : null)
                .column(
                        "Slower per row (ms)",
                        each -> each.oddity().isSlow() ? each.change().millisForPace() : null)
                .build();
    }

    private static Sheet steps(Trend trend, List<ObjectTitle> subjects) {
        RunMeasures latest = TrendTables.latest(trend);
        RunMeasures median = trend.median().orElse(latest);
        return Sheet.of("Steps", TrendTables.loads(trend, subjects))
                .column("DTP", ObjectTitle::name)
                .column("Description", ObjectTitle::description)
                .column("Latest run (ms)", dtp -> latest.step(dtp.name().id()))
                .column("Median (ms)", dtp -> median.step(dtp.name().id()))
                .build();
    }

    private static Sheet summary(Trend trend) {
        return Sheet.of("Summary", List.of(trend))
                .column("Runs", Trend::total)
                .column("Failed", Trend::failed)
                .column("Unusual", all -> TrendTables.flagged(all).size())
                .column(
                        "Median duration (ms)",
                        all -> all.median().map(RunMeasures::millis).orElse(null))
                .column(
                        "Median rows read",
                        all -> all.median().map(RunMeasures::rows).orElse(null))
                .build();
    }
}
