package dev.loadstone.abap.ast;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A BW formula. Names, functions and operators are in upper case. */
public sealed interface Formula extends Node {

    /** Digits, maybe with a decimal point. */
    record Numeral(Position at, BigDecimal value) implements Formula {}

    record Text(Position at, String value) implements Formula {}

    /** A source field, {@code lookup.field}, or a system field such as {@code SYST-DATUM}. */
    record FieldName(Position at, @Nullable String lookup, String field) implements Formula {}

    record Call(Position at, String function, List<Formula> arguments) implements Formula {}

    /** One of {@code + - * / DIV MOD ** & = <> < <= > >= AND OR}. */
    record Binary(Position at, String operator, Formula left, Formula right) implements Formula {}

    /** {@code -} or {@code NOT}. */
    record Unary(Position at, String operator, Formula operand) implements Formula {}
}
