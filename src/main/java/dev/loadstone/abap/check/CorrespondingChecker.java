package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Constructor;
import dev.loadstone.abap.ast.DataStatement;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.RowRange;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.value.Correspondence;
import dev.loadstone.abap.runtime.value.Search;
import dev.loadstone.abap.runtime.value.TableChanges;
import dev.loadstone.abap.type.Column;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Checks MOVE-CORRESPONDING and CORRESPONDING. Structures of known types become one assignment per component. */
record CorrespondingChecker(CheckContext context) {
    List<Step> move(DataStatement.MoveCorresponding move) {
        List<Step> steps = new ArrayList<>();
        Value source = context.repeatable(context.values().read(move.source()), steps);
        Value target = context.repeatable(context.targets().place(move.target()), steps);
        if (source.type() instanceof Structure && target.type() instanceof Structure && !move.keepingTargetLines()) {
            components(source, target, new Mapping(Map.of(), name -> true, move.expandingNested(), move.at()), steps);
        } else {
            checkAlike(source.type(), target.type(), move.at());
            steps.add(dynamic(source, target, move.expandingNested(), move.keepingTargetLines()));
        }
        return steps;
    }

    private record Mapping(Map<Integer, Identifier> sources, Predicate<String> byName, boolean deep, Position at) {}

    private static void checkAlike(Type source, Type target, Position at) {
        if (!(source.isComposite() || source instanceof Generic)) {
            throw CheckAborted.expected(at, "a structure or table", source);
        }
        if (!(target instanceof Generic)
                && !(source instanceof Generic ? target.isComposite() : source.getClass() == target.getClass())) {
            throw CheckAborted.expected(
                    at, source instanceof TableType ? "a table as the target" : "a structure as the target", target);
        }
    }

    static Step dynamic(Value source, Value target, boolean deep, boolean keepingLines) {
        return Calls.run(
                Correspondence.class,
                "move",
                Operands.cell(source),
                Operands.cell(target),
                Calls.flag(deep),
                Calls.flag(keepingLines));
    }

    Value construct(Constructor.Corresponding corresponding, Type type, List<Step> steps) {
        Value source = context.repeatable(
                type instanceof TableType
                        ? context.names().table(corresponding.source())
                        : context.values().read(corresponding.source()),
                steps);
        checkAlike(source.type(), type, corresponding.at());
        Value result = context.fresh(type, steps);
        Expression base = corresponding.base();
        if (base != null) {
            steps.add(new Step.Assign(result, context.values().as(base, type)));
        }
        Type from = source.type() instanceof TableType table ? table.row() : source.type();
        Type to = type instanceof TableType table ? table.row() : type;
        if (!(from instanceof Structure && to instanceof Structure target)) {
            if (!corresponding.mapping().isEmpty() || !corresponding.except().isEmpty()) {
                throw CheckAborted.expected(corresponding.at(), "structures for MAPPING and EXCEPT", from);
            }
            steps.add(dynamic(source, result, corresponding.deep(), type instanceof TableType));
            return result;
        }
        Map<Integer, Identifier> mapped = new HashMap<>();
        corresponding.mapping().forEach(pair -> mapped.put(slot(target, pair.target()), pair.source()));
        List<Integer> left =
                corresponding.except().stream().map(name -> slot(target, name)).toList();
        Mapping mapping = new Mapping(
                mapped,
                name -> !corresponding.exceptAll() && !left.contains(target.slotOf(name)),
                corresponding.deep() || !mapped.isEmpty(),
                corresponding.at());
        if (type instanceof Structure) {
            components(source, result, mapping, steps);
            return result;
        }
        steps.addAll(new LoopChecker(context).eachRow(source, RowRange.ALL, (cursor, row) -> {
            List<Step> body = new ArrayList<>();
            Value line = context.fresh(target, body);
            components(row, line, mapping, body);
            body.add(
                    corresponding.discardingDuplicates()
                            ? new Step.Evaluate(Calls.method(result, "add", Internal.BOOLEAN, line))
                            : Calls.run(TableChanges.class, "construct", result, line));
            return body;
        }));
        return result;
    }

    /** Each row takes the components of the lookup table's first row with its key, if there is one. */
    Value lookUp(Constructor.Lookup lookup, @Nullable Type wanted, List<Step> steps) {
        Value rows = context.repeatable(context.names().table(lookup.table()), steps);
        Value others = context.repeatable(context.names().table(lookup.lookup()), steps);
        Structure line = lineOf(rows, lookup.table().at());
        lineOf(others, lookup.lookup().at());
        Value searched = new SearchChecker(context).inOrderOf(others, lookup.key(), steps);
        TableType type = TableOperands.typeOf(searched);
        List<Column> columns = lookup.compared().stream()
                .map(pair -> ColumnResolver.named(type.row(), pair.target()))
                .toList();
        Map<Integer, Identifier> mapped = new HashMap<>();
        lookup.mapping().forEach(pair -> mapped.put(slot(line, pair.target()), pair.source()));
        Set<Integer> left = new HashSet<>();
        lookup.except().forEach(name -> left.add(slot(line, name)));
        for (Constructor.Mapped pair : lookup.compared()) {
            left.add(line.slotOf(pair.source().text()));
            left.add(line.slotOf(pair.target().text()));
        }
        Mapping mapping = new Mapping(
                mapped, name -> !lookup.exceptAll() && !left.contains(line.slotOf(name)), true, lookup.at());
        Value result = context.fresh(TableType.standard(line), steps);
        steps.addAll(new LoopChecker(context).eachRow(rows, RowRange.ALL, (cursor, row) -> {
            List<Step> body = new ArrayList<>();
            List<Value> key = IntStream.range(0, columns.size())
                    .mapToObj(index -> Operands.convert(
                            Operands.component(row, lookup.compared().get(index).source()),
                            columns.get(index).type(),
                            lookup.at()))
                    .toList();
            Value position = context.hold(
                    new Value.Find(searched, new Value.KeyValues(new Search(type, columns, false), columns, key)),
                    body);
            Value copy = context.fresh(line, body);
            body.add(new Step.Assign(copy, row));
            List<Step> found = new ArrayList<>();
            components(context.hold(TableOperands.rowAt(searched, position), found), copy, mapping, found);
            body.add(Step.when(Operands.compare(Value.Relation.GE, position, 0), found, List.of()));
            body.add(Calls.run(TableChanges.class, "construct", result, copy));
            return body;
        }));
        return Operands.convert(result, wanted == null ? rows.type() : wanted, lookup.at());
    }

    private static Structure lineOf(Value table, Position at) {
        Type row = TableOperands.typeOf(table).row();
        if (row instanceof Structure line) {
            return line;
        }
        throw CheckAborted.expected(at, "a table of structures", row);
    }

    private static int slot(Structure structure, Identifier name) {
        Column column = ColumnResolver.named(structure, name);
        if (column.path().size() != 1) {
            throw CheckAborted.unsupported(name.at(), "Mapping to the nested component " + name);
        }
        return column.path().get(0);
    }

    private void components(Value source, Value target, Mapping mapping, List<Step> steps) {
        Structure from = (Structure) source.type();
        Structure to = (Structure) target.type();
        for (int slot = 0; slot < to.size(); slot++) {
            String name = to.components().get(slot).name();
            Identifier mapped = mapping.sources().get(slot);
            int matching = from.slotMatching(to.components().get(slot));
            if (mapped == null && (matching < 0 || !mapping.byName().test(name))) {
                continue;
            }
            Value given = mapped == null ? Operands.component(source, matching) : Operands.component(source, mapped);
            Value wanted = Operands.component(target, slot);
            if (given.type() instanceof Structure && wanted.type() instanceof Structure) {
                components(given, wanted, new Mapping(Map.of(), any -> true, mapping.deep(), mapping.at()), steps);
            } else if (mapping.deep() && given.type() instanceof TableType && wanted.type() instanceof TableType) {
                steps.add(dynamic(given, wanted, true, false));
            } else {
                steps.add(Operands.assign(wanted, given, mapping.at()));
            }
        }
    }
}
