package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Grouping;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.RowRange;
import dev.loadstone.abap.ast.RowTarget;
import dev.loadstone.abap.ast.TableStatement;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.IrTrees;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.value.Groups;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks GROUP BY on internal tables. */
record GroupChecker(CheckContext context) {
    record Grouped(Value table, Value groups, Type keyType) {
        Value next() {
            return Calls.method(groups, "next", Internal.BOOLEAN);
        }

        Value first() {
            return TableOperands.rowIn(table, Calls.method(groups, "first", TableOperands.lineType(table)));
        }
    }

    /** Adds the steps that sort the rows into groups; {@code take} gives each row to the variable that the key uses. */
    Grouped group(Value table, RowRange range, Grouping grouping, List<Step> steps, Function<Value, List<Step>> take) {
        Value groups = context.temporary(new Internal(Groups.class));
        List<Type> keyType = new ArrayList<>();
        List<Step> filling = new LoopChecker(context).eachRow(table, range, (cursor, row) -> {
            List<Step> body = new ArrayList<>(take.apply(row));
            body.add(new Step.Assign(context.sy("TABIX"), Calls.method(cursor, "tabix", Scalar.INT)));
            Value key = keyOf(grouping, body);
            keyType.add(key.type());
            body.add(Calls.run(groups, "add", Operands.cell(key), cursor));
            return body;
        });
        Value tabix = context.hold(context.sy("TABIX"), steps);
        steps.add(new Step.Assign(
                groups, Calls.function(Groups.class, "of", groups.type(), table, Calls.object(keyType.get(0)))));
        steps.addAll(filling);
        steps.add(new Step.Assign(context.sy("TABIX"), tabix));
        int direction = switch (grouping.order()) {
            case AS_FOUND -> 0;
            case ASCENDING -> 1;
            case DESCENDING -> -1;
        };
        steps.add(Calls.run(groups, "arrange", Calls.integer(direction)));
        return new Grouped(table, groups, keyType.get(0));
    }

    private Value keyOf(Grouping grouping, List<Step> steps) {
        Expression single = grouping.key();
        if (single != null) {
            Value key = context.values().read(single);
            return Operands.convert(key, TargetChecker.declarable(key.type(), single.at()));
        }
        List<Value> values = grouping.components().stream()
                .map(binding -> context.values().read(binding.value()))
                .toList();
        Structure type = new Structure(IntStream.range(0, values.size())
                .mapToObj(slot -> {
                    Identifier name = grouping.components().get(slot).name();
                    return new Structure.Component(
                            name.text(),
                            TargetChecker.declarable(values.get(slot).type(), name.at()));
                })
                .toList());
        Value key = context.temporary(type);
        IntStream.range(0, values.size())
                .forEach(slot -> steps.add(new Step.Assign(
                        Operands.component(key, slot), Operands.convert(values.get(slot), type.typeAt(slot)))));
        return key;
    }

    /** The current group's key, with GROUP SIZE and GROUP INDEX. */
    Value key(Grouped grouped, Grouping grouping, List<Step> steps) {
        Value key = new Value.Content(Calls.method(grouped.groups(), "key", Generic.ANY), grouped.keyType());
        Map<String, Identifier> extras = new LinkedHashMap<>();
        Optional.ofNullable(grouping.size()).ifPresent(name -> extras.put("size", name));
        Optional.ofNullable(grouping.index()).ifPresent(name -> extras.put("number", name));
        if (extras.isEmpty() || !(grouped.keyType() instanceof Structure plain)) {
            return key;
        }
        Stream<Structure.Component> added =
                extras.values().stream().map(name -> new Structure.Component(name.text(), Scalar.INT));
        Value full = context.temporary(
                new Structure(Stream.concat(plain.components().stream(), added).toList()));
        IntStream.range(0, plain.size())
                .forEach(slot ->
                        steps.add(new Step.Assign(Operands.component(full, slot), Operands.component(key, slot))));
        extras.forEach((method, name) -> steps.add(
                new Step.Assign(Operands.component(full, name), Calls.method(grouped.groups(), method, Scalar.INT))));
        return full;
    }

    void register(@Nullable Value variable, Grouped grouped) {
        if (variable instanceof Value.Var var) {
            Type members =
                    TableType.standard(TableOperands.typeOf(grouped.table()).row());
            context.groups().put(var.variable(), Calls.method(grouped.groups(), "members", members));
        }
    }

    /** The rows of the group that a variable stands for. */
    Value members(Expression group) {
        Value named = context.values().read(group);
        Value members = named instanceof Value.Var var ? context.groups().get(var.variable()) : null;
        if (members == null) {
            throw named.type() == Generic.UNKNOWN
                    ? CheckAborted.silently()
                    : CheckAborted.fault(group.at(), "Expected the variable of a GROUP BY around this loop.");
        }
        return members;
    }

    List<Step> loop(TableStatement.Loop loop, Grouping grouping) {
        List<Step> steps = new ArrayList<>();
        List<Step> pass = new ArrayList<>();
        Value next = context.attempt(() -> head(loop, grouping, steps, pass), Calls.FALSE);
        new StatementChecker(context).declareLeftOver(loop);
        pass.addAll(context.loopBody(loop.body()));
        Value tabix = context.hold(context.sy("TABIX"), steps);
        Value subrc = context.temporary(Scalar.INT);
        steps.add(new Step.Assign(subrc, Calls.integer(4)));
        pass.add(0, new Step.Assign(subrc, Calls.integer(0)));
        steps.add(new Step.Finally(
                List.of(new Step.While(loop.at().line(), next, pass)),
                List.of(new Step.Assign(context.sy("TABIX"), tabix), new Step.Assign(context.sy("SUBRC"), subrc))));
        return steps;
    }

    private Value head(TableStatement.Loop loop, Grouping grouping, List<Step> steps, List<Step> pass) {
        Value table = context.repeatable(context.names().table(loop.table()), steps);
        Value line = TableOperands.typeOf(table).isGeneric()
                ? context.temporary(TableOperands.lineType(table))
                : context.pointer(TableOperands.lineType(table));
        Function<Value, Step> setLine = row ->
                line.type() instanceof Internal ? new Step.Assign(line, row) : new Step.Bind((Value.Var) line, row);
        TargetChecker.Taken taken =
                context.targets().take(loop.target(), loop.table(), TableOperands.rowIn(table, line));
        Grouped grouped = group(table, loop.range(), grouping, steps, row -> {
            Value current = IrTrees.all(row, Value.Call.class).stream()
                    .filter(call -> call.method().getName().equals("row"))
                    .findFirst()
                    .orElseThrow();
            return Stream.concat(Stream.of(setLine.apply(current)), taken.steps().stream())
                    .toList();
        });
        RowTarget keyTarget = loop.groupTarget();
        if (keyTarget == null) {
            pass.add(setLine.apply(Calls.method(grouped.groups(), "first", line.type())));
            pass.addAll(taken.steps());
            register(taken.target(), grouped);
        } else {
            TargetChecker.Taken key = context.targets().take(keyTarget, key(grouped, grouping, pass));
            pass.addAll(key.steps());
            register(key.target(), grouped);
        }
        pass.add(new Step.Assign(
                context.sy("TABIX"),
                Calls.method(grouped.groups(), keyTarget == null ? "firstIndex" : "number", Scalar.INT)));
        return grouped.next();
    }
}
