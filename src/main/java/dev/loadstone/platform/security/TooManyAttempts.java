package dev.loadstone.platform.security;

import org.springframework.security.authentication.LockedException;

/** A sign-in that was not even tried, because too many before it failed. */
public final class TooManyAttempts extends LockedException {
    private final long waitSeconds;

    TooManyAttempts(long waitSeconds) {
        super("Too many failed sign-ins. Try again in " + waitSeconds + " s");
        this.waitSeconds = waitSeconds;
    }

    public long waitSeconds() {
        return waitSeconds;
    }
}
