package dev.loadstone.abap.optimize;

import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.IrTrees;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Subprogram;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.runtime.value.SystemFields;
import dev.loadstone.abap.type.Internal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The part of a loop, and of what it calls, that works out the parameters of its SELECTs. It need not be exact: a step
 * that cannot be rehearsed is left out, and a condition that is in doubt is taken to hold. It still names the real
 * variables; {@link Shadows} makes it harmless.
 */
final class Slice {
    private final Uncertainties doubts;
    private final List<Location> reports;
    private final Value rehearsal;
    private final Locations needed = new Locations();
    private final Set<Variable> parameterRows = new HashSet<>();
    /** The inner loops and subprograms that have something to do, so that their jumps matter. */
    private final Set<Object> relevant = Collections.newSetFromMap(new IdentityHashMap<>());

    private final Map<Subprogram, List<Step>> callees = new HashMap<>();
    private final Step.Loop loop;

    /** Which jumps are kept: those that leave a loop, those that leave a subprogram, and whether at any price. */
    private record Jumps(boolean ofLoop, boolean ofSubprogram, boolean essential) {
        static final Jumps NONE = new Jumps(false, false, false);
    }

    Slice(Step.Loop original, Variable sy, Value rehearsal) {
        this.rehearsal = rehearsal;
        reports = Stream.of("SUBRC", "TABIX", "FDPOS", "DBCNT")
                .map(name -> new Location(sy, SystemFields.TYPE.slotOf(name)))
                .toList();
        doubts = new Uncertainties(CallGraph.stepsReachedFrom(original), reports);
        Step.Loop sliced;
        int before;
        do {
            before = needed.size() + relevant.size();
            callees.clear();
            sliced = withBody(original, steps(bodyOf(original), new Jumps(true, false, false)));
        } while (before < needed.size() + relevant.size());
        loop = sliced;
    }

    Step.Loop loop() {
        return loop;
    }

    List<Step> of(Subprogram callee) {
        return relevant.contains(callee) ? callees.getOrDefault(callee, List.of()) : List.of();
    }

    List<Step> allSteps() {
        return Stream.concat(Stream.of(loop), callees.keySet().stream().flatMap(callee -> of(callee).stream()))
                .toList();
    }

    static boolean canRehearse(Step.Loop loop) {
        return Effects.isHarmless(header(loop));
    }

    private List<Step> steps(List<Step> steps, Jumps jumps) {
        return steps.stream().flatMap(step -> step(step, jumps).stream()).toList();
    }

    private List<Step> step(Step step, Jumps jumps) {
        return switch (step) {
            case Step.At at -> steps(at.steps(), jumps);
            case Step.If choice -> choice(choice.branches(), choice.otherwise(), jumps);
            case Step.Loop inner -> innerLoop(inner, jumps);
            case Step.While inner -> innerWhile(inner, jumps);
            case Step.Try attempt -> steps(attempt.body(), jumps);
            case Step.Finally guarded -> Step.concat(steps(guarded.body(), jumps), steps(guarded.last(), Jumps.NONE));
            case Step.Invoke invoke -> invoke(invoke);
            case Step.Jump jump ->
                (jump == Step.Jump.RETURN ? jumps.ofSubprogram() : jumps.ofLoop()) ? List.of(jump) : List.of();
            case Step.Assign ignored -> simple(step);
            case Step.Bind ignored -> simple(step);
            case Step.Evaluate ignored -> simple(step);
            case Step.Attempt ignored -> guessesIn(IrTrees.children(step));
            case Step.Raise ignored -> guessesIn(IrTrees.children(step));
            case Step.BreakPoint ignored -> guessesIn(IrTrees.children(step));
        };
    }

    private List<Step> simple(Step step) {
        return Effects.canRehearse(step) && isNeeded(step) ? List.of(keep(step)) : guessesIn(IrTrees.children(step));
    }

    private boolean isNeeded(Step step) {
        Value target = Effects.target(step);
        if (step instanceof Step.Bind bind && bind.object() != null && needed.overlaps(Location.of(bind.object()))) {
            // What is needed may be written through the pointer, as by a parameter that a subprogram changes.
            needed.add(Location.whole(bind.pointer().variable()));
        }
        return (target != null && needed.overlaps(Location.of(target)))
                || reportsSomethingNeeded(Effects.sources(step));
    }

    private boolean reportsSomethingNeeded(Object values) {
        return needed.overlapsAny(reports) && Effects.setsSystemFields(values);
    }

    /** Notes what a step or value reads, and slices the steps inside it. */
    private <T> T keep(T node) {
        Value target = node instanceof Step step ? Effects.target(step) : null;
        Location written = target == null ? null : Location.of(target);
        Location.readBy(node).stream()
                .filter(location -> !location.equals(written))
                .forEach(needed::add);
        if (node instanceof Step step) {
            needed.addAll(Location.readBy(Effects.sources(step)));
        }
        Map<Object, Object> sliced = new HashMap<>();
        outermostComputed(node)
                .forEach(computed -> sliced.put(
                        computed, new Value.Computed(steps(computed.steps(), Jumps.NONE), keep(computed.result()))));
        return sliced.isEmpty()
                ? node
                : IrTrees.rewrite(
                        node, part -> part instanceof Value.Computed ? sliced.getOrDefault(part, part) : part);
    }

    private static List<Value.Computed> outermostComputed(Object node) {
        return node instanceof Value.Computed computed
                ? List.of(computed)
                : IrTrees.children(node).stream()
                        .flatMap(child -> outermostComputed(child).stream())
                        .toList();
    }

    /** What must be done of values whose results are not needed. */
    private List<Step> guessesIn(Object node) {
        Value.Call select = Effects.select(node);
        if (node instanceof Value.Computed computed) {
            return Step.concat(steps(computed.steps(), Jumps.NONE), guessesIn(computed.result()));
        } else if (select != null) {
            Value parameters = select.arguments().get(3);
            Location.readBy(parameters).forEach(location -> parameterRows.add(location.variable()));
            return List.of(keep(Calls.run(rehearsal, "guess", select.arguments().get(2), parameters)));
        }
        return IrTrees.children(node).stream()
                .flatMap(child -> guessesIn(child).stream())
                .toList();
    }

    private List<Step> choice(List<Step.Branch> branches, List<Step> otherwise, Jumps jumps) {
        List<Step> rest = steps(otherwise, jumps);
        for (int index = branches.size() - 1; index >= 0; index--) {
            Value condition = branches.get(index).condition();
            List<Step> body = steps(branches.get(index).body(), jumps);
            List<Step> both = Step.concat(body, rest);
            boolean worthTesting = (doubts.isSure(condition) || jumps.essential()) ? !both.isEmpty() : writesData(both);
            rest = Effects.isHarmless(condition) && (worthTesting || reportsSomethingNeeded(condition))
                    ? List.of(Step.when(keep(condition), body, rest))
                    : Step.concat(guessesIn(condition), withoutJumps(both));
        }
        return rest;
    }

    private boolean writesData(List<Step> steps) {
        return IrTrees.all(steps, Step.class).stream()
                .map(Effects::target)
                .filter(Objects::nonNull)
                .map(Location::of)
                .anyMatch(location -> location != null && !parameterRows.contains(location.variable()));
    }

    private static List<Step> withoutJumps(List<Step> steps) {
        List<Step> kept = new ArrayList<>();
        for (Step step : steps) {
            switch (step) {
                case Step.If choice -> {
                    Step.Branch branch = choice.branches().get(0);
                    kept.add(Step.when(
                            branch.condition(), withoutJumps(branch.body()), withoutJumps(choice.otherwise())));
                }
                case Step.Jump ignored -> {}
                case Step.Control ignored -> kept.add(step);
                case Step.Assign ignored -> kept.add(step);
                case Step.Bind ignored -> kept.add(step);
                case Step.Evaluate ignored -> kept.add(step);
            }
        }
        return kept;
    }

    private List<Step> innerLoop(Step.Loop inner, Jumps jumps) {
        if (!canRehearse(inner) || doubts.isStale(inner.table())) {
            return List.of();
        }
        List<Step> body = body(inner, bodyOf(inner), new Jumps(true, jumps.ofSubprogram(), false));
        return body.isEmpty()
                ? guessesIn(inner.table())
                : List.of(withBody(inner, Step.concat(List.of(limit()), body)));
    }

    private List<Step> innerWhile(Step.While inner, Jumps jumps) {
        List<Step> body = Effects.isHarmless(inner.condition())
                ? body(inner, inner.body(), new Jumps(true, jumps.ofSubprogram(), true))
                : List.of();
        return body.isEmpty()
                ? List.of()
                : List.of(new Step.While(0, keep(inner.condition()), Step.concat(List.of(limit()), body)));
    }

    private List<Step> invoke(Step.Invoke invoke) {
        Subprogram callee = invoke.subprogram();
        // The empty slice ends a recursion.
        if (callees.putIfAbsent(callee, List.of()) == null) {
            callees.put(callee, body(callee, CallGraph.stepsOf(callee), new Jumps(false, true, false)));
        }
        return of(callee).isEmpty() ? List.of() : List.of(keep(invoke));
    }

    private List<Step> body(Object owner, List<Step> steps, Jumps jumps) {
        List<Step> body = steps(steps, relevant.contains(owner) ? jumps : Jumps.NONE);
        if (!body.isEmpty()) {
            relevant.add(owner);
        }
        return body;
    }

    private Step limit() {
        return Step.when(new Value.Not(Calls.method(rehearsal, "innerPass", Internal.BOOLEAN)), Step.Jump.EXIT);
    }

    private Step.Loop withBody(Step.Loop original, List<Step> body) {
        Value where = original.where();
        Value.KeyValues key = original.key();
        return new Step.Loop(
                0,
                original.cursor(),
                keep(original.table()),
                keep(original.from()),
                keep(original.to()),
                key == null ? null : keep(key),
                where != null && Effects.isHarmless(where) ? keep(where) : null,
                null,
                List.of(),
                body,
                original.isStatement(),
                original.step() == null ? null : keep(original.step()));
    }

    private static List<Object> header(Step.Loop loop) {
        return Stream.<Object>of(loop.table(), loop.from(), loop.to(), loop.key(), loop.step())
                .filter(Objects::nonNull)
                .toList();
    }

    private static List<Step> bodyOf(Step.Loop loop) {
        return Step.concat(loop.take(), loop.body());
    }
}
