package dev.loadstone.abap.ast;

/** Where a statement puts a row. The target may be an inline declaration. */
public sealed interface RowTarget {

    record Into(Expression target) implements RowTarget {}

    record Assigning(Expression fieldSymbol) implements RowTarget {}

    record ReferenceInto(Expression target) implements RowTarget {}

    /** TRANSPORTING NO FIELDS */
    record Nowhere() implements RowTarget {}
}
