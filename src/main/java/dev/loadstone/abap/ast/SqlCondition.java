package dev.loadstone.abap.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A condition in Open SQL. NOT IN, NOT LIKE, NOT BETWEEN and IS NOT are a {@link Not} around the plain form. */
public sealed interface SqlCondition extends Node {

    /** The relation is one of EQ, NE, LT, LE, GT and GE. */
    record Comparison(Position at, Condition.Relation relation, SqlExpression left, SqlExpression right)
            implements SqlCondition {}

    record Between(Position at, SqlExpression value, SqlExpression low, SqlExpression high) implements SqlCondition {}

    record Like(
            Position at,
            SqlExpression value,
            SqlExpression pattern,
            @Nullable SqlExpression escape) implements SqlCondition {}

    record InList(Position at, SqlExpression value, List<SqlExpression> list) implements SqlCondition {}

    record InRanges(Position at, SqlExpression value, Expression ranges) implements SqlCondition {}

    record IsNull(Position at, SqlExpression value) implements SqlCondition {}

    record IsInitial(Position at, SqlExpression value) implements SqlCondition {}

    record Exists(Position at, SqlQuery query) implements SqlCondition {}

    /** {@code value relation [ALL|ANY] ( SELECT ... )}. {@code IN ( SELECT ... )} is EQ with ANY. */
    record Subquery(
            Position at, Condition.Relation relation, SqlExpression value, Quantifier quantifier, SqlQuery query)
            implements SqlCondition {}

    /** {@code (text)}, a condition that is read when the statement runs. */
    record Dynamic(Position at, Expression text) implements SqlCondition {}

    record Not(Position at, SqlCondition operand) implements SqlCondition {}

    record And(Position at, SqlCondition left, SqlCondition right) implements SqlCondition {}

    record Or(Position at, SqlCondition left, SqlCondition right) implements SqlCondition {}

    enum Quantifier {
        ONE,
        ANY,
        ALL
    }
}
