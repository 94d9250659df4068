package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.FlowStatement;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.type.Scalar;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Knows where EXIT, CONTINUE and RETRY lead. A TRY with RETRY becomes a loop, so a jump of the user's loop around it
 * leaves that one first, and is repeated after it.
 */
final class Jumps {
    private final CheckContext context;
    /** Innermost first. */
    private final Deque<Block> open = new ArrayDeque<>();

    private sealed interface Block {}

    private record Loop() implements Block {}

    /** @param pending the number of the jump to repeat, or zero */
    private record RepeatedTry(List<FlowStatement.Retry> retries, Value pending, Set<Step.Jump> passing)
            implements Block {}

    Jumps(CheckContext context) {
        this.context = context;
    }

    List<Step> inLoop(Supplier<List<Step>> body) {
        return within(new Loop(), body);
    }

    boolean isInLoop() {
        return open.stream().anyMatch(Loop.class::isInstance);
    }

    /** Outside a loop, it ends the procedure. */
    List<Step> ofLoop(Step.Jump jump) {
        if (!isInLoop()) {
            return List.of(Step.Jump.RETURN);
        } else if (open.element() instanceof RepeatedTry attempt) {
            attempt.passing().add(jump);
            return List.of(new Step.Assign(attempt.pending(), Calls.integer(numberOf(jump))), Step.Jump.EXIT);
        }
        return List.of(jump);
    }

    List<Step> ofTry(FlowStatement.Try attempt, Supplier<Step> check) {
        List<FlowStatement.Retry> retries = new ArrayList<>();
        for (FlowStatement.Catch handler : attempt.handlers()) {
            retries.addAll(SyntaxTrees.all(handler.body(), FlowStatement.Retry.class));
            if (!retries.isEmpty()) {
                SyntaxTrees.all(handler.body(), FlowStatement.Try.class)
                        .forEach(inner ->
                                retries.removeAll(SyntaxTrees.all(inner.handlers(), FlowStatement.Retry.class)));
            }
        }
        if (retries.isEmpty()) {
            return List.of(check.get());
        }
        List<Step> steps = new ArrayList<>();
        RepeatedTry repeated =
                new RepeatedTry(retries, context.fresh(Scalar.INT, steps), EnumSet.noneOf(Step.Jump.class));
        steps.add(new Step.While(0, Calls.TRUE, within(repeated, () -> List.of(check.get(), Step.Jump.EXIT))));
        for (Step.Jump jump : repeated.passing()) {
            steps.add(Step.when(
                    Operands.compare(Value.Relation.EQ, repeated.pending(), numberOf(jump)), ofLoop(jump), List.of()));
        }
        return steps;
    }

    Step retry(FlowStatement.Retry retry) {
        Block target = open.stream()
                .filter(block -> block instanceof RepeatedTry attempt
                        && attempt.retries().contains(retry))
                .findFirst()
                .orElseThrow(() -> CheckAborted.fault(retry.at(), "RETRY is possible only inside a CATCH block."));
        if (!target.equals(open.element())) {
            throw CheckAborted.unsupported(retry.at(), "RETRY inside a loop or repeated TRY of its CATCH block");
        }
        return Step.Jump.CONTINUE;
    }

    private static int numberOf(Step.Jump jump) {
        return jump == Step.Jump.EXIT ? 1 : 2;
    }

    private List<Step> within(Block block, Supplier<List<Step>> body) {
        open.push(block);
        try {
            return body.get();
        } finally {
            open.pop();
        }
    }
}
