package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.RowRange;
import dev.loadstone.abap.ast.SelectStatement;
import dev.loadstone.abap.ast.SelectStatement.Kind;
import dev.loadstone.abap.ast.SqlExpression;
import dev.loadstone.abap.ast.SqlQuery;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.opensql.CheckedQuery;
import dev.loadstone.abap.opensql.dynamic.DynamicTarget;
import dev.loadstone.abap.query.BwTable;
import dev.loadstone.abap.query.Term;
import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.select.GenericTarget;
import dev.loadstone.abap.runtime.select.SelectedRows;
import dev.loadstone.abap.runtime.select.SqlValues;
import dev.loadstone.abap.runtime.select.StarColumns;
import dev.loadstone.abap.type.Column;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Checks the INTO of a SELECT, and makes the steps that assign the result to it. */
final class SelectTarget {
    private final CheckContext context;
    private final SelectStatement select;
    private final SelectStatement.Into into;
    private final Position at;
    private final List<Step> entry = new ArrayList<>();
    /** The work area or table; an inline declaration is made only once the columns are known. */
    private @Nullable Value place;

    SelectTarget(CheckContext context, SelectStatement select) {
        this.context = context;
        this.select = select;
        into = Objects.requireNonNullElseGet(select.into(), this::implicitTarget);
        at = into.targets().isEmpty() ? select.at() : into.targets().get(0).at();
        if (into.kind() != Kind.LIST && !(into.targets().get(0) instanceof Expression.InlineData)) {
            Expression target = into.targets().get(0);
            place = fixedAtEntry(
                    target,
                    isTable()
                            ? context.targets().table(target)
                            : context.targets().place(target));
        } else if (into.corresponding() || into.kind() == Kind.APPENDING_TABLE) {
            throw CheckAborted.fault(at, "CORRESPONDING FIELDS and APPENDING need a target that is already declared.");
        }
    }

    /** Without INTO, {@code SELECT *} fills the work area that TABLES declares, and COUNT(*) only sets sy-dbcnt. */
    private SelectStatement.Into implicitTarget() {
        return readsAll()
                        && select.query().from() instanceof SqlQuery.Table table
                        && context.names().find(table.name().text()) != null
                ? new SelectStatement.Into(
                        Kind.WORK_AREA,
                        false,
                        List.of(new Expression.Variable(
                                table.name().at(), table.name().text())))
                : new SelectStatement.Into(Kind.LIST, false, List.of());
    }

    /** A loop keeps filling the data that a field symbol or reference pointed to when it was entered. */
    private Value fixedAtEntry(Expression target, Value value) {
        boolean pointedTo =
                !SyntaxTrees.all(target, Expression.Dereference.class).isEmpty()
                        || SyntaxTrees.all(target, Expression.Variable.class).stream()
                                .anyMatch(variable -> variable.name().startsWith("<"));
        if (select.body() == null || !pointedTo) {
            return value;
        }
        Value.Var pointer = context.pointer(value.type());
        entry.add(new Step.Bind(pointer, value));
        return pointer;
    }

    /** What must run before the first row is taken. */
    List<Step> entry() {
        return entry;
    }

    boolean isTable() {
        return switch (into.kind()) {
            case TABLE, APPENDING_TABLE -> true;
            case WORK_AREA, LIST -> false;
        };
    }

    /** Makes the steps that assign one row of a result, or a table of them. */
    record Taking(Function<Value, List<Step>> row, Function<Value, List<Step>> table) {}

    Taking taking(CheckedQuery query) {
        return new Taking(
                row -> takeRow(query, row),
                result -> takeTable(() -> declaredRow(query), result, (row, line) -> assign(query, row, line)));
    }

    /** For columns that only the run knows. The result holds the numbers of the rows, which the read has. */
    Taking takingFrom(Value read) {
        if (into.targets().stream().anyMatch(Expression.InlineData.class::isInstance)) {
            throw CheckAborted.fault(at, "An inline declaration needs columns and tables that are not dynamic.");
        }
        boolean counts = select.query().items().size() == 1
                && select.query().items().getFirst().value() instanceof SqlExpression.Aggregate aggregate
                && aggregate.argument() == null;
        if (into.targets().isEmpty() && !counts) {
            throw CheckAborted.fault(at, "Expected INTO in this SELECT.");
        }
        BiFunction<Value, Value, List<Step>> whole = (row, target) -> List.of(Calls.run(
                DynamicTarget.class,
                "fillRow",
                Operands.address(target),
                new Value.Component(row, 0),
                read,
                Calls.flag(into.corresponding())));
        return new Taking(
                row -> into.kind() == Kind.LIST ? fillList(row, read) : whole.apply(row, Objects.requireNonNull(place)),
                result -> takeTable(() -> Generic.UNKNOWN, result, whole));
    }

    private List<Step> fillList(Value row, Value read) {
        List<Step> steps = new ArrayList<>();
        for (Expression target : into.targets()) {
            steps.add(Calls.run(
                    DynamicTarget.class,
                    "fillColumn",
                    Operands.address(fixedAtEntry(target, context.targets().place(target))),
                    new Value.Component(row, 0),
                    read,
                    Calls.integer(steps.size()),
                    Calls.integer(into.targets().size())));
        }
        return steps;
    }

    /** Passes the columns that the target takes. It holds nothing of the checker, so a running SELECT can ask it. */
    Predicate<String> wanted() {
        Type row =
                place == null ? null : isTable() ? TableOperands.typeOf(place).row() : place.type();
        return into.corresponding() && row instanceof Structure structure
                ? column -> structure.slotOf(column) >= 0
                : column -> true;
    }

    List<Step> takeRow(CheckedQuery query, Value row) {
        int count = query.names().size();
        if (into.kind() != Kind.LIST) {
            return assign(
                    query, row, declared(() -> count == 1 && !readsAll() ? query.declaredType(0) : declaredRow(query)));
        } else if (into.targets().isEmpty() && !query.onlyCounts()) {
            throw CheckAborted.fault(at, "Expected INTO in this SELECT.");
        } else if (!into.targets().isEmpty() && into.targets().size() != count) {
            throw CheckAborted.fault(
                    at,
                    "Expected a target for each of the " + count + " columns, but found "
                            + into.targets().size() + ".");
        }
        return IntStream.range(0, into.targets().size())
                .mapToObj(column -> assign(
                        query,
                        row,
                        column,
                        fixedAtEntry(
                                into.targets().get(column),
                                context.targets().place(into.targets().get(column), query.declaredType(column)))))
                .toList();
    }

    private List<Step> takeTable(Supplier<Type> inlineRow, Value result, BiFunction<Value, Value, List<Step>> assign) {
        List<Step> steps = new ArrayList<>();
        Value table = context.repeatable(
                declared(() -> new TableType(TableType.Kind.STANDARD, inlineRow.get(), List.of(), false, List.of())),
                steps);
        Value.Var lines = context.temporary(new Internal(SelectedRows.class));
        steps.add(new Step.Assign(lines, Calls.function(SelectedRows.class, "empty", lines.type())));
        steps.addAll(new LoopChecker(context).eachRow(result, RowRange.ALL, (cursor, row) -> {
            List<Step> pass = new ArrayList<>();
            Value line = context.hold(Calls.method(table, "newLine", TableOperands.lineType(table)), pass);
            pass.addAll(assign.apply(row, TableOperands.rowIn(table, line)));
            pass.add(Calls.run(lines, "add", line));
            return pass;
        }));
        steps.add(Calls.run(lines, into.kind() == Kind.TABLE ? "replace" : "appendTo", table));
        return steps;
    }

    Step clearUnlessAppending() {
        return into.kind() == Kind.TABLE ? Operands.clear(Objects.requireNonNull(place)) : new Step.At(0, List.of());
    }

    private Value declared(Supplier<Type> inlineType) {
        if (place == null) {
            place = context.targets().place(into.targets().get(0), inlineType.get());
        }
        return place;
    }

    private Structure declaredRow(CheckedQuery query) {
        List<String> names = query.names();
        if (names.size() > 1 && (names.contains("") || names.stream().distinct().count() < names.size())) {
            throw CheckAborted.fault(
                    at, "An inline declaration needs a different name for each column. Give them aliases with AS.");
        }
        return new Structure(IntStream.range(0, names.size())
                .mapToObj(column -> new Structure.Component(names.get(column), query.declaredType(column), true))
                .toList());
    }

    private List<Step> assign(CheckedQuery query, Value row, Value target) {
        List<String> names = query.names();
        Structure named = new Structure(IntStream.range(0, names.size())
                .mapToObj(column ->
                        new Structure.Component(names.get(column), ((Structure) row.type()).typeAt(column), true))
                .toList());
        boolean star = readsAll() && !into.corresponding();
        if (target.type() instanceof Generic) {
            return List.of(
                    star
                            ? Calls.run(
                                    GenericTarget.class,
                                    "fillAll",
                                    target,
                                    row,
                                    Calls.object(named),
                                    Calls.object(starColumns(named)))
                            : Calls.run(
                                    GenericTarget.class,
                                    "fill",
                                    target,
                                    row,
                                    Calls.object(named),
                                    Calls.flag(into.corresponding())));
        }
        List<Step> steps = new ArrayList<>();
        Value whole = context.repeatable(target, steps);
        if (into.corresponding() && !(whole.type() instanceof Structure)) {
            throw CheckAborted.expected(at, "a structure for CORRESPONDING FIELDS", whole.type());
        }
        if (whole.type() instanceof Structure structure && into.corresponding()) {
            IntStream.range(0, names.size())
                    .filter(column -> structure.slotOf(names.get(column)) >= 0)
                    .forEach(column -> steps.add(assign(
                            query, row, column, new Value.Component(whole, structure.slotOf(names.get(column))))));
            return steps;
        }
        List<Column> leaves = new Column(List.of(), whole.type(), -1).leaves();
        if (leaves.size() < names.size()) {
            throw CheckAborted.expected(at, "a structure with room for " + names.size() + " columns", whole.type());
        }
        try {
            leaves = star ? starColumns(named).fieldsIn(whole.type()) : leaves;
        } catch (AbapException uncertain) {
            // Left to the load, so that the model stays usable.
            return List.of(ExceptionChecker.fatal(Calls.string(uncertain.getMessage())));
        }
        for (int column = 0; column < names.size(); column++) {
            Value field = whole;
            for (int slot : leaves.get(column).path()) {
                field = new Value.Component(field, slot);
            }
            steps.add(assign(query, row, column, field));
        }
        return steps;
    }

    private Step assign(CheckedQuery query, Value row, int column, Value field) {
        Value value = new Value.Component(row, column);
        boolean average = query.query().columns().get(column) instanceof Term.Aggregate aggregate
                && aggregate.function() == Term.Summary.AVG;
        if (!average
                && field.type() instanceof Scalar target
                && SqlValues.cutsDecimals((Scalar) value.type(), target)) {
            value = Calls.function(
                    SqlValues.class,
                    "cut",
                    Scalar.EXACT,
                    Operands.convert(value, Scalar.EXACT),
                    Calls.integer(target.decimals()));
        }
        return Operands.assign(field, value, at);
    }

    private StarColumns starColumns(Structure columns) {
        return new StarColumns(
                columns,
                SyntaxTrees.all(select.query().from(), SqlQuery.Table.class).stream()
                        .anyMatch(table -> context.compilation()
                                        .dictionary()
                                        .tables()
                                        .find(table.name().text())
                                        .orElseThrow()
                                        .view()
                                != BwTable.View.ROWS));
    }

    private boolean readsAll() {
        return select.query().items().stream()
                .limit(1)
                .anyMatch(item -> item.value() instanceof SqlExpression.AllColumns);
    }
}
