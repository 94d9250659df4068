package dev.loadstone.abap.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The query of a SELECT, or a subquery. {@code SELECT *} has one item, a {@link SqlExpression.AllColumns}. */
public record SqlQuery(
        Position at,
        boolean single,
        boolean distinct,
        List<Item> items,
        From from,
        @Nullable Expression forAllEntries,
        @Nullable SqlCondition where,
        List<SqlExpression> groupBy,
        @Nullable SqlCondition having,
        List<Ordering> orderBy,
        boolean orderByPrimaryKey,
        @Nullable Expression upTo,
        @Nullable Expression offset)
        implements Node {

    public record Item(SqlExpression value, @Nullable Identifier alias) {}

    public record Ordering(SqlExpression value, boolean descending) {}

    public sealed interface From {}

    public record Table(Identifier name, @Nullable Identifier alias) implements From {}

    /** {@code @table AS alias} */
    public record HostTable(Expression table, Identifier alias) implements From {}

    /** {@code (text)}, which names a table or holds a join. */
    public record DynamicSource(Expression text, @Nullable Identifier alias) implements From {}

    /** The query around it has the ORDER BY, and reads all its columns. */
    public record Union(SqlQuery first, List<Branch> others) implements From {}

    /** With {@code all}, it drops no duplicates. */
    public record Branch(boolean all, SqlQuery query) {}

    /** A cross join has no condition. */
    public record Join(
            JoinKind kind, From left, From right, @Nullable SqlCondition on) implements From {}

    public enum JoinKind {
        INNER,
        LEFT,
        RIGHT,
        CROSS
    }
}
