package dev.loadstone.service.chain;

/** Of a step in a chain's run. */
public enum StepStatus {
    WAITING,
    RUNNING,
    GREEN,
    RED,
    CANCELLED,
    /** It did not run: a step before it is not green, or the run was stopped. */
    SKIPPED;

    /** Whether it has ended otherwise than green, so that the steps that wait for it cannot run. */
    boolean blocksLaterSteps() {
        return switch (this) {
            case RED, CANCELLED, SKIPPED -> true;
            case WAITING, RUNNING, GREEN -> false;
        };
    }
}
