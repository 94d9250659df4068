package dev.loadstone.abap.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Definitions of procedures and classes. */
public sealed interface Procedure extends Statement {

    Identifier name();

    record Form(Position at, Identifier name, Signature signature, List<Statement> body) implements Procedure {}

    /** The signature comes from the FUNCTION statement, or from the comment block that the Function Builder writes. */
    record FunctionModule(Position at, Identifier name, Signature signature, List<Statement> body)
            implements Procedure {}

    /** Its members are {@link Declaration}s and {@link MethodDefinition}s; sections are left out. An interface is read as a class too, for its types and constants. */
    record ClassDefinition(
            Position at, Identifier name, @Nullable Identifier superclass, List<Statement> members)
            implements Procedure {}

    /** Its members are {@link Method}s. */
    record ClassImplementation(Position at, Identifier name, List<Statement> members) implements Procedure {}

    /** METHODS or CLASS-METHODS, in a class or in a transformation's global part. */
    record MethodDefinition(Position at, Identifier name, Signature signature) implements Procedure {}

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

    enum Section {
        IMPORTING,
        EXPORTING,
        CHANGING,
        RETURNING,
        TABLES,
        USING
    }
}
