package dev.loadstone.abap.optimize;

import dev.loadstone.abap.ir.IrTrees;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Subprogram;
import dev.loadstone.abap.ir.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** What runs when a step runs. */
final class CallGraph {
    private CallGraph() {}

    /** All that a call does, from the start values of its variables on. */
    static List<Step> stepsOf(Subprogram subprogram) {
        return Stream.of(
                        subprogram.variables().stream().flatMap(variable -> variable.start().stream()),
                        subprogram.body().stream(),
                        subprogram.epilogue().stream())
                .flatMap(Function.identity())
                .toList();
    }

    /** The step, and the steps of every subprogram that it calls, directly or not. */
    static List<Step> stepsReachedFrom(Step step) {
        List<Step> steps = new ArrayList<>(List.of(step));
        Set<Subprogram> known = new HashSet<>();
        for (int index = 0; index < steps.size(); index++) {
            IrTrees.all(steps.get(index), Subprogram.class).stream()
                    .filter(known::add)
                    .forEach(callee -> steps.addAll(stepsOf(callee)));
        }
        return steps;
    }

    static boolean reachesSelect(Step step) {
        return IrTrees.all(stepsReachedFrom(step), Value.Call.class).stream()
                .anyMatch(call -> Effects.select(call) != null);
    }
}
