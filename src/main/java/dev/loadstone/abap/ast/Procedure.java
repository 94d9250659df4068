package dev.loadstone.abap.ast;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Definitions of procedures and classes. */
public sealed interface Procedure extends Statement {

    Identifier name();

    record Form(Position at, Identifier name, Signature signature, List<Statement> body) implements Procedure {}

    /** The signature comes from the FUNCTION statement, or from the comment block that the Function Builder writes. */
    record FunctionModule(Position at, Identifier name, Signature signature, List<Statement> body)
            implements Procedure {}

    /**
     * A class or an interface.
     *
     * @param creation who may create its objects; null if that is not stated
     * @param members {@link Declaration}s and {@link MethodDefinition}s
     */
    record ClassDefinition(
            Position at,
            Identifier name,
            @Nullable Identifier superclass,
            Set<Modifier> modifiers,
            @Nullable Visibility creation,
            List<Identifier> friends,
            List<Statement> members)
            implements Procedure {}

    /** Its members are {@link Method}s. */
    record ClassImplementation(Position at, Identifier name, List<Statement> members) implements Procedure {}

    /** METHODS or CLASS-METHODS, in a class or in a transformation's global part. */
    record MethodDefinition(Position at, Identifier name, Set<Modifier> modifiers, Signature signature)
            implements Procedure {}

    /** METHOD ... ENDMETHOD, in a class or on its own. */
    record Method(Position at, Identifier name, List<Statement> body) implements Procedure {}

    /** The {@code exceptions} are those after EXCEPTIONS, which are no classes. */
    record Signature(
            List<Parameter> parameters,

            List<Identifier> exceptions,
            @Nullable Identifier preferred) {}

    /**
     * A formal parameter.
     *
     * @param type null if untyped. For TABLES it is as written: a table type, or the row's type after LIKE or STRUCTURE
     * @param optional also true where there is a default
     */
    record Parameter(
            Section section,
            Identifier name,
            boolean byValue,
            @Nullable TypeSpec type,
            boolean optional,
            @Nullable Expression defaultValue) {}

    enum Modifier {
        ABSTRACT,
        /** DEFAULT FAIL */
        FAIL,
        FINAL,
        /** DEFAULT IGNORE */
        IGNORE,
        INTERFACE,
        REDEFINITION,
        /** SHARED MEMORY ENABLED */
        SHARED,
        STATIC
    }

    enum Section {
        IMPORTING,
        EXPORTING,
        CHANGING,
        RETURNING,
        TABLES,
        USING
    }
}
