package dev.loadstone.abap.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Statements on text. */
public sealed interface TextStatement extends Statement.Executable {
    /** FIND, REPLACE and SEARCH. */
    sealed interface Searching extends TextStatement {}

    /** WRITE, to the list or to a field. */
    sealed interface Writing extends TextStatement {}

    /** With {@code linesOf}, the only source is a table. */
    record Concatenate(
            Position at,
            List<Expression> sources,
            boolean linesOf,
            Expression target,
            @Nullable Expression separator,
            boolean respectingBlanks)
            implements TextStatement {}

    /** With {@code intoTable}, the only target is a table. */
    record Split(Position at, Expression source, Expression separator, List<Expression> targets, boolean intoTable)
            implements TextStatement {}

    /** By {@code places}, or {@code upTo} a substring, or else by one place. */
    record Shift(
            Position at,
            Expression target,
            Direction direction,
            @Nullable Expression places,
            @Nullable Expression upTo) implements TextStatement {}

    /** LEFT DELETING LEADING, or RIGHT DELETING TRAILING. */
    record ShiftDeleting(Position at, Expression target, boolean leading, Expression mask) implements TextStatement {}

    record Condense(Position at, Expression target, boolean noGaps) implements TextStatement {}

    record TranslateCase(Position at, Expression target, boolean upper) implements TextStatement {}

    record TranslateUsing(Position at, Expression target, Expression pairs) implements TextStatement {}

    record Find(Position at, Match match, Expression text, Findings findings) implements Searching {}

    record Replace(Position at, Match match, Expression target, Expression replacement, Findings findings)
            implements Searching {}

    record ReplaceSection(
            Position at,
            @Nullable Expression offset,
            @Nullable Expression length,
            Expression target,
            Expression replacement)
            implements Searching {}

    /** The obsolete {@code REPLACE pattern WITH replacement INTO target [LENGTH length]}, where trailing blanks count. */
    record ReplaceInto(
            Position at,
            Expression pattern,
            Expression replacement,
            Expression target,
            @Nullable Expression length) implements Searching {}

    record Search(
            Position at,
            Expression text,
            Expression pattern,
            boolean abbreviated,
            @Nullable Expression startingAt,
            @Nullable Expression endingAt,
            boolean mark)
            implements Searching {}

    record Overlay(
            Position at,
            Expression target,
            Expression overlay,
            @Nullable Expression only) implements TextStatement {}

    record Unpack(Position at, Expression source, Expression target) implements TextStatement {}

    record Pack(Position at, Expression source, Expression target) implements TextStatement {}

    /** {@code WRITE [/][column][(width)] value}. {@code WRITE /.}, NEW-LINE, SKIP and ULINE have no value. */
    record Write(
            Position at,
            boolean newLine,
            @Nullable Expression column,
            @Nullable Expression width,
            @Nullable Expression value,
            List<FormatOption> options)
            implements Writing {}

    record WriteTo(Position at, Expression value, Expression target, List<FormatOption> options) implements Writing {}

    /** {@code WRITE (name) TO target} */
    record WriteNamed(Position at, DynamicName source, Expression target, List<FormatOption> options)
            implements Writing {}

    /** Another of these statements, which works on bytes. */
    record InByteMode(Position at, TextStatement statement) implements TextStatement {}

    enum Direction {
        LEFT,
        RIGHT,
        LEFT_CIRCULAR,
        RIGHT_CIRCULAR;

        public boolean isLeft() {
            return switch (this) {
                case LEFT, LEFT_CIRCULAR -> true;
                case RIGHT, RIGHT_CIRCULAR -> false;
            };
        }

        public boolean isCircular() {
            return switch (this) {
                case LEFT_CIRCULAR, RIGHT_CIRCULAR -> true;
                case LEFT, RIGHT -> false;
            };
        }
    }

    /** What FIND or REPLACE looks for, and where: in a section, or {@code inTable}. PCRE counts as {@code regex}. */
    record Match(
            Expression pattern,
            boolean regex,
            boolean pcre,
            boolean all,
            boolean ignoringCase,
            boolean inTable,
            @Nullable Expression sectionOffset,
            @Nullable Expression sectionLength) {}

    /** The targets of MATCH or REPLACEMENT COUNT, OFFSET, LENGTH and LINE, of RESULTS, and of SUBMATCHES. */
    record Findings(
            @Nullable Expression count,
            @Nullable Expression offset,
            @Nullable Expression length,
            @Nullable Expression line,
            @Nullable Expression results,
            List<Expression> submatches) {}

    /** An addition of WRITE by its words, such as NO-ZERO, DD/MM/YYYY, DECIMALS or USING EDIT MASK. */
    record FormatOption(Identifier name, @Nullable Expression value) {}
}
