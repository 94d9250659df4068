package dev.loadstone.abap.syntax;

/** {@code name = value}: a key column, a component, a LET variable or a formatting option. */
public record Binding(Identifier name, Expression value) {}
