package dev.loadstone.abap.check;

import dev.loadstone.abap.runtime.Descriptions;
import dev.loadstone.abap.runtime.Key;
import dev.loadstone.abap.runtime.TableChanges;
import dev.loadstone.abap.runtime.TextOrder;
import dev.loadstone.abap.syntax.Constructor;
import dev.loadstone.abap.syntax.Expression;
import dev.loadstone.abap.syntax.RowRange;
import dev.loadstone.abap.syntax.RowTarget;
import dev.loadstone.abap.syntax.TableStatement;
import dev.loadstone.abap.tree.Calls;
import dev.loadstone.abap.tree.Step;
import dev.loadstone.abap.tree.Value;
import dev.loadstone.abap.type.Column;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.TypeRules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks the statements on internal tables. */
record TableChecker(Context context) {
    List<Step> check(TableStatement statement) {
        LoopChecker loops = new LoopChecker(context);
        if (statement instanceof TableStatement.Loop loop) {
            return loops.loop(loop);
        } else if (statement instanceof TableStatement.LoopMembers loop) {
            return loops.members(loop);
        } else if (statement instanceof TableStatement.At at) {
            return loops.level(at);
        } else if (statement instanceof TableStatement.OnChange change) {
            return loops.onChange(change);
        } else if (statement instanceof TableStatement.Sum sum) {
            return loops.sum(sum);
        } else if (statement instanceof TableStatement.Read read) {
            return new SearchChecker(context).read(read);
        }
        List<Step> steps = new ArrayList<>();
        if (statement instanceof TableStatement.Append append) {
            Value table = SearchChecker.indexed(
                    changed(append.table(), steps), append.table().at());
            add(
                    new Addition("append", "appendLines", append.table(), table, null),
                    append.rows(),
                    append.result(),
                    steps);
        } else if (statement instanceof TableStatement.InsertByKey insert) {
            add(
                    new Addition("insert", "insertLines", insert.table(), changed(insert.table(), steps), null),
                    insert.rows(),
                    insert.result(),
                    steps);
        } else if (statement instanceof TableStatement.InsertAt insert) {
            Value table = SearchChecker.indexed(
                    changed(insert.table(), steps), insert.table().at());
            Value index = insert.index() == null
                    ? Operands.plus(current(table), 1)
                    : context.values().integer(insert.index(), 1);
            add(
                    new Addition("insertAt", "insertLinesAt", insert.table(), table, index),
                    insert.rows(),
                    insert.result(),
                    steps);
        } else if (statement instanceof TableStatement.Collect collect) {
            Value table = changed(collect.table(), steps);
            Value line = context.hold(
                    Calls.function(
                            TableChanges.class,
                            "collect",
                            Operands.lineType(table),
                            table,
                            given(collect.workArea(), collect.table(), table)),
                    steps);
            steps.addAll(result(collect.result(), Operands.rowIn(table, line)));
        } else if (statement instanceof TableStatement.Sort sort) {
            steps.add(sort(sort, changed(sort.table(), steps)));
        } else if (statement instanceof TableStatement.Describe describe) {
            Value table = context.repeatable(context.names().table(describe.table()), steps);
            steps.add(new Step.Assign(context.sy("TFILL"), Operands.size(table)));
            Optional.ofNullable(describe.lines())
                    .ifPresent(lines -> steps.add(context.targets().move(lines, Operands.size(table))));
            Optional.ofNullable(describe.kind())
                    .ifPresent(kind -> steps.add(context.targets()
                            .move(kind, Calls.function(Descriptions.class, "tableKind", Scalar.FLAG, table))));
        } else {
            new RowChangeChecker(context).check(statement, steps);
        }
        return steps;
    }

    Value changed(Expression table, List<Step> steps) {
        return context.repeatable(context.targets().table(table), steps);
    }

    /** The position of the current row of the LOOP over the table. */
    static Value current(Value table) {
        return Calls.function(TableChanges.class, "current", Scalar.INT, table);
    }

    /** The work area, or the header line, as a row that is only read. */
    Value given(@Nullable Expression workArea, Expression named, Value table) {
        return Operands.asLine(table, workArea(workArea, named, table), (workArea == null ? named : workArea).at());
    }

    private Value workArea(@Nullable Expression workArea, Expression named, Value table) {
        return workArea == null
                ? context.names().header(named)
                : context.values().read(workArea, Operands.typeOf(table).row());
    }

    List<Step> result(@Nullable RowTarget target, Value row) {
        return target == null ? List.of() : context.targets().take(target, row).steps();
    }

    /** The methods are those of {@link TableChanges} for one row and for LINES OF. */
    private record Addition(
            String oneRow,
            String manyRows,
            Expression named,
            Value table,
            @Nullable Value index) {}

    private void add(Addition addition, TableStatement.Rows rows, @Nullable RowTarget result, List<Step> steps) {
        Value table = addition.table();
        Value[] index = Stream.ofNullable(addition.index()).toArray(Value[]::new);
        if (rows instanceof TableStatement.LinesOf lines) {
            steps.add(addLines(addition.manyRows(), table, lines.table(), lines.range(), index));
            return;
        }
        Value line = rows instanceof TableStatement.OneRow one
                ? Operands.newLine(
                        table,
                        workArea(one.workArea(), addition.named(), table),
                        (one.workArea() == null ? addition.named() : one.workArea()).at())
                : Calls.method(table, "newLine", Operands.lineType(table));
        Value held = result == null ? line : context.hold(line, steps);
        Value added = Calls.call(
                TableChanges.class,
                addition.oneRow(),
                Internal.BOOLEAN,
                Stream.concat(Stream.of(table, held), Stream.of(index)).toList());
        steps.add(Step.when(added, result(result, Operands.rowIn(table, held)), List.of()));
    }

    Step addLines(String method, Value table, Expression source, RowRange range, Value... further) {
        if (range.step() != null || range.where() != null) {
            throw Rejected.unsupported(source.at(), "LINES OF with STEP or WHERE");
        }
        List<Step> steps = new ArrayList<>();
        Value rows = source instanceof Constructor
                ? context.values().as(source, table.type())
                : context.names().table(source);
        if (!TypeRules.isConvertible(rows.type(), table.type())) {
            throw Rejected.expected(source.at(), "rows that convert to those of " + table.type(), rows.type());
        }
        Value ordered = new SearchChecker(context).inOrderOf(rows, range.key(), steps);
        List<Value> arguments = new ArrayList<>(List.of(
                table,
                ordered,
                context.values().integer(range.from(), 1),
                context.values().integer(range.to(), Integer.MAX_VALUE)));
        arguments.addAll(List.of(further));
        steps.add(new Step.Evaluate(Calls.call(TableChanges.class, method, Internal.VOID, arguments)));
        return new Step.At(0, steps);
    }

    private Step sort(TableStatement.Sort sort, Value table) {
        if (Operands.typeOf(table).kind() == TableType.Kind.SORTED) {
            throw Rejected.expected(sort.table().at(), "a standard or hashed table to sort", table.type());
        }
        boolean asText = sort.asText() || sort.columns().stream().anyMatch(TableStatement.SortColumn::asText);
        if (asText && Operands.typeOf(table).row() != Generic.UNKNOWN) {
            return sortAsText(sort, table);
        }
        List<Boolean> descending = sort.columns().isEmpty()
                ? List.of(sort.descending())
                : sort.columns().stream()
                        .map(TableStatement.SortColumn::descending)
                        .toList();
        return Calls.run(
                table,
                "sort",
                key(
                        table,
                        sort.columns().stream()
                                .map(TableStatement.SortColumn::column)
                                .toList(),
                        descending));
    }

    private static Step sortAsText(TableStatement.Sort sort, Value table) {
        TableType type = Operands.typeOf(table);
        if (type.isGeneric()) {
            throw Rejected.unsupported(sort.at(), "SORT AS TEXT on a generic table");
        }
        List<TableStatement.SortColumn> named = sort.columns();
        TextOrder order = named.isEmpty()
                ? new TextOrder(
                        type.key(),
                        Collections.nCopies(type.key().size(), sort.descending()),
                        Collections.nCopies(type.key().size(), true))
                : new TextOrder(
                        named.stream()
                                .map(column -> SearchChecker.column(type, column.column()))
                                .toList(),
                        named.stream()
                                .map(TableStatement.SortColumn::descending)
                                .toList(),
                        named.stream().map(TableStatement.SortColumn::asText).toList());
        return Calls.run(Calls.object(order), "sort", table);
    }

    /** The {@link Key} of some columns or, with none, of the primary key. A single direction holds for all. */
    static Value key(Value table, List<TableStatement.ColumnPart> parts, List<Boolean> descending) {
        TableType type = Operands.typeOf(table);
        List<Column> columns = type.isGeneric() || parts.isEmpty()
                ? type.key()
                : parts.stream().map(part -> SearchChecker.column(type, part)).toList();
        int count = type.isGeneric() ? Math.max(1, parts.size()) : columns.size();
        List<Boolean> directions = descending.size() == 1 ? Collections.nCopies(count, descending.get(0)) : descending;
        if (!type.isGeneric()) {
            return Calls.object(new Key(columns, directions));
        }
        List<Value> arguments = new ArrayList<>(List.of(
                table,
                Calls.string(directions.stream().map(down -> down ? "D" : "A").collect(Collectors.joining()))));
        for (TableStatement.ColumnPart part : parts) {
            if ((part.offset() != 0 || part.length() != 0) && type.row() != Generic.UNKNOWN) {
                throw Rejected.unsupported(part.column().at(), "An offset on a column of a generic table");
            }
            arguments.add(Calls.string(part.column().text()));
        }
        return Calls.call(Key.class, "named", new Internal(Key.class), arguments);
    }
}
