package dev.loadstone.abap.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value in Open SQL. */
public sealed interface SqlExpression extends Node {

    /**
     * {@code table~name}, or a bare name. In code without {@code @}, a bare name on the right of a comparison may be a
     * variable instead: the checker decides.
     */
    record Column(Position at, @Nullable Identifier table, Identifier name) implements SqlExpression {}

    /** {@code *} or {@code table~*} */
    record AllColumns(Position at, @Nullable Identifier table) implements SqlExpression {}

    /** A literal, anything after {@code @}, or what can only be ABAP data, such as {@code wa-field}. */
    record Host(Position at, Expression value) implements SqlExpression {}

    /** COUNT, SUM, MIN, MAX or AVG. {@code COUNT(*)} has no argument. */
    record Aggregate(
            Position at,
            String function,
            boolean distinct,
            @Nullable SqlExpression argument) implements SqlExpression {}

    /** Any other function, such as COALESCE, CONCAT or SUBSTRING. */
    record FunctionCall(Position at, Identifier function, List<SqlExpression> arguments) implements SqlExpression {}

    record Binary(Position at, Expression.Operator operator, SqlExpression left, SqlExpression right)
            implements SqlExpression {}

    record Negation(Position at, SqlExpression operand) implements SqlExpression {}

    /** The simple form is read as comparisons with its operand. */
    record Case(Position at, List<When> branches, @Nullable SqlExpression otherwise) implements SqlExpression {}

    /** {@code CAST( value AS type( length, decimals ) )}; {@code sizes} has up to two numbers. */
    record Cast(Position at, SqlExpression value, Identifier type, List<Integer> sizes) implements SqlExpression {}

    /** {@code (text)}, which is all that there is in a list of columns, in GROUP BY or in ORDER BY. */
    record Dynamic(Position at, Expression text) implements SqlExpression {}

    record When(SqlCondition condition, SqlExpression result) {}
}
