package dev.loadstone.model.problem;

import dev.loadstone.model.value.Name;
import java.util.List;

/**
 * One fault in a model or routine.
 *
 * @param line counts from 1 within the place
 * @param column counts from 1, or is 0 where only the line is known
 * @param subjects the objects, fields and other names that it is about, which tell whether it follows from another fault
 */
public record Problem(
        ProblemCode code, String object, Place where, int line, int column, String message, List<Name> subjects) {
    public Problem {
        subjects = List.copyOf(subjects);
    }

    public Problem(ProblemCode code, String object, Place where, int line, int column, String message) {
        this(code, object, where, line, column, message, List.of());
    }

    public static Problem of(ProblemCode code, Name object, Place where, String message, Name... subjects) {
        return new Problem(code, object.toString(), where, 1, 0, message, List.of(subjects));
    }

    /** For a fault that lies in no object. */
    public static Problem general(ProblemCode code, String message) {
        return new Problem(code, "", Place.NONE, 1, 0, message);
    }

    @Override
    public String toString() {
        return object + (where.isEmpty() ? "" : " " + where) + (column > 0 ? ", line " + line : "") + ": " + message;
    }
}
