package dev.loadstone.abap.optimize;

import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.IrTrees;
import dev.loadstone.abap.ir.Program;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Subprogram;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.runtime.select.Rehearsal;
import dev.loadstone.abap.runtime.select.SelectSite;
import dev.loadstone.abap.runtime.value.Cursor;
import dev.loadstone.abap.runtime.value.Frame;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.model.problem.Place;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Puts a {@link Rehearsal} before each loop that runs SELECTs, itself or in what it calls. Routines cannot write to a
 * store, so their reads can be done early; and the loop itself stays as it is, so a wrong guess changes no result.
 */
public final class Prefetching {
    /** The place of the field routines' rehearsal, in a load's messages. */
    public static final Place RULES = Place.RULES;

    private static final int MOST_ROUNDS = 4;

    private final Program program;

    public Prefetching(Program program) {
        this.program = program;
    }

    /** Rewrites the loops of the given subprograms. */
    public void apply(List<Subprogram> subprograms) {
        if (program.selectSites().statements().isEmpty()) {
            return;
        }
        Map<Subprogram, List<Step>> bodies = new LinkedHashMap<>();
        for (Subprogram subprogram : subprograms) {
            bodies.put(subprogram, IrTrees.rewrite(subprogram.body(), node -> {
                List<Step> rehearsal =
                        node instanceof Step.Loop loop ? rehearsalOf(loop, subprogram, cursor -> List.of()) : List.of();
                return rehearsal.isEmpty()
                        ? node
                        : new Step.At(
                                0,
                                Stream.concat(rehearsal.stream(), Stream.of((Step) node))
                                        .toList());
            }));
        }
        bodies.forEach((subprogram, body) -> subprogram.define(body, subprogram.epilogue()));
    }

    /** The engine loops over a package for the field routines; this is the rehearsal of that loop. */
    public Optional<Subprogram> beforeRules(List<Subprogram> rules, Structure sourceRow) {
        Subprogram driver = program.add(new Subprogram(RULES.toString(), RULES));
        TableType rows = TableType.standard(sourceRow);

        Value.Var table = new Value.Var(driver.declare("", rows, Variable.Form.POINTER));
        List<Step> body = new ArrayList<>();
        for (Subprogram rule : rules) {
            Variable frame = driver.declare("", new Internal(Frame.class), Variable.Form.VALUE);
            body.addAll(Calls.invoke(frame, rule));
        }
        Variable cursor = driver.declare("", new Internal(Cursor.class), Variable.Form.VALUE);
        Step.Loop loop = Step.Loop.overAll(0, cursor, table, body);
        List<Step> steps = rehearsalOf(
                loop,
                driver,
                at -> List.of(
                        Calls.run(Calls.EXCHANGE, "rehearseWith", Calls.method(new Value.Var(at), "row", sourceRow))));
        Step bind = new Step.Bind(table, Calls.method(Calls.EXCHANGE, "givenAs", rows, Calls.object(rows)));
        driver.define(Stream.concat(Stream.of(bind), steps.stream()).toList(), List.of());
        return steps.isEmpty() ? Optional.empty() : Optional.of(driver);
    }

    /** None if the loop has nothing to read ahead. The function gives a pass's first steps, from its cursor. */
    private List<Step> rehearsalOf(Step.Loop loop, Subprogram driver, Function<Variable, List<Step>> beginPass) {
        if (!Slice.canRehearse(loop) || !CallGraph.reachesSelect(loop)) {
            return List.of();
        }
        Value.Var rehearsal = new Value.Var(
                program.declare("", new Internal(Rehearsal.class), Variable.Lifetime.WORKER, Variable.Form.VALUE));
        Slice slice = new Slice(loop, program.sy(), rehearsal);
        List<SelectSite> sites = IrTrees.all(slice.allSteps(), Value.Constant.class).stream()
                .map(Value.Constant::value)
                .filter(SelectSite.class::isInstance)
                .map(SelectSite.class::cast)
                .distinct()
                .toList();
        if (sites.isEmpty()) {
            return List.of();
        }
        long resultsNeeded = IrTrees.all(slice.allSteps(), Value.Call.class).stream()
                .filter(call -> Effects.select(call) != null)
                .count();
        Rehearsal.Plan plan = new Rehearsal.Plan(sites, (int) Math.min(MOST_ROUNDS, resultsNeeded + 1));
        Shadows shadows = new Shadows(program, driver, slice, rehearsal);
        Step round = new Step.Attempt(
                Stream.concat(shadows.start().stream(), Stream.of(passByPass(shadows.loop(), rehearsal, beginPass)))
                        .toList());
        return List.of(
                new Step.Assign(
                        rehearsal, Calls.method(program.selects(), "rehearsal", rehearsal.type(), Calls.object(plan))),
                new Step.While(0, Calls.method(rehearsal, "nextRound", Internal.BOOLEAN), List.of(round)));
    }

    /** An error in one pass is for the real loop to meet; the rehearsal goes on with the next. */
    private static Step passByPass(Step.Loop loop, Value rehearsal, Function<Variable, List<Step>> beginPass) {
        List<Step> body = List.of(
                Step.when(new Value.Not(Calls.method(rehearsal, "pass", Internal.BOOLEAN)), Step.Jump.EXIT),
                new Step.Attempt(Stream.concat(beginPass.apply(loop.cursor()).stream(), loop.body().stream())
                        .toList()));
        return new Step.Loop(
                0,
                loop.cursor(),
                loop.table(),
                loop.from(),
                loop.to(),
                loop.key(),
                loop.where(),
                null,
                List.of(),
                body,
                loop.isStatement(),
                loop.step());
    }
}
