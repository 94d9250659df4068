package dev.loadstone.abap.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Statements on internal tables. A null work area or target stands for the table's header line. */
public sealed interface TableStatement extends Statement.Executable {
    /** APPEND, INSERT and COLLECT. */
    sealed interface RowAddition extends TableStatement {}

    /** MODIFY and DELETE. */
    sealed interface RowChange extends TableStatement {}

    /** With a {@code grouping}, {@code groupTarget} takes the group key; null there binds the representative. */
    record Loop(
            Position at,
            Expression table,
            @Nullable RowTarget target,
            RowRange range,
            @Nullable Grouping grouping,
            @Nullable RowTarget groupTarget,
            List<Statement> body)
            implements TableStatement {}

    /** LOOP AT GROUP */
    record LoopMembers(
            Position at, Expression group, @Nullable RowTarget target, RowRange range, List<Statement> body)
            implements TableStatement {}

    /** AT FIRST, AT LAST (both without a column), AT NEW and AT END OF. */
    record At(Position at, Level level, @Nullable Identifier column, List<Statement> body) implements TableStatement {}

    /** ON CHANGE OF a OR b ... ELSE ... ENDON */
    record OnChange(Position at, List<Expression> values, List<Statement> body, List<Statement> otherwise)
            implements TableStatement {}

    /** SUM, inside a LOOP. */
    record Sum(Position at) implements TableStatement {}

    /** No {@code transporting} columns means all. */
    record Read(
            Position at,
            Expression table,
            RowSearch search,
            @Nullable RowTarget target,
            List<Identifier> transporting,
            List<Identifier> comparing,
            boolean comparingAll)
            implements TableStatement {}

    record Append(
            Position at,
            Rows rows,
            Expression table,
            @Nullable RowTarget result) implements RowAddition {}

    /** {@code INSERT ... INTO TABLE table} */
    record InsertByKey(
            Position at,
            Rows rows,
            Expression table,
            @Nullable RowTarget result) implements RowAddition {}

    /** {@code INSERT ... INTO table [INDEX index]}; without an index, before the current row of a LOOP. */
    record InsertAt(
            Position at,
            Rows rows,
            Expression table,
            @Nullable Expression index,
            @Nullable RowTarget result) implements RowAddition {}

    record Collect(
            Position at,
            @Nullable Expression workArea,
            Expression table,
            @Nullable RowTarget result) implements RowAddition {}

    /** MODIFY TABLE */
    record ModifyByKey(
            Position at,
            Expression table,
            @Nullable Expression workArea,
            @Nullable Identifier key,
            List<Identifier> transporting,
            @Nullable RowTarget result)
            implements RowChange {}

    /**
     * MODIFY at an index, or else of the current row of a LOOP. If {@code table} turns out to be a database table, this
     * is a write to the database; the same holds for {@link DeleteAt} and {@link DeleteRange}.
     */
    record ModifyAt(
            Position at,
            Expression table,
            @Nullable Expression workArea,
            @Nullable Expression index,
            @Nullable Identifier key,
            List<Identifier> transporting,
            @Nullable RowTarget result)
            implements RowChange {}

    record ModifyWhere(
            Position at,
            Expression table,
            @Nullable Expression workArea,
            List<Identifier> transporting,
            Condition where)
            implements RowChange {}

    /** DELETE TABLE; the search is by table key or by work area. */
    record DeleteByKey(Position at, Expression table, RowSearch search) implements RowChange {}

    /** DELETE at an index, or else of the current row of a LOOP. */
    record DeleteAt(
            Position at,
            Expression table,
            @Nullable Expression index,
            @Nullable Identifier key) implements RowChange {}

    record DeleteRange(Position at, Expression table, RowRange range) implements RowChange {}

    /** Without {@code comparing} and {@code allFields}, the table key decides. */
    record DeleteDuplicates(
            Position at, Expression table, @Nullable Identifier key, List<ColumnPart> comparing, boolean allFields)
            implements RowChange {}

    /** Each column's direction is final; {@code descending} and {@code asText} matter where there are none, and the key decides. */
    record Sort(Position at, Expression table, boolean descending, boolean asText, List<SortColumn> columns)
            implements TableStatement {}

    record Describe(
            Position at,
            Expression table,
            @Nullable Expression lines,
            @Nullable Expression kind) implements TableStatement {}

    enum Level {
        FIRST,
        NEW,
        END_OF,
        LAST
    }

    /** A column, maybe with {@code +offset(length)}; a length of 0 means the rest. */
    record ColumnPart(Identifier column, int offset, int length) {}

    record SortColumn(ColumnPart column, boolean descending, boolean asText) {}

    /** What APPEND or INSERT adds. */
    sealed interface Rows {}

    record OneRow(@Nullable Expression workArea) implements Rows {}

    record InitialLine() implements Rows {}

    record LinesOf(Expression table, RowRange range) implements Rows {}
}
