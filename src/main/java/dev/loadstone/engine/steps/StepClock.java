package dev.loadstone.engine.steps;

import dev.loadstone.engine.figures.PackageStep;
import dev.loadstone.engine.figures.StepMillis;

/** Times the steps of one package. */
public final class StepClock {
    private final long[] nanos = new long[PackageStep.values().length];
    private PackageStep current = PackageStep.EXTRACT;
    private long since = System.nanoTime();

    @SuppressWarnings("EnumOrdinal")
    void begin(PackageStep step) {
        long now = System.nanoTime();
        nanos[current.ordinal()] += now - since;
        current = step;
        since = now;
    }

    @SuppressWarnings("EnumOrdinal")
    public StepMillis millis() {
        begin(current);
        return StepMillis.from(step -> nanos[step.ordinal()] / 1e6);
    }
}
