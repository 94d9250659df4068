package dev.loadstone.service.load.errors;

import dev.loadstone.model.problem.Place;

/**
 * What some rows of an error stack have in common.
 *
 * @param text their message, with an ellipsis in place of each quoted value
 * @param corrected those of the rows that have been corrected since they failed
 */
public record ErrorCause(boolean held, Place where, int line, String text, long rows, long corrected) {
    /** However many rows each has. */
    public boolean isSameAs(ErrorCause other) {
        return held == other.held && where.equals(other.where) && line == other.line && text.equals(other.text);
    }
}
