package dev.loadstone.abap.ast;

import java.util.List;

/** Statements that call a procedure. */
public sealed interface CallStatement extends Statement.Executable {

    /** The arguments have no names and are in order: TABLES, USING, CHANGING. */
    record Perform(Position at, Identifier form, List<Argument> arguments) implements CallStatement {}

    record CallFunction(Position at, Identifier function, List<Argument> arguments) implements CallStatement {}

    /** {@code a=>b( ).} or CALL METHOD */
    record CallMethod(Position at, Expression.Call call) implements CallStatement {}
}
