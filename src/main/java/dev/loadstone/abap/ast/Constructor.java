package dev.loadstone.abap.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A constructor expression. Its type is null where the code says {@code #}. */
public sealed interface Constructor extends Expression.Operation {

    TypeSpec.@Nullable Named type();

    /**
     * {@code VALUE type( ... )} for a structure (only {@link Assign} items), a table, or an initial value (no items).
     * In a table, an {@link Assign} item holds for all later lines.
     */
    record Value(
            Position at,
            TypeSpec.@Nullable Named type,
            List<Binding> lets,
            @Nullable Expression base,
            List<Iteration> iterations,
            List<Item> items)
            implements Constructor {}

    /** {@code VALUE type( table[ ... ] )}, maybe with OPTIONAL or DEFAULT. */
    record ValueOf(
            Position at,
            TypeSpec.@Nullable Named type,
            List<Binding> lets,
            Expression value,
            boolean optional,
            @Nullable Expression fallback)
            implements Constructor {}

    /** CONV, or EXACT if {@code lossless}. */
    record Convert(Position at, TypeSpec.@Nullable Named type, List<Binding> lets, Expression value, boolean lossless)
            implements Constructor {}

    /** {@code REF type( value )} */
    record Reference(Position at, TypeSpec.@Nullable Named type, Expression value) implements Constructor {}

    record Cast(Position at, TypeSpec.@Nullable Named type, List<Binding> lets, Expression value)
            implements Constructor {}

    /** {@code NEW type( ... )} */
    record New(Position at, TypeSpec.@Nullable Named type, List<Argument> arguments) implements Constructor {}

    record Corresponding(
            Position at,
            TypeSpec.@Nullable Named type,
            @Nullable Expression base,
            Expression source,
            boolean deep,
            boolean discardingDuplicates,
            List<Mapped> mapping,
            List<Identifier> except,
            boolean exceptAll)
            implements Constructor {}

    /** {@code CORRESPONDING type( table FROM lookup USING ... )}; each comparison's target is the lookup's column. */
    record Lookup(
            Position at,
            TypeSpec.@Nullable Named type,
            Expression table,
            Expression lookup,
            @Nullable Identifier key,
            List<Mapped> compared,
            List<Mapped> mapping,
            List<Identifier> except,
            boolean exceptAll)
            implements Constructor {}

    record Cond(
            Position at,
            TypeSpec.@Nullable Named type,
            List<Binding> lets,
            List<CondBranch> branches,
            @Nullable Outcome otherwise)
            implements Constructor {}

    record Switch(
            Position at,
            TypeSpec.@Nullable Named type,
            List<Binding> lets,
            Expression value,
            List<SwitchBranch> branches,
            @Nullable Outcome otherwise)
            implements Constructor {}

    /** In {@code next}, {@code a += b} is read as {@code a = a + b}. */
    record Reduce(
            Position at,
            TypeSpec.@Nullable Named type,
            List<Binding> lets,
            List<Accumulator> init,
            List<Iteration> iterations,
            List<DataStatement.Move> next)
            implements Constructor {}

    /** {@code FILTER type( table [EXCEPT] [IN filterTable] [USING KEY key] WHERE ... )} */
    record Filter(
            Position at,
            TypeSpec.@Nullable Named type,
            Expression table,
            boolean except,
            @Nullable Expression filterTable,
            @Nullable Identifier key,
            Condition where)
            implements Constructor {}

    sealed interface Item {}

    /** {@code component = value} */
    record Assign(Identifier component, Expression value) implements Item {}

    /** {@code ( value )}. A line written as {@code ( a = 1 )} or {@code ( )} is a {@link Value} without a type. */
    record Line(Expression value) implements Item {}

    /** {@code ( LINES OF table FROM a TO b )} */
    record LinesOf(Expression table, RowRange range) implements Item {}

    record Mapped(Identifier target, Identifier source) {}

    record CondBranch(Condition condition, Outcome outcome) {}

    record SwitchBranch(List<Expression> values, Outcome outcome) {}

    /** What follows THEN or ELSE. */
    sealed interface Outcome {}

    record Yield(List<Binding> lets, Expression value) implements Outcome {}

    record Throw(Identifier exception, FlowStatement.@Nullable Message message, List<Argument> arguments)
            implements Outcome {}

    /** {@code INIT name = value} or {@code INIT name TYPE type}. */
    record Accumulator(
            Identifier name,
            @Nullable Expression value,
            @Nullable TypeSpec type) {}
}
