package dev.loadstone.service.chain;

/** Of a step in a chain's run. */
public enum StepStatus {
    WAITING,
    RUNNING,
    GREEN,
    RED,
    CANCELLED,
    /** It did not run: a step before it is not green, or the run was stopped. */
    SKIPPED
}
