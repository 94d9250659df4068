package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Binding;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.TableStatement;
import dev.loadstone.abap.dynamic.DynamicColumns;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.value.Key;
import dev.loadstone.abap.runtime.value.TableChanges;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks the lists of columns in which at least one is named at run time. */
record DynamicColumnChecker(CheckContext context) {

    static boolean applies(Object columns) {
        return SyntaxTrees.all(columns, Identifier.class).stream().anyMatch(Identifier::isDynamic);
    }

    /** A cell with the name, or with the table that stands in its place. */
    Value cellOf(Identifier name) {
        Expression holder = name.holder();
        Value value = holder == null
                ? Calls.string(name.text())
                : context.names().symbol(holder).value();
        return Operands.cell(
                value.type() instanceof TableType || value.type() instanceof Generic
                        ? value
                        : TextOperands.string(value, name.at()));
    }

    private Value cellOf(TableStatement.ColumnPart part) {
        String suffix =
                (part.offset() == 0 ? "" : "+" + part.offset()) + (part.length() == 0 ? "" : "(" + part.length() + ")");
        return suffix.isEmpty()
                ? cellOf(part.column())
                : Operands.cell(ValueChecker.joined(
                        List.of(context.values().name(part.column()), Calls.string(suffix)), Calls.string("")));
    }

    private static Value call(String method, Type result, List<Value> first, Stream<Value> names) {
        return Calls.call(
                DynamicColumns.class,
                method,
                result,
                Stream.concat(first.stream(), names).toList());
    }

    Step sort(TableStatement.Sort sort, Value table) {
        String orders = sort.columns().stream()
                .map(column -> column.asText() ? (column.descending() ? "d" : "a") : column.descending() ? "D" : "A")
                .collect(Collectors.joining());
        return new Step.Evaluate(call(
                "sort",
                Internal.VOID,
                List.of(table, Calls.string(orders)),
                sort.columns().stream().map(column -> cellOf(column.column()))));
    }

    /** The position of the first row that has the values. */
    Value find(Value table, List<Binding> columns, boolean binary) {
        return call(
                "find",
                Scalar.INT,
                List.of(table, Calls.flag(binary)),
                columns.stream()
                        .flatMap(column -> Stream.of(
                                cellOf(column.name()),
                                Operands.cell(context.values().read(column.value())))));
    }

    void deleteDuplicates(Value table, List<TableStatement.ColumnPart> columns, List<Step> steps) {
        Value key = key(table, columns.stream().map(this::cellOf), steps);
        steps.add(Calls.run(TableChanges.class, "deleteAdjacentDuplicates", table, key));
    }

    /** The {@link Key} after TRANSPORTING in MODIFY. */
    Value transported(Value table, List<Identifier> names, List<Step> steps) {
        return key(table, names.stream().map(this::cellOf), steps);
    }

    private Value key(Value table, Stream<Value> names, List<Step> steps) {
        return context.hold(call("key", new Internal(Key.class), List.of(table), names), steps);
    }

    /** The {@link Key} of AT NEW or AT END OF. */
    Value level(Value cursor, Identifier name, List<Step> steps) {
        return context.hold(call("level", new Internal(Key.class), List.of(cursor), Stream.of(cellOf(name))), steps);
    }

    Step transport(Value target, Value row, List<Identifier> names) {
        return new Step.Evaluate(call(
                "transport",
                Internal.VOID,
                List.of(Operands.address(target), Operands.cell(row)),
                names.stream().map(this::cellOf)));
    }

    Value differ(Value target, Value row, List<Identifier> names) {
        return call(
                "differ",
                Internal.BOOLEAN,
                List.of(Operands.cell(target), Operands.cell(row)),
                names.stream().map(this::cellOf));
    }
}
