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
        return switch (statement) {
            case FlowStatement.If choice -> {
                List<Step.Branch> branches = choice.branches().stream()
                        .map(branch -> new Step.Branch(
                                branch.at().line(), condition(branch.condition()), context.block(branch.body())))
                        .toList();
                yield List.of(new Step.If(branches, context.block(choice.otherwise())));
            }
            case FlowStatement.Case choice -> choice(choice);
            case FlowStatement.TypeCase choice -> new ObjectChecker(context).choose(choice);
            case FlowStatement.Do loop -> {
                List<Step> steps = new ArrayList<>();
                Value times = context.hold(
                        context.attempt(() -> context.values().integer(loop.times(), 0), Calls.integer(0)), steps);
                yield counted(
                        loop,
                        steps,
                        counter -> loop.times() == null
                                ? Calls.TRUE
                                : new Value.Compare(Value.Relation.LE, counter, times),
                        loop.varied(),
                        loop.body());
            }
            case FlowStatement.While loop ->
                counted(loop, new ArrayList<>(), counter -> condition(loop.condition()), loop.varied(), loop.body());
            case FlowStatement.CatchErrors block -> List.of(new RuntimeErrorChecker(context).check(block));
            case FlowStatement.Try attempt -> new ExceptionChecker(context).attempt(attempt);
            case FlowStatement.Retry retry -> List.of(context.jumps().retry(retry));
            case FlowStatement.Message message -> new ExceptionChecker(context).message(message);
            case FlowStatement.RaiseClassic raise -> new ExceptionChecker(context).raiseClassic(raise.exception());
            case FlowStatement.RaiseNew raise ->
                List.of(new ExceptionChecker(context).raise(raise.exception(), raise.message(), raise.arguments()));
            case FlowStatement.RaiseObject raise -> List.of(new ExceptionChecker(context).raise(raise));
            case FlowStatement.Check check ->
                unless(check.condition(), context.jumps().ofLoop(Step.Jump.CONTINUE));
            case FlowStatement.Assert assertion ->
                unless(
                        assertion.condition(),
                        List.of(ExceptionChecker.fatal(Calls.string("The condition of ASSERT is not met"))));
            case FlowStatement.Exit ignored -> context.jumps().ofLoop(Step.Jump.EXIT);
            case FlowStatement.Continue ignored
            when context.isInLoop() -> context.jumps().ofLoop(Step.Jump.CONTINUE);
            case FlowStatement.Continue stray ->
                throw CheckAborted.fault(stray.at(), "CONTINUE is possible only inside a loop.");
            case FlowStatement.Return ignored -> List.of(Step.Jump.RETURN);
            case FlowStatement.BreakPoint ignored -> List.of(new Step.BreakPoint());
        };
    }

    private List<Step> unless(Condition condition, List<Step> steps) {
        return List.of(Step.when(new Value.Not(context.condition(condition)), steps, List.of()));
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
    private List<Step> counted(
            Statement loop,
            List<Step> steps,
            UnaryOperator<Value> goesOn,
            List<FlowStatement.Varied> varied,
            List<Statement> body) {
        Value index = context.sy("INDEX");
        Value outer = context.hold(index, steps);
        Value counter = context.fresh(Scalar.INT, steps);
        VaryingChecker.Passes parts = new VaryingChecker(context).check(varied, counter);
        steps.addAll(parts.before());
        // A pass that CONTINUE ends comes here too.
        List<Step> pass = new ArrayList<>(parts.store());
        pass.add(new Step.Assign(counter, Calls.function(Integers.class, "following", Scalar.INT, counter)));
        pass.add(new Step.Assign(index, counter));
        List<Step> test = List.of(Step.when(new Value.Not(goesOn.apply(counter)), Step.Jump.EXIT));
        pass.addAll(
                loop instanceof FlowStatement.While
                        ? Step.concat(parts.load(), test)
                        : Step.concat(test, parts.load()));
        pass.addAll(context.loopBody(body));
        steps.add(new Step.Finally(
                List.of(new Step.While(loop.at().line(), Calls.TRUE, pass)), List.of(new Step.Assign(index, outer))));
        steps.addAll(parts.store());
        return steps;
    }
}
