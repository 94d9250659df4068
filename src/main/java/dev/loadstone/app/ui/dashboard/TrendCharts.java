package dev.loadstone.app.ui.dashboard;

import com.vaadin.flow.component.html.Div;
import dev.loadstone.app.ui.monitor.StatusLook;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GlossaryTerm;
import dev.loadstone.app.ui.parts.Panel;
import dev.loadstone.service.dashboard.RunAnomaly;
import dev.loadstone.service.dashboard.RunMeasures;
import dev.loadstone.service.dashboard.Trend;
import dev.loadstone.service.dashboard.TrendRun;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A trend's six charts: by run, or by slice of time where the runs are too many. */
final class TrendCharts extends Div {
    private static final int MOST_SERIES = 6;
    private static final String OTHER_LOADS = "Other loads";

    private final transient Trend trend;

    TrendCharts(Trend trend) {
        this.trend = trend;
        addClassName("charts");
        List<String> steps = steps();
        add(
                new Panel(
                        "Duration",
                        "",
                        chart("Duration", TrendChart.Unit.MILLIS, RunMeasures::millis, RunAnomaly::isSlow)),
                new Panel(
                        "Rows read",
                        "",
                        chart("Rows read", TrendChart.Unit.COUNT, RunMeasures::rows, RunAnomaly::isSmall)),
                rate(GlossaryTerm.ROWS_PER_SECOND, TrendChart.Unit.PER_SECOND, RunMeasures::rowsPerSecond),
                new Panel(
                        GlossaryTerm.TIME_BY_STEP,
                        "",
                        new TrendChart(
                                GlossaryTerm.TIME_BY_STEP.word(),
                                TrendChart.Unit.MILLIS,
                                steps,
                                points(measures -> byStep(measures, steps), oddity -> false))),
                rate(GlossaryTerm.HIT_RATE, TrendChart.Unit.SHARE, RunMeasures::hitRate),
                rate(GlossaryTerm.QUERIES, TrendChart.Unit.COUNT, RunMeasures::queries));
    }

    private Panel rate(GlossaryTerm term, TrendChart.Unit unit, Function<RunMeasures, @Nullable Double> figure) {
        return new Panel(term, "", chart(term.word(), unit, figure, oddity -> false));
    }

    private TrendChart chart(
            String label,
            TrendChart.Unit unit,
            Function<RunMeasures, @Nullable Double> figure,
            Predicate<RunAnomaly> isMarked) {
        return new TrendChart(
                label,
                unit,
                List.of(label),
                points(measures -> Stream.ofNullable(figure.apply(measures)).toList(), isMarked));
    }

    private List<TrendChart.Point> points(Function<RunMeasures, List<Double>> values, Predicate<RunAnomaly> isMarked) {
        if (!trend.slices().isEmpty()) {
            return trend.slices().stream()
                    .map(slice -> new TrendChart.Point(
                            "Average of " + Formats.count(slice.runs(), "run"),
                            Formats.time(slice.firstStart()),
                            "",
                            "",
                            "",
                            values.apply(slice.average())))
                    .toList();
        }
        return trend.runs().stream()
                .map(run -> point(run, values.apply(run.measures()), isMarked))
                .toList();
    }

    private TrendChart.Point point(TrendRun run, List<Double> values, Predicate<RunAnomaly> isMarked) {
        RunAnomaly oddity = run.oddity();
        boolean failed = run.status().isResumable();
        return new TrendChart.Point(
                (trend.isOfChain() ? "Run #" : "Request #") + run.id(),
                Formats.time(run.startedAt()),
                failed ? StatusLook.of(run.status()).word() : TrendTables.remark(run),
                failed ? "failed" : oddity != null && isMarked.test(oddity) ? "unusual" : "",
                TrendTables.path(trend, run),
                values);
    }

    /** For a chain, the loads that took longest, with the rest as one. */
    private List<String> steps() {
        if (!trend.isOfChain()) {
            return RunMeasures.DTP_STEPS;
        }
        Map<String, Double> totals = new TreeMap<>();
        Stream.concat(
                        trend.runs().stream().map(TrendRun::measures),
                        trend.slices().stream().map(Trend.Slice::average))
                .forEach(measures ->
                        measures.stepMillis().forEach((step, millis) -> totals.merge(step, millis, Double::sum)));
        List<String> longest = totals.entrySet().stream()
                .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
        return longest.size() <= MOST_SERIES
                ? longest
                : Stream.concat(longest.stream().limit(MOST_SERIES - 1), Stream.of(OTHER_LOADS))
                        .toList();
    }

    private static List<Double> byStep(RunMeasures measures, List<String> steps) {
        double others = measures.stepMillis().entrySet().stream()
                .filter(step -> !steps.contains(step.getKey()))
                .mapToDouble(Map.Entry::getValue)
                .sum();
        return steps.stream()
                .map(step -> step.equals(OTHER_LOADS) ? others : measures.step(step))
                .toList();
    }
}
