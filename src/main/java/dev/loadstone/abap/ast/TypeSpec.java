package dev.loadstone.abap.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a declaration states its type. */
public sealed interface TypeSpec extends Node {

    /**
     * {@code TYPE [owner=>]name[-component...] [LENGTH length] [DECIMALS decimals]}. A declaration without a type is
     * of type C, and {@code DATA x(10)} has that length.
     */
    record Named(
            Position at,
            @Nullable Identifier owner,
            Identifier name,
            List<Identifier> components,
            @Nullable Expression length,
            @Nullable Expression decimals)
            implements TypeSpec {}

    /** {@code LIKE data}; STRUCTURE is read as LIKE too. */
    record Like(Position at, Expression data) implements TypeSpec {}

    record LineOf(Position at, TypeSpec table) implements TypeSpec {}

    record RangeOf(Position at, TypeSpec value) implements TypeSpec {}

    record ReferenceTo(Position at, TypeSpec target) implements TypeSpec {}

    /**
     * A table type; OCCURS is read as a standard table.
     *
     * @param row null in a generic type such as {@code ANY TABLE}
     * @param primaryKey null if none is stated
     */
    record Table(
            Position at,
            TableKind kind,
            @Nullable TypeSpec row,
            @Nullable Key primaryKey,
            List<SecondaryKey> secondary) implements TypeSpec {}

    /** BEGIN OF ... END OF */
    record Structure(Position at, List<Member> members) implements TypeSpec {}

    /** BEGIN OF ENUM ... END OF ENUM. Its constants are declared after it. */
    record Enumerated(Position at, Identifier name, TypeSpec base, List<EnumeratedValue> values) implements TypeSpec {}

    /** Without a value it is initial or, if no constant has one, counted. */
    record EnumeratedValue(Identifier name, @Nullable Expression value, boolean initial) {}

    enum TableKind {
        STANDARD,
        SORTED,
        HASHED,
        INDEX,
        ANY
    }

    /** The DEFAULT KEY if {@code standard}; otherwise the columns, of which an EMPTY KEY has none. */
    record Key(boolean unique, boolean standard, List<Identifier> columns) {}

    record SecondaryKey(Identifier name, TableKind kind, boolean unique, List<Identifier> columns) {}

    sealed interface Member {}

    record Component(
            Identifier name, TypeSpec type, @Nullable Expression value) implements Member {}

    /** {@code INCLUDE TYPE|STRUCTURE type [AS group [RENAMING WITH SUFFIX suffix]]} */
    record Include(TypeSpec type, @Nullable Identifier group, String suffix) implements Member {}
}
