package dev.loadstone.service.dashboard;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** How one run differs from another, or from the usual. Its extra time is split into what volume explains and the rest. */
public record RunDifference(RunMeasures before, RunMeasures after) {
    /** A cause is named alone if it explains this share. */
    private static final double DOMINANT = 2 / 3.0;

    public enum Cause {
        VOLUME,
        PACE,
        BOTH
    }

    /** Negative for a quicker run. */
    public double extraMillis() {
        return after.millis() - before.millis();
    }

    /** What the further rows would have taken at the earlier time per row. It is never more than the whole. */
    public double millisForVolume() {
        double extra = extraMillis();
        double atEarlierPace = before.rows() > 0
                ? (after.rows() - before.rows()) * before.millis() / before.rows()
                : after.rows() > 0 ? Math.abs(extra) : 0;
        return Math.max(Math.min(0, extra), Math.min(Math.max(0, extra), atEarlierPace));
    }

    /** What is left for a different time per row. */
    public double millisForPace() {
        return extraMillis() - millisForVolume();
    }

    public Cause cause() {
        double share = extraMillis() == 0 ? 0 : millisForVolume() / extraMillis();
        return share >= DOMINANT ? Cause.VOLUME : share <= 1 - DOMINANT ? Cause.PACE : Cause.BOTH;
    }

    /** The step that moved furthest in the direction of the whole. */
    public Optional<String> mainStep() {
        ToDoubleFunction<String> moved = step -> (after.step(step) - before.step(step)) * Math.signum(extraMillis());
        return after.stepMillis().keySet().stream()
                .filter(step -> moved.applyAsDouble(step) > 0)
                .max(Comparator.comparingDouble(moved));
    }
}
