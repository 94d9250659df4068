package dev.loadstone.model.problem;

import dev.loadstone.model.value.Name;

/**
 * One fault in a model or routine.
 *
 * @param where the part of the object, such as {@code start} or {@code rules.COST}
 * @param line counts from 1 within that part
 * @param column counts from 1, or is 0 where only the line is known
 */
public record Problem(String object, String where, int line, int column, String message) {

    public static Problem of(Name object, String where, String message) {
        return new Problem(object.toString(), where, 1, 0, message);
    }

    @Override
    public String toString() {
        return object + (where.isEmpty() ? "" : " " + where) + (column > 0 ? ", line " + line : "") + ": " + message;
    }
}
