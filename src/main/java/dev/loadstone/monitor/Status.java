package dev.loadstone.monitor;

/** Of a request. A package is running, green, red or cancelled. */
public enum Status {
    QUEUED,
    RUNNING,
    GREEN,
    RED,
    CANCELLED,
    ROLLED_BACK;

    public boolean hasEnded() {
        return this != QUEUED && this != RUNNING;
    }

    public boolean isResumable() {
        return this == RED || this == CANCELLED;
    }
}
