package dev.loadstone.service.load.run;

import dev.loadstone.engine.errors.GroupingNeeded;
import dev.loadstone.service.load.state.StopSignal;

/** Whether packages should go on: they end when the request is stopped, or must be cut anew by a key. */
public final class PackageAttempt {
    private final StopSignal signal;
    private volatile boolean regrouping;

    PackageAttempt(StopSignal signal) {
        this.signal = signal;
    }

    public boolean isAbandoned() {
        return signal.isStopped() || regrouping;
    }

    public void abandonToRegroup() {
        regrouping = true;
    }

    /** Turns the request red, unless the failure is only the echo of an earlier end. Returns whether it did. */
    public boolean fail(Throwable failure, int packageNumber) {
        return !regrouping && signal.fail(failure, packageNumber);
    }

    /** Throws if it was abandoned. */
    void check() {
        signal.check();
        if (regrouping) {
            throw new GroupingNeeded();
        }
    }
}
