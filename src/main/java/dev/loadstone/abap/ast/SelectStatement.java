package dev.loadstone.abap.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An Open SQL SELECT. Additions that mean nothing here (BYPASSING BUFFER, CLIENT SPECIFIED, hints) are left out.
 *
 * @param into null for {@code SELECT COUNT(*)} without a target, and where a TABLES work area is filled
 * @param body the statements up to ENDSELECT, or null if this is no loop
 */
public record SelectStatement(
        Position at,
        SqlQuery query,
        @Nullable Into into,
        @Nullable Expression packageSize,
        @Nullable List<Statement> body)
        implements Statement.Executable {

    /** The targets are one work area or table, or the list in {@code INTO (a, b)}; each may be an inline declaration */
    public record Into(Kind kind, boolean corresponding, List<Expression> targets) {}

    public enum Kind {
        WORK_AREA,
        LIST,
        TABLE,
        APPENDING_TABLE
    }
}
