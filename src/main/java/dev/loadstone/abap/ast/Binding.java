package dev.loadstone.abap.ast;

/** {@code name = value}: a key column, a component, a LET variable or a formatting option. A column's name may end in {@code +0(4)}. */
public record Binding(Identifier name, Expression value) {}
