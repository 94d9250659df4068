package dev.loadstone.abap.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Branches, loops, jumps and exceptions. */
public sealed interface FlowStatement extends Statement.Executable {

    /** IF and each ELSEIF are the branches. */
    record If(Position at, List<Branch> branches, List<Statement> otherwise) implements FlowStatement {}

    record Case(Position at, Expression value, List<When> branches, List<Statement> otherwise)
            implements FlowStatement {}

    /** CASE TYPE OF */
    record TypeCase(Position at, Expression value, List<WhenType> branches, List<Statement> otherwise)
            implements FlowStatement {}

    record Do(Position at, @Nullable Expression times, List<Varied> varied, List<Statement> body)
            implements FlowStatement {}

    record While(Position at, Condition condition, List<Varied> varied, List<Statement> body)
            implements FlowStatement {}

    /** CATCH SYSTEM-EXCEPTIONS, with the sy-subrc of each run-time error or group. */
    record CatchErrors(Position at, List<Binding> errors, List<Statement> body) implements FlowStatement {}

    record Try(Position at, List<Statement> body, List<Catch> handlers, List<Statement> cleanup)
            implements FlowStatement {}

    record Check(Position at, Condition condition) implements FlowStatement {}

    record Assert(Position at, Condition condition) implements FlowStatement {}

    record Exit(Position at) implements FlowStatement {}

    record Continue(Position at) implements FlowStatement {}

    record Retry(Position at) implements FlowStatement {}

    record Return(Position at) implements FlowStatement {}

    /** BREAK-POINT, or BREAK with a user's name. */
    record BreakPoint(Position at) implements FlowStatement {}

    /** {@code RAISE EXCEPTION TYPE exception} or {@code RAISE EXCEPTION NEW exception( )} */
    record RaiseNew(
            Position at, Identifier exception, @Nullable Message message, List<Argument> arguments)
            implements FlowStatement {}

    /** {@code RAISE EXCEPTION reference} */
    record RaiseObject(Position at, Expression reference) implements FlowStatement {}

    /** {@code RAISE name}: an exception that the caller maps to {@code sy-subrc}. */
    record RaiseClassic(Position at, Identifier exception) implements FlowStatement {}

    /**
     * MESSAGE with either a {@code text}, or a {@code number} and maybe an {@code id}. The short form {@code e001(zz)}
     * is read as literals.
     */
    record Message(
            Position at,
            @Nullable Expression text,
            @Nullable Expression id,
            @Nullable Expression number,
            Expression type,
            List<Expression> with,
            @Nullable Expression into,
            @Nullable Identifier raising)
            implements FlowStatement {}

    record Branch(Position at, Condition condition, List<Statement> body) {}

    record When(Position at, List<Expression> values, List<Statement> body) {}

    record WhenType(
            Position at, Identifier objectClass, @Nullable Expression into, List<Statement> body) {}

    record Catch(
            Position at,
            List<Identifier> exceptions,
            @Nullable Expression into,
            List<Statement> body) {}

    /** {@code VARYING field FROM first NEXT second [RANGE range]} */
    record Varied(
            Expression field,
            Expression first,
            Expression second,
            @Nullable Expression range) {}
}
