package dev.loadstone.engine.steps;

import dev.loadstone.abap.runtime.host.RoutineMessage;
import dev.loadstone.abap.runtime.host.Routines;
import dev.loadstone.data.row.Row;
import dev.loadstone.engine.errors.ErrorSpread;
import dev.loadstone.engine.errors.PackageErrors;
import dev.loadstone.engine.errors.RecordNumbers;
import dev.loadstone.engine.figures.PackageStep;
import dev.loadstone.engine.lookup.Lookup;
import dev.loadstone.engine.merge.CubeMerge;
import dev.loadstone.engine.merge.KeyMerge;
import dev.loadstone.engine.merge.StandardMerge;
import dev.loadstone.engine.merge.UnsetFields;
import dev.loadstone.engine.program.Instruments;
import dev.loadstone.engine.program.LoadProgram;
import dev.loadstone.engine.program.TargetKeyLogic;
import dev.loadstone.engine.program.WorkerHost;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.plan.RulePlan;
import dev.loadstone.model.plan.TransformationPlan;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Takes source rows through the exit, the start routine, the lookups, the rules, the merge of equal keys and the end
 * routine. It can be run several times for one package, on parts of its rows. For one worker.
 */
public final class PackageSteps {
    private final TransformationPlan plan;
    private final TargetKeyLogic keyLogic;
    private final WorkerHost host;
    private final StepObserver observer;
    private final Routines routines;
    private final RuleStep rules;
    private final UnsetFields unset;
    private final BlankValues blanks;
    private final AlphaFields alpha;
    private final ErrorSpread spread;
    private final @Nullable KeyMerge merge;

    public PackageSteps(
            LoadProgram program,
            WorkerHost host,
            List<Lookup> lookups,
            Instruments instruments,
            StepObserver observer,
            ErrorSpread spread,
            UnaryOperator<Routines> signed) {
        this.host = host;
        this.observer = observer;
        this.spread = spread;
        plan = program.plan();
        keyLogic = program.keyLogic();
        routines = signed.apply(instruments.routines(program, host));
        List<RulePlan> coded = plan.codedRules();
        unset = new UnsetFields(plan);
        rules = new RuleStep(
                program, index -> instruments.around(coded.get(index), routines.rule(index)), lookups, unset);
        blanks = new BlankValues(plan.targetFields());
        alpha = new AlphaFields(plan.targetFields());
        merge = program.mergesBeforeEnd() ? mergeFor(plan, unset) : null;
    }

    private static KeyMerge mergeFor(TransformationPlan plan, UnsetFields unset) {
        return switch (plan.target().type()) {
            case CUBE -> new CubeMerge(plan.target());
            case STANDARD -> new StandardMerge(plan, unset);
            case WRITE_OPTIMIZED, MASTER, UNION ->
                throw new IllegalArgumentException("Rows for " + plan.target().name() + " are not merged");
        };
    }

    /** Resets the routines' data that lives for one package. */
    public void beginPackage(int number) {
        routines.beginPackage(number);
    }

    /** The target rows that the source rows give, without those in error. Routines change the source rows in place. */
    public List<Row> run(List<Row> source, PackageState state) {
        state.errors().enterRoutines(source);
        List<Row> rows = routine(PackageStep.EXIT, !plan.exit().isBlank(), routines::exit, source, state);
        if (plan.definition().has(RoutineKind.EXPERT)) {
            return routine(PackageStep.RULES, true, routines::expert, rows, state);
        }
        rows = routine(PackageStep.START, plan.definition().has(RoutineKind.START), routines::start, rows, state);
        if (!plan.lookups().isEmpty()) {
            begin(PackageStep.LOOKUPS, state);
        }
        @Nullable Row[][] found = rules.readLookups(rows);
        begin(PackageStep.RULES, state);
        routines.beginRules(rows);
        rows = normalized(rules.apply(rows, found, state.errors(), state.balance()));
        rows = withoutErrors(PackageStep.RULES, rows, state);
        observer.observe(PackageStep.RULES, rows);
        return routine(PackageStep.END, plan.definition().has(RoutineKind.END), this::end, merged(rows, state), state);
    }

    /**
     * Rows that have the target keys which the source rows would get, and their RECORD. Only the logic that makes the
     * key runs, and a source row whose key cannot be made gives none.
     *
     * @param prepared whether the exit and the start routine run
     */
    List<Row> keysOf(List<Row> source, boolean prepared) {
        List<Row> rows = prepared ? routines.start(routines.exit(source)) : source;
        if (plan.definition().has(RoutineKind.EXPERT)) {
            return normalized(routines.expert(rows));
        }
        List<Row> keys = normalized(rules.keysOf(rows, routines::beginRules));
        if (!keyLogic.isChangedAfterRules() || keys.isEmpty()) {
            return keys;
        }
        List<Row> both = new ArrayList<>();
        if (merge != null) {
            keys.forEach(key -> both.add(key.copy()));
        }
        if (plan.target().type().overwrites()) {
            both.addAll(normalized(routines.end(keys)));
        }
        return both;
    }

    /** The rows that the exit and the start routine leave. */
    List<Row> prepare(List<Row> source) {
        return routines.start(routines.exit(source));
    }

    /** The slots of a target row that leave the stored value alone if they are initial; null if there are none. */
    public @Nullable BitSet unruledSlots(Row result) {
        BitSet slots = unset.of(result);
        return slots.isEmpty() ? null : slots;
    }

    /** Holds back what must wait behind the errors so far, and returns the rows that go on after the step. */
    public List<Row> withoutErrors(PackageStep step, List<Row> rows, PackageState state) {
        return withoutErrors(step, rows, state, state.errors().count());
    }

    public List<Row> withoutErrors(PackageStep step, List<Row> rows, PackageState state, int errorsBefore) {
        PackageErrors errors = state.errors();
        spread.after(step, rows, errors);
        List<Row> sound = errors.withoutErrors(rows);
        int unmerged = errors.takeUnmerged();
        state.balance().merge(-unmerged);
        state.balance().takeErrors(step, rows.size() + unmerged, sound.size(), errors.count() - errorsBefore);
        return sound;
    }

    private List<Row> routine(
            PackageStep step, boolean present, UnaryOperator<List<Row>> routine, List<Row> input, PackageState state) {
        List<Row> output = input;
        if (present) {
            begin(step, state);
            int before = input.size();
            int errorsBefore = state.errors().count();
            List<RoutineMessage> reported = new ArrayList<>();
            output = host.collectingRowErrors(reported, () -> routine.apply(input));
            state.balance().step(step, before, output.size(), 0);
            reported.forEach(error -> state.errors().fail(error.record(), error.where(), error.line(), error.text()));
            boolean ofTarget = step == PackageStep.RULES || step == PackageStep.END;
            output = withoutErrors(step, ofTarget ? normalized(output) : output, state, errorsBefore);
        }
        observer.observe(step, output);
        return output;
    }

    private List<Row> end(List<Row> rows) {
        return host.watchingWrites(unset::written, () -> routines.end(rows));
    }

    private List<Row> merged(List<Row> rows, PackageState state) {
        if (merge == null) {
            return rows;
        }
        rows.forEach(blanks::makeInitial);
        List<Row> merged = merge.merge(rows, (kept, absorbed) -> {
            state.errors().merged(RecordNumbers.of(kept), RecordNumbers.of(absorbed));
            observer.observeMerged(absorbed, kept);
        });
        state.balance().merge(rows.size() - merged.size());
        return merged;
    }

    private List<Row> normalized(List<Row> targetRows) {
        alpha.pad(targetRows);
        return targetRows;
    }

    public void begin(PackageStep step, PackageState state) {
        if (host.isCancelled()) {
            throw new CancellationException();
        }
        state.clock().begin(step);
    }
}
