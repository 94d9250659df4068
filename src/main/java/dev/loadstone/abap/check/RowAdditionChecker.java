package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Constructor;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.RowRange;
import dev.loadstone.abap.ast.RowTarget;
import dev.loadstone.abap.ast.TableStatement;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.value.TableChanges;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.TypeRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks APPEND, INSERT and COLLECT. */
record RowAdditionChecker(CheckContext context) {
    void check(TableStatement.RowAddition statement, List<Step> steps) {
        switch (statement) {
            case TableStatement.Append append -> {
                Value table = SearchChecker.indexed(
                        tables().changed(append.table(), steps), append.table().at());
                add(
                        new Addition("append", "appendLines", append.table(), table, null),
                        append.rows(),
                        append.result(),
                        steps);
            }
            case TableStatement.InsertByKey insert ->
                add(
                        new Addition(
                                "insert", "insertLines", insert.table(), tables().changed(insert.table(), steps), null),
                        insert.rows(),
                        insert.result(),
                        steps);
            case TableStatement.InsertAt insert -> {
                Value table = SearchChecker.indexed(
                        tables().changed(insert.table(), steps), insert.table().at());
                Value index = insert.index() == null
                        ? Operands.plus(TableChecker.current(table), 1)
                        : context.values().integer(insert.index(), 1);
                add(
                        new Addition("insertAt", "insertLinesAt", insert.table(), table, index),
                        insert.rows(),
                        insert.result(),
                        steps);
            }
            case TableStatement.Collect collect -> {
                Value table = tables().changed(collect.table(), steps);
                Value line = context.hold(
                        Calls.function(
                                TableChanges.class,
                                "collect",
                                TableOperands.lineType(table),
                                table,
                                tables().given(collect.workArea(), collect.table(), table)),
                        steps);
                steps.addAll(tables().result(collect.result(), TableOperands.rowIn(table, line)));
            }
        }
    }

    /** The methods are those of {@link TableChanges} for one row and for LINES OF. */
    private record Addition(
            String oneRow,
            String manyRows,
            Expression named,
            Value table,
            @Nullable Value index) {
        Value[] indexIfAny() {
            return Stream.ofNullable(index).toArray(Value[]::new);
        }
    }

    private void add(Addition addition, TableStatement.Rows rows, @Nullable RowTarget result, List<Step> steps) {
        Value table = addition.table();

        switch (rows) {
            case TableStatement.LinesOf lines ->
                steps.add(addLines(addition.manyRows(), table, lines.table(), lines.range(), addition.indexIfAny()));
            case TableStatement.OneRow one -> {
                Value given = tables().workArea(one.workArea(), addition.named(), table);
                Expression written = one.workArea() == null ? addition.named() : one.workArea();
                addLine(addition, TableOperands.newLine(table, given, written.at()), result, steps);
            }
            case TableStatement.InitialLine ignored ->
                addLine(addition, Calls.method(table, "newLine", TableOperands.lineType(table)), result, steps);
        }
    }

    private void addLine(Addition addition, Value line, @Nullable RowTarget result, List<Step> steps) {
        Value table = addition.table();
        Value held = result == null ? line : context.hold(line, steps);
        Value added = Calls.call(
                TableChanges.class,
                addition.oneRow(),
                Internal.BOOLEAN,
                Stream.concat(Stream.of(table, held), Stream.ofNullable(addition.index()))
                        .toList());
        steps.add(Step.when(added, tables().result(result, TableOperands.rowIn(table, held)), List.of()));
    }

    Step addLines(String method, Value table, Expression source, RowRange range, Value... further) {
        List<Step> steps = new ArrayList<>();
        Value rows = source instanceof Constructor
                ? context.values().as(source, table.type())
                : context.names().table(source);
        if (!TypeRules.isConvertible(rows.type(), table.type())) {
            throw CheckAborted.expected(source.at(), "rows that convert to those of " + table.type(), rows.type());
        }
        boolean picks = range.step() != null || range.where() != null;
        Value ordered =
                picks ? picked(rows, range, steps) : new SearchChecker(context).inOrderOf(rows, range.key(), steps);
        List<Value> arguments = new ArrayList<>(List.of(
                table,
                ordered,
                context.values().integer(picks ? null : range.from(), 1),
                context.values().integer(picks ? null : range.to(), Integer.MAX_VALUE)));
        arguments.addAll(List.of(further));
        steps.add(new Step.Evaluate(Calls.call(TableChanges.class, method, Internal.VOID, arguments)));
        return new Step.At(0, steps);
    }

    /** Copies of the rows in the range. */
    private Value picked(Value rows, RowRange range, List<Step> steps) {
        TableType type = TableOperands.typeOf(rows);
        if (type.isGeneric()) {
            Expression step = range.step();
            Position at = step != null
                    ? step.at()
                    : Objects.requireNonNull(range.where()).at();
            throw type.row() == Generic.UNKNOWN
                    ? CheckAborted.silently()
                    : CheckAborted.unsupported(at, "LINES OF a generic table with STEP or WHERE");
        }
        Value picked = context.fresh(TableType.standard(type.row()), steps);
        steps.addAll(new LoopChecker(context)
                .eachRowToChange(
                        rows,
                        range,
                        (cursor, row) -> List.of(Calls.run(
                                TableChanges.class,
                                "construct",
                                picked,
                                TableOperands.newLine(picked, row, Position.START)))));
        return picked;
    }

    private TableChecker tables() {
        return new TableChecker(context);
    }
}
