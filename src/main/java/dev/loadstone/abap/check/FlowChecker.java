package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Condition;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.FlowStatement;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.number.Integers;
import dev.loadstone.abap.type.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Checks branches, loops and jumps. A faulty head does not keep its body from being checked. */
record FlowChecker(CheckContext context) {

    List<Step> check(FlowStatement statement) {
        if (statement instanceof FlowStatement.If choice) {
            List<Step.Branch> branches = choice.branches().stream()
                    .map(branch -> new Step.Branch(
                            branch.at().line(), condition(branch.condition()), context.block(branch.body())))
                    .toList();
            return List.of(new Step.If(branches, context.block(choice.otherwise())));
        } else if (statement instanceof FlowStatement.Case choice) {
            return choice(choice);
        } else if (statement instanceof FlowStatement.Do loop) {
            List<Step> steps = new ArrayList<>();
            Value times = context.hold(
                    context.attempt(() -> context.values().integer(loop.times(), 0), Calls.integer(0)), steps);
            return counted(
                    loop,
                    steps,
                    counter -> loop.times() == null ? Calls.TRUE : new Value.Compare(Value.Relation.LE, counter, times),
                    loop.body());
        } else if (statement instanceof FlowStatement.While loop) {
            return counted(loop, new ArrayList<>(), counter -> condition(loop.condition()), loop.body());
        } else if (statement instanceof FlowStatement.Try attempt) {
            return List.of(new ExceptionChecker(context).attempt(attempt));
        } else if (statement instanceof FlowStatement.Message message) {
            return new ExceptionChecker(context).message(message);
        } else if (statement instanceof FlowStatement.RaiseClassic raise) {
            return new ExceptionChecker(context).raiseClassic(raise.exception());
        }
        return List.of(simple(statement));
    }

    private Step simple(FlowStatement statement) {
        if (statement instanceof FlowStatement.Check check) {
            return Step.when(
                    new Value.Not(context.condition(check.condition())),
                    context.isInLoop() ? Step.Jump.CONTINUE : Step.Jump.RETURN);
        } else if (statement instanceof FlowStatement.Assert assertion) {
            return Step.when(
                    new Value.Not(context.condition(assertion.condition())),
                    ExceptionChecker.fatal(Calls.string("The condition of ASSERT is not met")));
        } else if (statement instanceof FlowStatement.Exit) {
            return context.isInLoop() ? Step.Jump.EXIT : Step.Jump.RETURN;
        } else if (statement instanceof FlowStatement.Continue) {
            if (!context.isInLoop()) {
                throw CheckAborted.fault(statement.at(), "CONTINUE is possible only inside a loop.");
            }
            return Step.Jump.CONTINUE;
        } else if (statement instanceof FlowStatement.RaiseNew raise) {
            return new ExceptionChecker(context).raise(raise.exception(), raise.arguments());
        } else if (statement instanceof FlowStatement.RaiseObject raise) {
            return new ExceptionChecker(context).raise(raise);
        }
        return statement instanceof FlowStatement.Return ? Step.Jump.RETURN : new Step.BreakPoint();
    }

    private Value condition(Condition condition) {
        return context.attempt(() -> context.condition(condition), Calls.FALSE);
    }

    private List<Step> choice(FlowStatement.Case choice) {
        List<Step> steps = new ArrayList<>();
        Value value =
                context.hold(context.attempt(() -> context.values().read(choice.value()), Operands.unknown()), steps);
        List<Step.Branch> branches = choice.branches().stream()
                .map(when -> new Step.Branch(
                        0,
                        context.attempt(() -> equalsAny(context, value, when.values()), Calls.FALSE),
                        context.block(when.body())))
                .toList();
        steps.add(new Step.If(branches, context.block(choice.otherwise())));
        return steps;
    }

    static Value equalsAny(CheckContext context, Value value, List<Expression> candidates) {
        return Operands.anyOf(candidates.stream()
                .map(candidate -> Operands.compare(
                        Value.Relation.EQ, value, context.values().read(candidate), candidate.at()))
                .toList());
    }

    /** DO and WHILE: sy-index counts the passes, is set before the condition is tested, and is restored afterwards. */
    private List<Step> counted(Statement loop, List<Step> steps, UnaryOperator<Value> goesOn, List<Statement> body) {
        Value index = context.sy("INDEX");
        Value outer = context.hold(index, steps);
        Value counter = context.fresh(Scalar.INT, steps);
        List<Step> pass = new ArrayList<>();
        pass.add(new Step.Assign(counter, Calls.function(Integers.class, "following", Scalar.INT, counter)));
        pass.add(new Step.Assign(index, counter));
        pass.add(Step.when(new Value.Not(goesOn.apply(counter)), Step.Jump.EXIT));
        pass.addAll(context.loopBody(body));
        steps.add(new Step.Finally(
                List.of(new Step.While(loop.at().line(), Calls.TRUE, pass)), List.of(new Step.Assign(index, outer))));
        return steps;
    }
}
