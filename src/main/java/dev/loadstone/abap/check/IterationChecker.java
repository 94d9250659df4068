package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Binding;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Iteration;
import dev.loadstone.abap.ast.RowRange;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Scalar;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Checks the LET and FOR of constructor expressions. Their names go into the current scope. */
record IterationChecker(CheckContext context) {
    void lets(List<Binding> lets, List<Step> steps) {
        lets.forEach(let -> define(let.name(), context.values().read(let.value()), steps));
    }

    /** A helper variable with a copy of the value, or a field symbol that stands for it. */
    Value.Var define(Identifier name, Value value, List<Step> steps) {
        boolean pointer = name.text().startsWith("<") || value.type() instanceof Generic;
        Value.Var variable = new Value.Var(context.subprogram()
                .declare(
                        name.text(),
                        pointer ? value.type() : TargetChecker.declarable(value.type(), name.at()),
                        pointer ? Variable.Form.POINTER : Variable.Form.VALUE));
        context.scope().put(name.text(), Symbol.of(variable));
        steps.add(pointer ? new Step.Bind(variable, value) : Operands.assign(variable, value, name.at()));
        return variable;
    }

    /** The body, inside one loop per iteration. */
    List<Step> repeat(List<Iteration> iterations, Supplier<List<Step>> body) {
        if (iterations.isEmpty()) {
            return body.get();
        }
        Iteration iteration = iterations.get(0);
        UnaryOperator<List<Step>> rest = steps -> {
            lets(iteration.lets(), steps);
            steps.addAll(repeat(iterations.subList(1, iterations.size()), body));
            return steps;
        };
        return switch (iteration) {
            case Iteration.Counting counting -> counting(counting, rest);
            case Iteration.OverGroups groups -> groups(groups, rest);
            case Iteration.OverRows over ->
                rows(over, context.names().table(over.table()), over.range(), over.index(), rest);
            case Iteration.OverMembers over ->
                rows(over, new GroupChecker(context).members(over.group()), over.range(), null, rest);
        };
    }

    private List<Step> rows(
            Iteration iteration,
            Value table,
            RowRange range,
            @Nullable Identifier index,
            UnaryOperator<List<Step>> rest) {
        return new LoopChecker(context).eachRow(table, range, (cursor, row) -> {
            List<Step> steps = new ArrayList<>();
            define(iteration.variable(), row, steps);

            if (index != null) {
                define(index, Calls.method(cursor, "tabix", Scalar.INT), steps);
            }
            return rest.apply(steps);
        });
    }

    private List<Step> counting(Iteration.Counting counting, UnaryOperator<List<Step>> rest) {
        List<Step> steps = new ArrayList<>();
        Value counter = define(counting.variable(), context.values().read(counting.start()), steps);
        Value condition = context.condition(counting.condition());
        List<Step> pass = rest.apply(new ArrayList<>());
        Expression next = counting.next() != null
                ? counting.next()
                : new Expression.Binary(
                        counting.at(),
                        Expression.Operator.ADD,
                        new Expression.Variable(
                                counting.at(), counting.variable().text()),
                        new Expression.NumberLiteral(counting.at(), BigInteger.ONE));
        pass.add(new Step.Assign(counter, context.values().as(next, counter.type())));
        if (counting.until()) {
            // UNTIL is tested after each pass, so there is at least one.
            pass.add(Step.when(condition, Step.Jump.EXIT));
        }
        steps.add(new Step.While(0, counting.until() ? Calls.TRUE : condition, pass));
        return steps;
    }

    private List<Step> groups(Iteration.OverGroups over, UnaryOperator<List<Step>> rest) {
        List<Step> steps = new ArrayList<>();
        GroupChecker checker = new GroupChecker(context);
        Value table = context.repeatable(context.names().table(over.table()), steps);
        GroupChecker.Grouped grouped = checker.group(table, over.range(), over.grouping(), steps, row -> {
            List<Step> take = new ArrayList<>();
            define(over.row(), row, take);
            return take;
        });
        List<Step> pass = new ArrayList<>();
        boolean representative = over.variable().text().equals(over.row().text());
        Value.Var variable = define(
                over.variable(), representative ? grouped.first() : checker.key(grouped, over.grouping(), pass), pass);
        checker.register(variable, grouped);
        steps.add(new Step.While(0, grouped.next(), rest.apply(pass)));
        return steps;
    }
}
