package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Binding;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.RowSearch;
import dev.loadstone.abap.ast.TableStatement;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.IrTrees;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.value.Search;
import dev.loadstone.abap.type.Column;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.TableType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks the ways to find one row: in READ TABLE, table expressions, and DELETE and MODIFY by key. */
record SearchChecker(CheckContext context) {
    /** The position is in the table given here, which for a sorted secondary key is a view. */
    record Found(Value table, Value position, List<Value> wanted) {}

    Found search(Expression named, Value body, RowSearch search, List<Step> steps) {
        Value table = context.repeatable(body, steps);
        return switch (search) {
            case RowSearch.ByIndex byIndex -> {
                Value ordered = indexed(inOrderOf(table, byIndex.key(), steps), named.at());
                Value index = context.repeatable(context.values().as(byIndex.index(), Scalar.INT), steps);
                yield new Found(
                        ordered, Calls.function(Search.class, "byIndex", Scalar.INT, ordered, index), List.of(index));
            }
            case RowSearch.ByFreeKey free ->
                byColumns(inOrderOf(table, free.key(), steps), free.columns(), free.binarySearch());
            case RowSearch.ByTableKey byKey -> {
                checkCoversKey(table, byKey);
                yield byColumns(inOrderOf(table, byKey.key(), steps), byKey.columns(), false);
            }
            case RowSearch.ByPrefix prefix -> byPrefix(table, prefix);
            case RowSearch.ByWorkArea byArea -> byWorkArea(named, table, byArea, steps);
        };
    }

    private Found byWorkArea(Expression named, Value table, RowSearch.ByWorkArea byArea, List<Step> steps) {
        Expression area = byArea.workArea();
        Value values = area == null
                ? context.names().header(named)
                : context.values().read(area, TableOperands.typeOf(table).row());
        Value line = TableOperands.asLine(table, values, named.at());
        TableType.SecondaryKey secondary = secondaryKey(table, byArea.key());
        if (secondary != null
                || (byArea.binarySearch() && !TableOperands.typeOf(table).isGeneric())) {
            Value searched = inOrderOf(table, byArea.key(), steps);
            List<Column> columns =
                    secondary == null ? TableOperands.typeOf(table).key() : secondary.columns();
            Value finder = Calls.object(new Search(TableOperands.typeOf(searched), columns, byArea.binarySearch()));
            return new Found(searched, Calls.method(finder, "find", Scalar.INT, searched, line), List.of());
        }
        return new Found(
                table,
                Calls.function(Search.class, area == null ? "byHeaderLine" : "byKeyOf", Scalar.INT, table, line),
                List.of());
    }

    static Value indexed(Value table, Position at) {
        if (TableOperands.typeOf(table).kind() == TableType.Kind.HASHED) {
            throw CheckAborted.expected(at, "a standard or sorted table, which has an index", table.type());
        }
        return table;
    }

    /** LOOP_KEY is the key of the innermost LOOP over the table, which may name it in another way. */
    @Nullable
    Identifier meantKey(Value table, @Nullable Identifier written) {
        if (written == null || !written.text().equals("LOOP_KEY")) {
            return written;
        }
        return Stream.concat(
                        context.tableLoops().stream()
                                .filter(loop -> loop.table().equals(table)),
                        context.tableLoops().stream()
                                .filter(loop -> loop.table().type().equals(table.type())))
                .findFirst()
                .map(LoopChecker.OpenLoop::key)
                .orElse(null);
    }

    TableType.@Nullable SecondaryKey secondaryKey(Value table, @Nullable Identifier written) {
        Identifier name = meantKey(table, written);
        if (name == null || name.text().equals("PRIMARY_KEY")) {
            return null;
        }
        TableType type = TableOperands.typeOf(table);
        if (type.isGeneric()) {
            throw type.row() == Generic.UNKNOWN
                    ? CheckAborted.silently()
                    : CheckAborted.unsupported(name.at(), "A secondary key of a generic table");
        }
        return type.secondaryKeys().stream()
                .filter(key -> key.name().equals(name.text()))
                .findFirst()
                .orElseThrow(() -> CheckAborted.unknown(
                        name.at(),
                        "table key",
                        name.text(),
                        type.secondaryKeys().stream()
                                .map(TableType.SecondaryKey::name)
                                .toList()));
    }

    /** The table as USING KEY shows it. */
    Value inOrderOf(Value table, @Nullable Identifier keyName, List<Step> steps) {
        TableType.SecondaryKey key = secondaryKey(table, keyName);
        if (key == null || key.kind() == TableType.Kind.HASHED) {
            return table;
        }
        TableType view = new TableType(
                TableType.Kind.SORTED, TableOperands.typeOf(table).row(), key.columns(), false, List.of());
        return context.hold(Calls.method(table, "inOrderOf", view, Calls.object(key)), steps);
    }

    private void checkCoversKey(Value table, RowSearch.ByTableKey search) {
        TableType type = TableOperands.typeOf(table);
        if (type.isGeneric()
                || search.key() != null
                || type.kind() == TableType.Kind.STANDARD
                || DynamicColumnChecker.applies(search.columns())) {
            return;
        }
        List<Column> given = search.columns().stream()
                .flatMap(binding -> ColumnResolver.withPart(type, binding.name()).leaves().stream())
                .toList();
        if (!given.containsAll(type.key())) {
            throw CheckAborted.fault(
                    search.columns().get(0).name().at(),
                    "WITH TABLE KEY needs all components of the table's key; WITH KEY takes any.");
        }
    }

    private Found byColumns(Value table, List<Binding> bindings, boolean binary) {
        if (bindings.stream().anyMatch(binding -> binding.name().isDynamic())) {
            return new Found(table, new DynamicColumnChecker(context).find(table, bindings, binary), List.of());
        }
        TableType type = TableOperands.typeOf(table);
        if (type.isGeneric()) {
            List<Value> arguments = new ArrayList<>(List.of(table, Calls.flag(binary)));
            for (Binding binding : bindings) {
                arguments.add(Operands.cell(Calls.string(binding.name().text())));
                arguments.add(Operands.cell(context.values().read(binding.value())));
            }
            return new Found(table, Calls.call(Search.class, "byNames", Scalar.INT, arguments), List.of());
        }
        List<Column> columns = bindings.stream()
                .map(binding -> ColumnResolver.withPart(type, binding.name()))
                .toList();
        List<Value> values = IntStream.range(0, columns.size())
                .mapToObj(index -> context.values()
                        .as(bindings.get(index).value(), columns.get(index).type()))
                .toList();
        List<Value> shown = values.stream()
                .map(value -> value instanceof Value.Convert convert ? convert.value() : value)
                .filter(IrTrees::isSimple)
                .toList();
        return new Found(
                table,
                new Value.Find(table, new Value.KeyValues(new Search(type, columns, binary), columns, values)),
                shown);
    }

    /** The value is compared with the start of each row, in its own length. */
    private Found byPrefix(Value table, RowSearch.ByPrefix prefix) {
        Value value = context.values().read(prefix.value());
        Value position = Calls.function(Search.class, "byPrefix", Scalar.INT, table, Operands.cell(value));
        return new Found(table, position, List.of());
    }

    Value tableExpression(Expression.TableLine line) {
        List<Step> steps = new ArrayList<>();
        Found found = search(line.table(), context.names().table(line.table()), line.search(), steps);
        Value position = context.hold(found.position(), steps);
        List<Value> arguments = new ArrayList<>(
                List.of(Calls.string(line.table() instanceof Expression.Variable name ? name.name() : "The table")));
        found.wanted().forEach(value -> arguments.add(Operands.cell(value)));
        steps.add(Step.when(
                Operands.compare(Value.Relation.LT, position, 0),
                new Step.Raise(Calls.call(Search.class, "notFound", new Internal(AbapException.class), arguments))));
        TableType type = TableOperands.typeOf(found.table());
        if (type.isGeneric()) {
            return new Value.Aliased(new Value.Computed(steps, TableOperands.rowAt(found.table(), position)));
        }
        return TableOperands.rowIn(
                found.table(), new Value.Computed(steps, Calls.method(found.table(), "row", type.line(), position)));
    }

    List<Step> read(TableStatement.Read read) {
        List<Step> steps = new ArrayList<>();
        Found found = search(read.table(), context.names().table(read.table()), read.search(), steps);
        Value position = context.hold(found.position(), steps);
        Value row = TableOperands.rowAt(found.table(), position);
        TargetChecker.Taken taken = context.targets().take(read.target(), read.table(), row);
        List<Step> hit = new ArrayList<>();
        Value target = taken.target();
        DynamicColumnChecker dynamic = new DynamicColumnChecker(context);
        if (target != null && DynamicColumnChecker.applies(read.comparing())) {
            hit.add(Step.when(dynamic.differ(target, row, read.comparing()), context.setSubrc(2)));
        } else if (target != null && (read.comparingAll() || !read.comparing().isEmpty())) {
            List<Value> differences = read.comparingAll()
                    ? List.of(Operands.compare(Value.Relation.NE, target, row, read.at()))
                    : read.comparing().stream()
                            .map(name -> Operands.compare(
                                    Value.Relation.NE,
                                    Operands.component(target, name),
                                    Operands.component(row, name),
                                    name.at()))
                            .toList();
            hit.add(Step.when(Operands.anyOf(differences), context.setSubrc(2)));
        }
        if (target == null || read.transporting().isEmpty()) {
            hit.addAll(taken.steps());
        } else if (DynamicColumnChecker.applies(read.transporting())) {
            hit.add(dynamic.transport(target, row, read.transporting()));
        } else {
            read.transporting()
                    .forEach(name -> hit.add(Operands.assign(
                            Operands.component(target, name), Operands.component(row, name), name.at())));
        }
        steps.add(Step.when(
                Calls.function(Search.class, "report", Internal.BOOLEAN, found.table(), position), hit, List.of()));
        return steps;
    }
}
