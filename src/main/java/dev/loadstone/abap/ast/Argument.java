package dev.loadstone.abap.ast;

import org.jspecify.annotations.Nullable;

/**
 * An actual parameter. The direction is the caller's word; without one it is EXPORTING.
 *
 * @param name null for the single unnamed argument of a call, and in PERFORM
 */
public record Argument(Direction direction, @Nullable Identifier name, Expression value) {

    public enum Direction {
        EXPORTING,
        IMPORTING,
        CHANGING,
        TABLES,
        USING,
        RECEIVING,
        PARAMETER_TABLE,
        EXCEPTION_TABLE,
        /** The name is an exception or OTHERS, the value its {@code sy-subrc}. */
        EXCEPTIONS
    }
}
