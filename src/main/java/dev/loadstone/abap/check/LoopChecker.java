package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Condition;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Grouping;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.RowRange;
import dev.loadstone.abap.ast.RowTarget;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ast.TableStatement;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.value.Cursor;
import dev.loadstone.abap.runtime.value.Search;
import dev.loadstone.abap.runtime.value.TableChanges;
import dev.loadstone.abap.type.Column;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Checks LOOP, and makes the loops over rows that other statements and expressions need. */
record LoopChecker(CheckContext context) {
    /** A LOOP statement whose body is being checked. The work area is null unless the rows are copied to one. */
    record OpenLoop(
            Value table,
            @Nullable Identifier key,
            Value cursor,
            @Nullable Value workArea,
            @Nullable Value fieldSymbol,
            Deque<Value> levels) {
        /** Whether the place is a key column of the current row of a sorted or hashed table. */
        boolean protects(Value place) {
            TableType type = TableOperands.typeOf(table);
            return (type.kind() == TableType.Kind.SORTED || type.kind() == TableType.Kind.HASHED)
                    && place instanceof Value.Component component
                    && component.base().equals(fieldSymbol)
                    && type.key().contains(Column.of(type.line(), component.slot()));
        }
    }

    /** A loop whose head has been checked. */
    private record Head(
            List<Step> before,
            Value table,
            Value.Var cursor,
            Value row,
            Value from,
            Value to,
            Value.@Nullable KeyValues key,
            @Nullable Value where,
            @Nullable Value step) {
        List<Step> around(int line, TargetChecker.Taken taken, List<Step> body, boolean isStatement) {
            before.add(new Step.Loop(
                    line,
                    cursor.variable(),
                    table,
                    from,
                    to,
                    key,
                    where,
                    taken.target(),
                    taken.steps(),
                    body,
                    isStatement,
                    step));
            return before;
        }
    }

    /** A loop that leaves the system fields alone. The body is given the cursor and the row. */
    List<Step> eachRow(Value table, RowRange range, BiFunction<Value, Value, List<Step>> body) {
        Head head = head(table, range);
        return head.around(0, new TargetChecker.Taken(null, List.of()), body.apply(head.cursor(), head.row()), false);
    }

    /** As {@link #eachRow}, but a bound below 1 is an error: DELETE FROM 0 must not take all rows. */
    List<Step> eachRowToChange(Value table, RowRange range, BiFunction<Value, Value, List<Step>> body) {
        Head head = head(table, range);
        return new Head(
                        head.before(),
                        head.table(),
                        head.cursor(),
                        head.row(),
                        validIndex(head.from()),
                        validIndex(head.to()),
                        head.key(),
                        head.where(),
                        head.step())
                .around(0, new TargetChecker.Taken(null, List.of()), body.apply(head.cursor(), head.row()), false);
    }

    private static Value validIndex(Value index) {
        return index instanceof Value.Constant constant
                        && ((Integer) constant.value() > 0 || constant.value().equals(Cursor.NO_BOUND))
                ? index
                : Calls.function(TableChanges.class, "validIndex", Scalar.INT, index);
    }

    List<Step> loop(TableStatement.Loop loop) {
        Grouping grouping = loop.grouping();
        if (grouping != null) {
            return new GroupChecker(context).loop(loop, grouping);
        }
        return statement(
                loop,
                loop.table(),
                () -> context.names().table(loop.table()),
                loop.target(),
                loop.range(),
                loop.body());
    }

    List<Step> members(TableStatement.LoopMembers loop) {
        return statement(
                loop,
                loop.group(),
                () -> new GroupChecker(context).members(loop.group()),
                loop.target(),
                loop.range(),
                loop.body());
    }

    private List<Step> statement(
            Statement loop,
            Expression named,
            Supplier<Value> table,
            @Nullable RowTarget target,
            RowRange range,
            List<Statement> body) {
        Value rows = context.attempt(table, NameChecker.asTable(Operands.unknown(), loop.at()));
        Head head = context.attempt(() -> head(rows, range), head(rows, RowRange.ALL));
        TargetChecker.Taken nothing = new TargetChecker.Taken(null, List.of());
        TargetChecker.Taken taken = context.attempt(() -> context.targets().take(target, named, head.row()), nothing);
        new StatementChecker(context).declareLeftOver(loop);
        boolean copies = target == null || target instanceof RowTarget.Into;
        context.tableLoops()
                .push(new OpenLoop(
                        rows,
                        new SearchChecker(context).meantKey(rows, range.key()),
                        head.cursor(),
                        copies ? taken.target() : null,
                        copies ? null : taken.target(),
                        new ArrayDeque<>()));
        try {
            return head.around(loop.at().line(), taken, context.loopBody(body), true);
        } finally {
            context.tableLoops().pop();
        }
    }

    private Head head(Value body, RowRange range) {
        List<Step> before = new ArrayList<>();
        Value table = new SearchChecker(context).inOrderOf(context.repeatable(body, before), range.key(), before);
        Value.Var cursor = context.temporary(new Internal(Cursor.class));
        Value searched = TableOperands.typeOf(table).isGeneric() ? Calls.method(cursor, "table", table.type()) : table;
        Value row = TableOperands.rowIn(searched, Calls.method(cursor, "row", TableOperands.lineType(table)));
        Expression bound = range.from() != null ? range.from() : range.to();
        if (bound != null) {
            SearchChecker.indexed(table, bound.at());
        }
        Value step = stepOf(range);
        Value from = context.values().integer(range.from(), step == null ? 1 : Cursor.NO_BOUND);
        Value to = context.values().integer(range.to(), step == null ? Integer.MAX_VALUE : Cursor.NO_BOUND);
        Condition condition = range.where();
        if (condition == null) {
            return new Head(before, table, cursor, row, from, to, null, null, step);
        }
        Value where = condition instanceof Condition.Dynamic dynamic
                ? new DynamicDataChecker(context).where(dynamic, table, cursor, before)
                : new ConditionChecker(context, new ConditionChecker.Where(row, before, null)).check(condition);
        if (step != null) {
            // An index finds rows only forwards.
            return new Head(before, table, cursor, row, from, to, null, where, step);
        }
        Map<Column, Value> equalities = new LinkedHashMap<>();
        Value rest = withoutEqualities(where, row, TableOperands.typeOf(table), equalities);
        List<Column> columns = List.copyOf(equalities.keySet());
        Value.KeyValues key = columns.isEmpty()
                ? null
                : new Value.KeyValues(
                        new Search(TableOperands.typeOf(table), columns, false),
                        columns,
                        List.copyOf(equalities.values()));
        return new Head(before, table, cursor, row, from, to, key, rest, null);
    }

    private @Nullable Value stepOf(RowRange range) {
        Expression written = range.step();
        if (written == null) {
            return null;
        }
        Value step = context.values().as(written, Scalar.INT);
        if (!(step instanceof Value.Constant constant && constant.value() instanceof Integer size)) {
            return range.where() == null ? step : Calls.function(TableChanges.class, "singleStep", Scalar.INT, step);
        } else if (size == 0 || (range.where() != null && size != 1 && size != -1)) {
            throw CheckAborted.fault(written.at(), "STEP must not be 0, and together with WHERE it must be 1 or -1.");
        }
        return step;
    }

    /** Takes out each {@code column = value} that every row must meet and that compares the column as it is stored. */
    private static @Nullable Value withoutEqualities(
            Value condition, Value row, TableType type, Map<Column, Value> equalities) {
        if (condition instanceof Value.And and) {
            Value left = withoutEqualities(and.left(), row, type, equalities);
            Value right = withoutEqualities(and.right(), row, type, equalities);
            return left == null ? right : right == null ? left : new Value.And(left, right);
        }
        if (!(condition instanceof Value.Compare compare)
                || compare.relation() != Value.Relation.EQ
                || type.isGeneric()) {
            return condition;
        }
        Value left = compare.left() instanceof Value.Convert convert
                        && convert.value().type().is(Scalar.Kind.C)
                        && convert.type().is(Scalar.Kind.STRING)
                ? convert.value()
                : compare.left();
        boolean isColumn = left instanceof Value.Component component
                && left.type() instanceof Scalar
                && (type.row() instanceof Structure ? component.base().equals(row) : left.equals(row));
        return isColumn
                        && equalities.putIfAbsent(
                                        Column.of(type.line(), ((Value.Component) left).slot()), compare.right())
                                == null
                ? null
                : condition;
    }
}
