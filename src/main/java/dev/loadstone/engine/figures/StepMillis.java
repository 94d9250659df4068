package dev.loadstone.engine.figures;

import java.util.function.ToDoubleFunction;

/** The time that each step took. A routine's SELECTs count for that routine. */
public record StepMillis(
        double extract, double exit, double start, double lookups, double rules, double end, double write) {
    public static final StepMillis NONE = new StepMillis(0, 0, 0, 0, 0, 0, 0);

    public static StepMillis from(ToDoubleFunction<PackageStep> millis) {
        ToDoubleFunction<PackageStep> toMicroseconds = step -> Math.round(millis.applyAsDouble(step) * 1000) / 1000.0;
        return new StepMillis(
                toMicroseconds.applyAsDouble(PackageStep.EXTRACT),
                toMicroseconds.applyAsDouble(PackageStep.EXIT),
                toMicroseconds.applyAsDouble(PackageStep.START),
                toMicroseconds.applyAsDouble(PackageStep.LOOKUPS),
                toMicroseconds.applyAsDouble(PackageStep.RULES),
                toMicroseconds.applyAsDouble(PackageStep.END),
                toMicroseconds.applyAsDouble(PackageStep.WRITE));
    }

    public double of(PackageStep step) {
        return switch (step) {
            case EXTRACT -> extract;
            case EXIT -> exit;
            case START -> start;
            case LOOKUPS -> lookups;
            case RULES -> rules;
            case END -> end;
            case WRITE -> write;
        };
    }

    public double total() {
        return extract + exit + start + lookups + rules + end + write;
    }

    public StepMillis plus(StepMillis other) {
        return from(step -> of(step) + other.of(step));
    }
}
