package dev.loadstone.engine.errors;

/**
 * A row must hold back the later rows of its key, but those may be in other packages. The request has to be cut anew,
 * by that key. Waiting for the first error spares a load without errors the cost of grouping.
 */
public final class GroupingNeeded extends RuntimeException {
    public GroupingNeeded() {
        super(null, null, false, false);
    }
}
