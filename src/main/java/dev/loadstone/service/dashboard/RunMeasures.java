package dev.loadstone.service.dashboard;

import dev.loadstone.engine.figures.Figures;
import dev.loadstone.engine.figures.StepMillis;
import dev.loadstone.engine.lookup.ReadFigures;
import dev.loadstone.service.request.RequestSummary;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * What a run took, or what several took on average.
 *
 * @param rows those read
 * @param stepMillis by step: for a DTP those of its packages and the activation, for a chain its DTPs
 */
public record RunMeasures(
        double millis, double rows, double reads, double hits, double queries, Map<String, Double> stepMillis) {
    public static final String ACTIVATION = "Activation";

    /** The steps of a DTP, in their order. */
    public static final List<String> DTP_STEPS =
            List.of("Extract", "Exit", "Start", "Lookups", "Rules", "End", "Write", ACTIVATION);

    public static RunMeasures of(RequestSummary request) {
        Figures totals = request.totals();
        StepMillis millis = totals.millis();
        double activation = request.publishingAt() == null || request.endedAt() == null
                ? 0
                : Duration.between(request.publishingAt(), request.endedAt()).toNanos() / 1e6;
        return new RunMeasures(
                (double) request.millis(),
                (double) totals.rows().read(),
                totals.lookups().stream().mapToDouble(ReadFigures::reads).sum(),
                totals.lookups().stream().mapToDouble(ReadFigures::hits).sum(),
                totals.lookups().stream().mapToDouble(ReadFigures::queries).sum(),
                ofDtpSteps(
                        millis.extract(),
                        millis.exit(),
                        millis.start(),
                        millis.lookups(),
                        millis.rules(),
                        millis.end(),
                        millis.write(),
                        activation));
    }

    static Map<String, Double> ofDtpSteps(double... millis) {
        Map<String, Double> steps = new LinkedHashMap<>();
        for (int step = 0; step < millis.length; step++) {
            steps.put(DTP_STEPS.get(step), millis[step]);
        }
        return steps;
    }

    /** Figure by figure. There must be at least one run. */
    public static RunMeasures median(List<RunMeasures> runs) {
        Map<String, Double> steps = new LinkedHashMap<>();
        for (RunMeasures run : runs) {
            run.stepMillis
                    .keySet()
                    .forEach(step -> steps.computeIfAbsent(step, name -> median(runs, each -> each.step(name))));
        }
        return new RunMeasures(
                median(runs, RunMeasures::millis),
                median(runs, RunMeasures::rows),
                median(runs, RunMeasures::reads),
                median(runs, RunMeasures::hits),
                median(runs, RunMeasures::queries),
                steps);
    }

    static double median(List<RunMeasures> runs, ToDoubleFunction<RunMeasures> figure) {
        double[] sorted = new double[runs.size()];
        Arrays.setAll(sorted, index -> figure.applyAsDouble(runs.get(index)));
        Arrays.sort(sorted);
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    public double step(String name) {
        return stepMillis.getOrDefault(name, 0.0);
    }

    /** Null without rows. */
    public @Nullable Double rowsPerSecond() {
        return rows == 0 || millis <= 0 ? null : rows * 1000 / millis;
    }

    /** From 0 to 1; null without reads. */
    public @Nullable Double hitRate() {
        return reads == 0 ? null : hits / reads;
    }
}
