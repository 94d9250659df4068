package dev.loadstone.abap.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Statements that set variables and field symbols. */
public sealed interface DataStatement extends Statement.Executable {
    /** Reads the clock, or converts a date or time stamp. */
    sealed interface OfTime extends DataStatement {}

    /** Uses ABAP memory. */
    sealed interface OfMemory extends DataStatement {}

    /** {@code =}, MOVE and COMPUTE. ADD, SUBTRACT, MULTIPLY, DIVIDE and {@code +=} are read as {@code a = a + b}. */
    record Move(Position at, Expression target, Expression value) implements DataStatement {}

    record MoveCorresponding(
            Position at, Expression source, Expression target, boolean expandingNested, boolean keepingTargetLines)
            implements DataStatement {}

    /** {@code CLEAR target [WITH filler]} */
    record Clear(Position at, Expression target, @Nullable Expression filler) implements DataStatement {}

    /** Empties a table's body, never its header line. */
    record Refresh(Position at, Expression table) implements DataStatement {}

    /** As REFRESH for a table, as CLEAR for anything else. */
    record Free(Position at, Expression target) implements DataStatement {}

    record Assign(Position at, Expression source, Expression fieldSymbol) implements DataStatement {}

    record AssignComponent(Position at, Expression component, Expression structure, Expression fieldSymbol)
            implements DataStatement {}

    record AssignNamed(Position at, DynamicName source, Expression fieldSymbol) implements DataStatement {}

    /** CREATE DATA ... TYPE HANDLE */
    record CreateDescribed(Position at, Expression reference, Expression description) implements DataStatement {}

    /** {@code ASSIGN [COMPONENT component OF STRUCTURE] source TO fieldSymbol CASTING [type] [DECIMALS decimals]} */
    record AssignCasting(
            Position at,
            @Nullable Expression component,
            Expression source,
            Expression fieldSymbol,
            @Nullable TypeSpec type,
            @Nullable Expression description,
            @Nullable Expression decimals)
            implements DataStatement {}

    record Unassign(Position at, Expression fieldSymbol) implements DataStatement {}

    /** CREATE DATA. GET REFERENCE is read as a {@link Move} of {@code REF #( )}. */
    record CreateData(
            Position at, Expression reference, @Nullable TypeSpec type) implements DataStatement {}

    /** DESCRIBE FIELD, with a target for each of TYPE, COMPONENTS, LENGTH, BYTE-LENGTH, DECIMALS and OUTPUT-LENGTH. */
    record DescribeField(Position at, Expression field, List<Binding> targets) implements DataStatement {}

    /** {@code GET TIME [FIELD target]} */
    record GetTime(Position at, @Nullable Expression target) implements OfTime {}

    record GetTimeStamp(Position at, Expression target) implements OfTime {}

    record GetRunTime(Position at, Expression target) implements OfTime {}

    record Wait(Position at, Expression seconds) implements OfTime {}

    /** {@code CONVERT DATE date [TIME time] INTO TIME STAMP target TIME ZONE zone} */
    record ToTimeStamp(
            Position at, Expression date, @Nullable Expression time, Expression target, Expression zone)
            implements OfTime {}

    /** {@code CONVERT TIME STAMP stamp TIME ZONE zone INTO [DATE date] [TIME time]} */
    record FromTimeStamp(
            Position at,
            Expression stamp,
            Expression zone,
            @Nullable Expression date,
            @Nullable Expression time) implements OfTime {}

    /** {@code CONVERT DATE a INTO INVERTED-DATE b} or the reverse: each digit's complement to nine. */
    record InvertDate(Position at, Expression source, Expression target) implements OfTime {}

    record Export(
            Position at, List<Binding> parameters, @Nullable Expression id) implements OfMemory {}

    record Import(
            Position at, List<Binding> parameters, @Nullable Expression id) implements OfMemory {}

    /** Without an ID, it frees all. */
    record FreeMemory(Position at, @Nullable Expression id) implements OfMemory {}

    record GetBit(Position at, Expression position, Expression bytes, Expression target) implements DataStatement {}

    record SetBit(
            Position at,
            Expression position,
            Expression bytes,
            @Nullable Expression value) implements DataStatement {}

    /** {@code CLEAR target WITH filler IN BYTE MODE} */
    record FillBytes(Position at, Expression target, Expression filler) implements DataStatement {}
}
