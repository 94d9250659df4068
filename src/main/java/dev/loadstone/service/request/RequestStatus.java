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
        return switch (this) {
            case QUEUED, RUNNING -> false;
            case GREEN, RED, CANCELLED, ROLLED_BACK -> true;
        };
    }

    public boolean isResumable() {
        return switch (this) {
            case RED, CANCELLED -> true;
            case QUEUED, RUNNING, GREEN, ROLLED_BACK -> false;
        };
    }
}
