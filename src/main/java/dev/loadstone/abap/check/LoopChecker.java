package dev.loadstone.abap.check;

import dev.loadstone.abap.runtime.Cursor;
import dev.loadstone.abap.runtime.Key;
import dev.loadstone.abap.runtime.Search;
import dev.loadstone.abap.syntax.Condition;
import dev.loadstone.abap.syntax.Expression;
import dev.loadstone.abap.syntax.Grouping;
import dev.loadstone.abap.syntax.Identifier;
import dev.loadstone.abap.syntax.Position;
import dev.loadstone.abap.syntax.RowRange;
import dev.loadstone.abap.syntax.RowTarget;
import dev.loadstone.abap.syntax.Statement;
import dev.loadstone.abap.syntax.TableStatement;
import dev.loadstone.abap.tree.Calls;
import dev.loadstone.abap.tree.Step;
import dev.loadstone.abap.tree.Value;
import dev.loadstone.abap.tree.Variable;
import dev.loadstone.abap.type.Column;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks LOOP with its control levels, and makes the loops over rows that other statements and expressions need. */
record LoopChecker(Context context) {
    /** A LOOP statement whose body is being checked. The work area is null unless the rows are copied to one. */
    record OpenLoop(
            Value table,
            Value cursor,
            @Nullable Value workArea,
            @Nullable Value fieldSymbol,
            Deque<Value> levels) {
        /** Whether the place is a key column of the current row of a sorted or hashed table. */
        boolean protects(Value place) {
            TableType type = Operands.typeOf(table);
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
            @Nullable Value where) {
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
                    isStatement));
            return before;
        }
    }

    /** A loop that leaves the system fields alone. The body is given the cursor and the row. */
    List<Step> eachRow(Value table, RowRange range, BiFunction<Value, Value, List<Step>> body) {
        Head head = head(table, range);
        return head.around(0, new TargetChecker.Taken(null, List.of()), body.apply(head.cursor(), head.row()), false);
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
        Expression step = range.step();
        if (step != null) {
            throw Rejected.unsupported(step.at(), "STEP");
        }
        List<Step> before = new ArrayList<>();
        Value table = new SearchChecker(context).inOrderOf(context.repeatable(body, before), range.key(), before);
        Value.Var cursor = context.temporary(new Internal(Cursor.class));
        Value searched = Operands.typeOf(table).isGeneric() ? Calls.method(cursor, "table", table.type()) : table;
        Value row = Operands.rowIn(searched, Calls.method(cursor, "row", Operands.lineType(table)));
        Expression bound = range.from() != null ? range.from() : range.to();
        if (bound != null) {
            SearchChecker.indexed(table, bound.at());
        }
        Value from = context.values().integer(range.from(), 1);
        Value to = context.values().integer(range.to(), Integer.MAX_VALUE);
        Condition condition = range.where();
        if (condition == null) {
            return new Head(before, table, cursor, row, from, to, null, null);
        }
        Value where = new ConditionChecker(context, new ConditionChecker.Where(row, before, null)).check(condition);
        Map<Column, Value> equalities = new LinkedHashMap<>();
        Value rest = withoutEqualities(where, row, Operands.typeOf(table), equalities);
        List<Column> columns = List.copyOf(equalities.keySet());
        Value.KeyValues key = columns.isEmpty()
                ? null
                : new Value.KeyValues(
                        new Search(Operands.typeOf(table), columns, false), columns, List.copyOf(equalities.values()));
        return new Head(before, table, cursor, row, from, to, key, rest);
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

    private OpenLoop innermost(Position at, String statement) {
        OpenLoop loop = context.tableLoops().peek();
        if (loop == null) {
            throw Rejected.fault(at, statement + " is possible only inside a LOOP.");
        }
        return loop;
    }

    List<Step> level(TableStatement.At at) {
        Value none = Calls.object(new Key(List.of()));
        OpenLoop loop = context.attempt(() -> Optional.of(innermost(at.at(), "AT")), Optional.<OpenLoop>empty())
                .orElse(null);
        if (loop == null) {
            return context.block(at.body());
        }
        Identifier name = at.column();
        Value key = name == null ? none : context.attempt(() -> levelKey(loop, name), none);
        loop.levels().push(key);
        List<Step> body = new ArrayList<>(context.block(at.body()));
        loop.levels().pop();
        Value workArea = loop.workArea();
        Type line = Operands.lineType(loop.table());
        if (workArea != null) {
            Value masked = Operands.rowIn(loop.table(), Calls.method(loop.cursor(), "masked", line, key));
            body.add(0, Operands.assign(workArea, masked, at.at()));
            body.add(Step.when(
                    Operands.compare(Value.Relation.GE, Calls.method(loop.cursor(), "current", Scalar.INT), 0),
                    Operands.assign(
                            workArea,
                            Operands.rowIn(loop.table(), Calls.method(loop.cursor(), "row", line)),
                            at.at())));
        }
        boolean begins = at.level() == TableStatement.Level.FIRST || at.level() == TableStatement.Level.NEW;
        return List.of(Step.when(
                Calls.method(loop.cursor(), begins ? "beginsGroup" : "endsGroup", Internal.BOOLEAN, key),
                body,
                List.of()));
    }

    /** A control level's key is the named column and all columns to its left. */
    private static Value levelKey(OpenLoop loop, Identifier name) {
        TableType type = Operands.typeOf(loop.table());
        if (type.isGeneric()) {
            throw type.row() == Generic.UNKNOWN
                    ? Rejected.silently()
                    : Rejected.unsupported(name.at(), "AT on a generic table");
        }
        List<Column> named = SearchChecker.column(type, name).leaves();
        Column last = named.get(named.size() - 1);
        Stream<Column> left =
                type.line().leaves().stream().takeWhile(column -> !column.path().equals(last.path()));
        return Calls.object(new Key(Stream.concat(left, Stream.of(last)).toList()));
    }

    List<Step> sum(TableStatement.Sum sum) {
        OpenLoop loop = innermost(sum.at(), "SUM");
        Value workArea = loop.workArea();
        if (workArea == null) {
            throw Rejected.fault(sum.at(), "SUM needs a LOOP with a work area.");
        }
        Value key = Objects.requireNonNullElse(loop.levels().peek(), Calls.object(new Key(List.of())));
        Value totals = Calls.method(
                loop.cursor(),
                "totals",
                Operands.lineType(loop.table()),
                key,
                Operands.asLine(loop.table(), workArea, sum.at()));
        return List.of(Operands.assign(workArea, Operands.rowIn(loop.table(), totals), sum.at()));
    }

    /** ON CHANGE OF compares with a hidden copy, which outlives the call as it does in ABAP. */
    List<Step> onChange(TableStatement.OnChange change) {
        List<Value> differences = new ArrayList<>();
        List<Step> body = new ArrayList<>();
        for (Expression expression : change.values()) {
            Value value = context.attempt(() -> context.values().read(expression), Operands.unknown());
            Type type = TargetChecker.declarable(value.type(), expression.at());
            Value last = new Value.Var(context.newVariable("", type, Variable.Lifetime.WORKER, Variable.Form.VALUE));
            differences.add(Operands.compare(Value.Relation.NE, value, last, expression.at()));
            body.add(Operands.assign(last, value, expression.at()));
        }
        body.addAll(context.block(change.body()));
        return List.of(Step.when(Operands.anyOf(differences), body, context.block(change.otherwise())));
    }
}
