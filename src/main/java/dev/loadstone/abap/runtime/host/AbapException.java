package dev.loadstone.abap.runtime.host;

import dev.loadstone.abap.type.ExceptionClass;
import dev.loadstone.model.problem.Place;

/** An ABAP exception or run-time error on its way out. It learns its place from the procedures and loops it leaves. */
public final class AbapException extends RuntimeException {
    private final transient ExceptionClass type;
    private Place where = Place.NONE;
    private int line;
    private int record;
    private String origin = "";

    public AbapException(ExceptionClass type, String text) {
        // No stack trace: routines use exceptions to skip rows.
        super(text, null, false, false);
        this.type = type;
    }

    /** An error that no CATCH handles. */
    public static AbapException fatal(String text) {
        return new AbapException(ExceptionClass.FATAL, text);
    }

    public static AbapException unassigned(String fieldSymbol) {
        return fatal("The field symbol " + fieldSymbol + " is not assigned");
    }

    public static AbapException create(ExceptionClass type, String text) {
        return new AbapException(type, text);
    }

    public boolean isA(ExceptionClass other) {
        return type.isA(other);
    }

    /** Moves the place outward to a caller, and remembers where it began. */
    public void leave(Place part, int partLine) {
        if (where.equals(part)) {
            return;
        }
        if (!where.isEmpty() && origin.isEmpty()) {
            origin = " (in " + where + ", line " + line + ")";
        }
        where = part;
        line = partLine;
    }

    /** Names the package's row that a loop was at, unless an inner loop has done so. */
    public void during(int packageRecord) {
        if (record == 0) {
            record = packageRecord;
        }
    }

    public int record() {
        return record;
    }

    public int line() {
        return line;
    }

    public RoutineFailure toFailure(RoutineFailure.Extent extent, int failedRecord) {
        String named = type.equals(ExceptionClass.FATAL) || getMessage().contains(type.name()) ? "" : " (" + type + ")";
        return new RoutineFailure(extent, where, line, failedRecord, getMessage() + named + origin);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
