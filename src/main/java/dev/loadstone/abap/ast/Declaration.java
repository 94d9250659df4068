package dev.loadstone.abap.ast;

import org.jspecify.annotations.Nullable;

/** Declares one name. RANGES and TABLES are read as the DATA that they stand for. */
public sealed interface Declaration extends Statement {

    Identifier name();

    record Data(
            Position at,
            Kind kind,
            Identifier name,
            TypeSpec type,
            @Nullable Expression value,
            boolean headerLine,
            boolean readOnly)
            implements Declaration {}

    record Type(Position at, Identifier name, TypeSpec type) implements Declaration {}

    /** A field symbol without a type is of type ANY. */
    record FieldSymbol(Position at, Identifier name, TypeSpec type) implements Declaration {}

    /** Has a meaning only in the definition of a class or interface. */
    sealed interface OfClass extends Declaration {}

    /** Begins a section. Its name is its visibility. */
    record Section(Position at, Identifier name) implements OfClass {}

    record Interfaces(Position at, Identifier name) implements OfClass {}

    record Alias(Position at, Identifier name, Identifier member) implements OfClass {}

    enum Kind {
        DATA,
        CLASS_DATA,
        STATICS,
        CONSTANTS,
        /** A work area with the name of its database table, which {@code SELECT} without INTO fills. */
        TABLES
    }
}
