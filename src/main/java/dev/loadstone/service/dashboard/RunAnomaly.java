package dev.loadstone.service.dashboard;

import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** What is unusual about a run, against the green runs just before it. */
public record RunAnomaly(boolean isSlow, boolean isSmall, RunDifference fromUsual) {
    static final int RUNS_COMPARED = 10;
    private static final int FEWEST_RUNS = 3;
    private static final double SLOW_FACTOR = 1.5;
    private static final double SMALL_FACTOR = 0.5;

    /** Less than this is the noise of any machine. */
    private static final double LEAST_EXTRA_MILLIS = 500;

    private static final double LEAST_USUAL_ROWS = 10;

    /** In median distances from the median, so that a load that always varies is not flagged for it. */
    private static final double SPREADS = 3;

    static Optional<RunAnomaly> of(RunMeasures run, List<RunMeasures> before) {
        if (before.size() < FEWEST_RUNS) {
            return Optional.empty();
        }
        double millis = RunMeasures.median(before, RunMeasures::millis);
        double rows = RunMeasures.median(before, RunMeasures::rows);
        double millisSpread = SPREADS * RunMeasures.median(before, each -> Math.abs(each.millis() - millis));
        double rowsSpread = SPREADS * RunMeasures.median(before, each -> Math.abs(each.rows() - rows));
        boolean slow = run.millis() > millis * SLOW_FACTOR
                && run.millis() - millis > Math.max(LEAST_EXTRA_MILLIS, millisSpread);
        boolean small = rows >= LEAST_USUAL_ROWS
                && run.rows() < rows * SMALL_FACTOR
                && (rows - run.rows() > rowsSpread
                        || (run.rows() == 0 && before.stream().allMatch(each -> each.rows() > 0)));
        return slow || small
                ? Optional.of(new RunAnomaly(slow, small, new RunDifference(RunMeasures.median(before), run)))
                : Optional.empty();
    }

    /** Whether the run stands out from the others in neither direction: not slow or small, nor quick or large. */
    static boolean isOrdinary(RunMeasures run, List<RunMeasures> others) {
        return of(run, others).isEmpty()
                && of(RunMeasures.median(others), Collections.nCopies(others.size(), run))
                        .isEmpty();
    }
}
