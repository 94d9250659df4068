package dev.loadstone.abap.ast;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something with a value, or a place to write to. Parentheses leave no node. */
public sealed interface Expression extends Node {
    sealed interface Literal extends Expression {}

    /** Names a data object, or a part of one. */
    sealed interface Designator extends Expression {}

    /** A name, bare or behind its owner. Before parentheses it names a method or function. */
    sealed interface Name extends Designator {}

    /** Works out a value from operands. */
    sealed interface Operation extends Expression
            permits Constructor, Call, Truth, Binary, Negation, BitNot, Template {}

    sealed interface InlineDeclaration extends Expression {}

    /** {@code 'text'}, of type c. */
    record TextLiteral(Position at, String value) implements Literal {}

    /** Text in backquotes, of type string. */
    record StringLiteral(Position at, String value) implements Literal {}

    /** A whole number with its sign. */
    record NumberLiteral(Position at, BigInteger value) implements Literal {}

    /** A variable, constant or {@code <FIELD_SYMBOL>}. */
    record Variable(Position at, String name) implements Name {}

    /** {@code base-name} */
    record Component(Position at, Expression base, Identifier name) implements Designator {}

    /** {@code base->name} */
    record Attribute(Position at, Expression base, Identifier name) implements Name {}

    /** {@code owner=>name} */
    record StaticAttribute(Position at, Identifier owner, Identifier name) implements Name {}

    /** {@code base->*} */
    record Dereference(Position at, Expression base) implements Designator {}

    /** {@code base+offset(length)}. The length is null if absent or {@code *}. */
    record Substring(
            Position at,
            Expression base,
            @Nullable Expression offset,
            @Nullable Expression length) implements Designator {}

    /** {@code base[]} */
    record TableBody(Position at, Expression base) implements Designator {}

    /** {@code table[ 1 ]} or {@code table[ a = b ]} */
    record TableLine(Position at, Expression table, RowSearch search) implements Designator {}

    /**
     * A call of a method or built-in function.
     *
     * @param callee a {@link Variable}, {@link Attribute} or {@link StaticAttribute}
     */
    record Call(Position at, Expression callee, List<Argument> arguments) implements Operation {}

    /** {@code boolc( )}, a string, or {@code xsdbool( )}, a character. */
    record Truth(Position at, Condition condition, boolean asString) implements Operation {}

    record Binary(Position at, Operator operator, Expression left, Expression right) implements Operation {}

    /** A leading minus. A leading plus is read as {@code 0 + operand}. */
    record Negation(Position at, Expression operand) implements Operation {}

    record BitNot(Position at, Expression operand) implements Operation {}

    /** A string template. Its literal parts are {@link StringLiteral}s without options. */
    record Template(Position at, List<TemplatePart> parts) implements Operation {}

    /** {@code DATA(name)} or {@code FINAL(name)} */
    record InlineData(Position at, String name) implements InlineDeclaration {}

    /** {@code FIELD-SYMBOL(<name>)} */
    record InlineFieldSymbol(Position at, String name) implements InlineDeclaration {}

    /** Its options are such as WIDTH = 5; a keyword value such as LEFT, IN or ISO is a {@link Variable} of that name */
    record TemplatePart(Expression value, List<Binding> options) {}

    enum Operator {
        ADD,
        SUBTRACT,
        MULTIPLY,
        DIVIDE,
        DIV,
        MOD,
        POWER,
        CONCATENATE,
        BIT_AND,
        BIT_OR,
        BIT_XOR
    }
}
