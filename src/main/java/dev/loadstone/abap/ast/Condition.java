package dev.loadstone.abap.ast;

/** A logical expression. NOT IN, NOT BETWEEN and IS NOT are a {@link Not} around the plain form. */
public sealed interface Condition extends Node {

    record Comparison(Position at, Relation relation, Expression left, Expression right) implements Condition {}

    record Between(Position at, Expression value, Expression low, Expression high) implements Condition {}

    /** {@code value IN ranges}. A list, {@code value IN (a, b)}, is read as comparisons joined by OR. */
    record InRanges(Position at, Expression value, Expression ranges) implements Condition {}

    record Is(Position at, Expression value, State state) implements Condition {}

    record InstanceOf(Position at, Expression value, Identifier objectClass) implements Condition {}

    /** A call on its own: {@code line_exists( )}, {@code contains( )}, or a method whose result is not initial. */
    record Predicate(Position at, Expression.Call call) implements Condition {}

    /** {@code WHERE (text)}, which is always the whole condition. */
    record Dynamic(Position at, Expression text) implements Condition {}

    record Not(Position at, Condition operand) implements Condition {}

    record And(Position at, Condition left, Condition right) implements Condition {}

    record Or(Position at, Condition left, Condition right) implements Condition {}

    record Equivalent(Position at, Condition left, Condition right) implements Condition {}

    enum State {
        INITIAL,
        ASSIGNED,
        BOUND,
        SUPPLIED
    }

    enum Relation {
        EQ,
        NE,
        LT,
        LE,
        GT,
        GE,
        CO,
        CN,
        CA,
        NA,
        CS,
        NS,
        CP,
        NP,
        BYTE_CO,
        BYTE_CN,
        BYTE_CA,
        BYTE_NA,
        BYTE_CS,
        BYTE_NS,
        O,
        Z,
        M
    }
}
