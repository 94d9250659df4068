package dev.loadstone.abap.ast;

import org.jspecify.annotations.Nullable;

/** {@code [USING KEY key] [FROM from] [TO to] [STEP step] [WHERE where]}. Columns in WHERE are the left operands. */
public record RowRange(
        @Nullable Identifier key,
        @Nullable Expression from,
        @Nullable Expression to,
        @Nullable Expression step,
        @Nullable Condition where) {

    public static final RowRange ALL = new RowRange(null, null, null, null, null);
}
