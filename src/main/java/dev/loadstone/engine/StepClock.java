package dev.loadstone.engine;

import dev.loadstone.engine.figures.Step;
import dev.loadstone.engine.figures.StepMillis;

/** Times the steps of one package. */
final class StepClock {
    private final long[] nanos = new long[Step.values().length];
    private Step current = Step.EXTRACT;
    private long since = System.nanoTime();

    @SuppressWarnings("EnumOrdinal")
    void begin(Step step) {
        long now = System.nanoTime();
        nanos[current.ordinal()] += now - since;
        current = step;
        since = now;
    }

    @SuppressWarnings("EnumOrdinal")
    StepMillis millis() {
        begin(current);
        return StepMillis.from(step -> nanos[step.ordinal()] / 1e6);
    }
}
