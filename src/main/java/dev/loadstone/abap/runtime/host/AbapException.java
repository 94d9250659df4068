package dev.loadstone.abap.runtime.host;

import dev.loadstone.abap.type.ClassType;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.model.problem.Place;
import org.jspecify.annotations.Nullable;

/** An ABAP exception or run-time error on its way out. It learns its place from the procedures and loops it leaves. */
public final class AbapException extends RuntimeException {
    private final transient ClassType type;
    private transient @Nullable Object object;
    private Place where = Place.NONE;
    private int line;
    private int record;
    private String origin = "";
    private String textId = "";

    public AbapException(ClassType type, String text) {
        // No stack trace: routines use exceptions to skip rows.
        super(text, null, false, false);
        this.type = type;
    }

    /** An error that no CATCH handles. */
    public static AbapException fatal(String text) {
        return new AbapException(StandardExceptions.FATAL, text);
    }

    public static AbapException unassigned(String fieldSymbol) {
        return fatal("The field symbol " + fieldSymbol + " is not assigned");
    }

    public static AbapException create(ClassType type, String text) {
        return new AbapException(type, text);
    }

    /** Sets the TEXTID that its object will have. */
    public AbapException withTextId(String id) {
        textId = id;
        return this;
    }

    public String textId() {
        return textId;
    }

    public ClassType type() {
        return type;
    }

    /** Its ABAP object, if it has one yet. */
    public @Nullable Object object() {
        return object;
    }

    public void carry(Object exceptionObject) {
        object = exceptionObject;
    }

    public boolean isA(ClassType other) {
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

    /** Whether it has come out of a procedure. */
    public boolean hasLeftACall() {
        return !where.isEmpty();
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
        String named =
                type.isA(StandardExceptions.FATAL) || getMessage().contains(type.name()) ? "" : " (" + type + ")";
        return new RoutineFailure(extent, where, line, failedRecord, getMessage() + named + origin);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
