package dev.loadstone.abap.runtime.host;

import dev.loadstone.model.problem.Place;

/** A routine that could not go on, in the user's terms. */
public final class RoutineFailure extends RuntimeException {
    private final Extent extent;
    private final Place where;
    private final int line;
    private final int record;

    public enum Extent {
        /** Only the source row that a rule was working on is in error. */
        ROW,
        REQUEST
    }

    /** The record is 0 where the routine was not working on a known row of the package. */
    public RoutineFailure(Extent extent, Place where, int line, int record, String text) {
        super(text, null, false, false);
        this.extent = extent;
        this.where = where;
        this.line = line;
        this.record = record;
    }

    public Extent extent() {
        return extent;
    }

    public Place where() {
        return where;
    }

    public int line() {
        return line;
    }

    public int record() {
        return record;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
