package dev.loadstone.abap.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Statements that call a procedure. */
public sealed interface CallStatement extends Statement.Executable {

    /** The arguments have no names and are in order: TABLES, USING, CHANGING. */
    record Perform(Position at, Identifier form, List<Argument> arguments) implements CallStatement {}

    /** {@code PERFORM form IN PROGRAM library [IF FOUND]} */
    record PerformInProgram(Position at, Identifier form, Identifier library, boolean ifFound, List<Argument> arguments)
            implements CallStatement {}

    record CallFunction(Position at, Identifier function, List<Argument> arguments) implements CallStatement {}

    /** CREATE OBJECT. Without a class, it is that of the reference. */
    record CreateObject(
            Position at, Expression reference, @Nullable Identifier objectClass, List<Argument> arguments)
            implements CallStatement {}

    /** CREATE OBJECT or CREATE DATA with AREA HANDLE. The reference is that of the creation. */
    record CreateInArea(Position at, Statement creation, Expression reference, Expression handle)
            implements CallStatement {}

    /** {@code NEW class( ).} as a statement. */
    record NewObject(Position at, Constructor.New creation) implements CallStatement {}

    /** A call that chooses its procedure or class at run time. */
    sealed interface ByName extends CallStatement {}

    record CallNamedFunction(Position at, Expression name, List<Argument> arguments) implements ByName {}

    record CallNamedMethod(Position at, DynamicName method, List<Argument> arguments) implements ByName {}

    record CreateNamedObject(Position at, Expression reference, Identifier objectClass, List<Argument> arguments)
            implements ByName {}

    record PerformNamed(
            Position at, Identifier form, @Nullable Identifier program, boolean ifFound, List<Argument> arguments)
            implements ByName {}

    /** {@code a=>b( ).} or CALL METHOD */
    record CallMethod(Position at, Expression.Call call) implements CallStatement {}
}
