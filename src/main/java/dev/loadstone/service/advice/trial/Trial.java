package dev.loadstone.service.advice.trial;

/** One timed run of the sample. */
public record Trial(TrialSettings settings, long rows, double millis) {

    public double rowsPerSecond() {
        return rows * 1000 / Math.max(millis, 0.001);
    }
}
