package dev.loadstone.service.request;

/** Of a request. A package is running, green, red or cancelled. */
public enum RequestStatus {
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
