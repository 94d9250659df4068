package dev.loadstone.abap.parse;

import dev.loadstone.abap.ast.Position;

/**
 * A word or a literal, and where it stands in its text.
 *
 * @param start the index of its first character, after any opening quote
 * @param end the index after its last character, before any closing quote
 * @param firstLine of its statement
 * @param lastLine of its statement
 */
public record CodeWord(Kind kind, int start, int end, Position at, int firstLine, int lastLine) {

    public enum Kind {
        WORD,
        /** The compiler reports its problems where the macro is used. */
        WORD_IN_MACRO,
        LITERAL
    }
}
