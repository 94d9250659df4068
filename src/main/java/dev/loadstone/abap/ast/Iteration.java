package dev.loadstone.abap.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A FOR of a constructor expression. Its variable may be a field symbol. */
public sealed interface Iteration extends Node {

    Identifier variable();

    List<Binding> lets();

    /** {@code FOR i = start [THEN next] WHILE condition}; UNTIL if {@code until}. */
    record Counting(
            Position at,
            Identifier variable,
            Expression start,
            @Nullable Expression next,
            boolean until,
            Condition condition,
            List<Binding> lets)
            implements Iteration {}

    /** {@code FOR row IN table [INDEX INTO index] ...} */
    record OverRows(
            Position at,
            Identifier variable,
            Expression table,
            @Nullable Identifier index,
            RowRange range,
            List<Binding> lets)
            implements Iteration {}

    /** {@code FOR GROUPS variable OF row IN table ... GROUP BY ...}; without a name, the variable is the row. */
    record OverGroups(
            Position at,
            Identifier variable,
            Identifier row,
            Expression table,
            RowRange range,
            Grouping grouping,
            List<Binding> lets)
            implements Iteration {}

    /** {@code FOR row IN GROUP group [WHERE ...]} */
    record OverMembers(Position at, Identifier variable, Expression group, RowRange range, List<Binding> lets)
            implements Iteration {}
}
