package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.TableStatement;
import dev.loadstone.abap.dynamic.DynamicColumns;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.runtime.value.Key;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Checks AT, SUM and ON CHANGE OF. */
record ControlLevelChecker(CheckContext context) {
    List<Step> level(TableStatement.At at) {
        Value none = Calls.object(new Key(List.of()));
        LoopChecker.OpenLoop loop = context.attempt(
                        () -> Optional.of(innermost(at.at(), "AT")), Optional.<LoopChecker.OpenLoop>empty())
                .orElse(null);
        if (loop == null) {
            return context.block(at.body());
        }
        Identifier name = at.column();
        List<Step> steps = new ArrayList<>();
        Value key = name == null ? none : context.attempt(() -> levelKey(loop, name, steps), none);
        loop.levels().push(key);
        List<Step> body = new ArrayList<>(context.block(at.body()));
        loop.levels().pop();
        Value workArea = loop.workArea();
        Type line = TableOperands.lineType(loop.table());
        if (workArea != null) {
            Value masked = TableOperands.rowIn(loop.table(), Calls.method(loop.cursor(), "masked", line, key));
            body.add(0, Operands.assign(workArea, masked, at.at()));
            body.add(Step.when(
                    Operands.compare(Value.Relation.GE, Calls.method(loop.cursor(), "current", Scalar.INT), 0),
                    Operands.assign(
                            workArea,
                            TableOperands.rowIn(loop.table(), Calls.method(loop.cursor(), "row", line)),
                            at.at())));
        }
        String test = switch (at.level()) {
            case FIRST, NEW -> "beginsGroup";
            case END_OF, LAST -> "endsGroup";
        };
        Value breaks = Calls.method(loop.cursor(), test, Internal.BOOLEAN, key);
        if (!(key instanceof Value.Constant)) {
            breaks = new Value.And(Calls.function(DynamicColumns.class, "isNamed", Internal.BOOLEAN, key), breaks);
        }
        steps.add(Step.when(breaks, body, List.of()));
        return steps;
    }

    private Value levelKey(LoopChecker.OpenLoop loop, Identifier name, List<Step> steps) {
        TableType type = TableOperands.typeOf(loop.table());
        if (type.row() == Generic.UNKNOWN) {
            throw CheckAborted.silently();
        }
        return type.isGeneric() || name.isDynamic()
                ? new DynamicColumnChecker(context).level(loop.cursor(), name, steps)
                : Calls.object(Key.upTo(type, ColumnResolver.withPart(type, name)));
    }

    List<Step> sum(TableStatement.Sum sum) {
        LoopChecker.OpenLoop loop = innermost(sum.at(), "SUM");
        Value workArea = loop.workArea();
        if (workArea == null) {
            throw CheckAborted.fault(sum.at(), "SUM needs a LOOP with a work area.");
        }
        Value key = Objects.requireNonNullElse(loop.levels().peek(), Calls.object(new Key(List.of())));
        Value totals = Calls.method(
                loop.cursor(),
                "totals",
                TableOperands.lineType(loop.table()),
                key,
                TableOperands.asLine(loop.table(), workArea, sum.at()));
        return List.of(Operands.assign(workArea, TableOperands.rowIn(loop.table(), totals), sum.at()));
    }

    private LoopChecker.OpenLoop innermost(Position at, String statement) {
        LoopChecker.OpenLoop loop = context.tableLoops().peek();
        if (loop == null) {
            throw context.isInFaultyBlock()
                    ? CheckAborted.silently()
                    : CheckAborted.fault(at, statement + " is possible only inside a LOOP.");
        }
        return loop;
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
