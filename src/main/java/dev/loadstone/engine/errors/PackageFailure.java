package dev.loadstone.engine.errors;

import dev.loadstone.engine.figures.LoadMessage;

/** A package that cannot be written, which turns its request red. */
public final class PackageFailure extends RuntimeException {
    private final transient LoadMessage reason;

    public PackageFailure(LoadMessage reason) {
        super(reason.text(), null, false, false);
        this.reason = reason;
    }

    public LoadMessage reason() {
        return reason;
    }
}
