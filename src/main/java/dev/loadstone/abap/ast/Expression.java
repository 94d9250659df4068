package dev.loadstone.abap.ast;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something with a value, or a place to write to. Parentheses leave no node. */
public sealed interface Expression extends Node
        permits Constructor,
                Expression.TextLiteral,
                Expression.StringLiteral,
                Expression.NumberLiteral,
                Expression.Variable,
                Expression.Component,
                Expression.Attribute,
                Expression.StaticAttribute,
                Expression.Dereference,
                Expression.Substring,
                Expression.TableBody,
                Expression.TableLine,
                Expression.Call,
                Expression.Truth,
                Expression.Binary,
                Expression.Negation,
                Expression.Template,
                Expression.InlineData,
                Expression.InlineFieldSymbol {

    /** {@code 'text'}, of type c. */
    record TextLiteral(Position at, String value) implements Expression {}

    /** Text in backquotes, of type string. */
    record StringLiteral(Position at, String value) implements Expression {}

    /** A whole number with its sign. */
    record NumberLiteral(Position at, BigInteger value) implements Expression {}

    /** A variable, constant or {@code <FIELD_SYMBOL>}. */
    record Variable(Position at, String name) implements Expression {}

    /** {@code base-name} */
    record Component(Position at, Expression base, Identifier name) implements Expression {}

    /** {@code base->name} */
    record Attribute(Position at, Expression base, Identifier name) implements Expression {}

    /** {@code owner=>name} */
    record StaticAttribute(Position at, Identifier owner, Identifier name) implements Expression {}

    /** {@code base->*} */
    record Dereference(Position at, Expression base) implements Expression {}

    /** {@code base+offset(length)}. The length is null if absent or {@code *}. */
    record Substring(
            Position at,
            Expression base,
            @Nullable Expression offset,
            @Nullable Expression length) implements Expression {}

    /** {@code base[]} */
    record TableBody(Position at, Expression base) implements Expression {}

    /** {@code table[ 1 ]} or {@code table[ a = b ]} */
    record TableLine(Position at, Expression table, RowSearch search) implements Expression {}

    /**
     * A call of a method or built-in function.
     *
     * @param callee a {@link Variable}, {@link Attribute} or {@link StaticAttribute}
     */
    record Call(Position at, Expression callee, List<Argument> arguments) implements Expression {}

    /** {@code boolc( )}, a string, or {@code xsdbool( )}, a character. */
    record Truth(Position at, Condition condition, boolean asString) implements Expression {}

    record Binary(Position at, Operator operator, Expression left, Expression right) implements Expression {}

    /** A leading minus. A leading plus is read as {@code 0 + operand}. */
    record Negation(Position at, Expression operand) implements Expression {}

    /** A string template. Its literal parts are {@link StringLiteral}s without options. */
    record Template(Position at, List<TemplatePart> parts) implements Expression {}

    /** {@code DATA(name)} or {@code FINAL(name)} */
    record InlineData(Position at, String name) implements Expression {}

    /** {@code FIELD-SYMBOL(<name>)} */
    record InlineFieldSymbol(Position at, String name) implements Expression {}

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
