package dev.loadstone.engine.steps;

import dev.loadstone.abap.query.PrivateAreaStore;
import dev.loadstone.abap.runtime.host.RoutineFailure;
import dev.loadstone.abap.runtime.host.Routines;
import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.data.source.ExtractedRows;
import dev.loadstone.engine.errors.ErrorSpread;
import dev.loadstone.engine.errors.PackageErrors;
import dev.loadstone.engine.errors.PackageFailure;
import dev.loadstone.engine.errors.RecordNumbers;
import dev.loadstone.engine.lookup.Lookup;
import dev.loadstone.engine.lookup.WorkerReads;
import dev.loadstone.engine.program.ErrorPolicy;
import dev.loadstone.engine.program.Instruments;
import dev.loadstone.engine.program.LoadProgram;
import dev.loadstone.engine.program.RunContext;
import dev.loadstone.engine.program.WorkerHost;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.plan.TransformationPlan;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Runs a transformation's logic on copies of source rows, only to learn what would become of them. Its routines have
 * data of their own, and their messages are dropped. For one thread.
 */
public final class DryRun {
    private final LoadProgram program;
    private final List<Lookup> lookups;
    private final WorkerHost host;
    private @Nullable PackageSteps keySteps;

    public DryRun(LoadProgram program, RunContext context, WorkerReads reads) {
        this.program = program;
        lookups = reads.lookups();
        host = new WorkerHost(context, reads.reusingReaders().withAreas(new PrivateAreaStore(reads.areas())));
    }

    /** Rows with the target's keys that the source rows give, each with its source row's RECORD. */
    public List<Row> keysOf(List<Row> source) {
        if (source.isEmpty()) {
            return List.of();
        }
        PackageSteps steps = Objects.requireNonNullElseGet(keySteps, this::newSteps);
        keySteps = steps;
        List<Row> keys = new ArrayList<>(
                attempt(steps, source, rows -> steps.keysOf(rows, true)).orElse(List.of()));
        TransformationPlan plan = program.plan();
        if (!plan.exit().isBlank() || plan.definition().has(RoutineKind.START)) {
            // A routine may drop a row for a value that is yet to be corrected, or because of its neighbours.
            Set<Integer> found = keys.stream().map(RecordNumbers::of).collect(Collectors.toSet());
            List<Row> dropped = source.stream()
                    .filter(row -> !found.contains(RecordNumbers.of(row)))
                    .toList();
            attempt(steps, dropped, rows -> steps.keysOf(rows, false)).ifPresent(keys::addAll);
        }
        return keys;
    }

    /** What the exit and the start routine leave; empty if they fail. */
    Optional<List<Row>> prepared(List<Row> source) {
        PackageSteps steps = newSteps();
        return attempt(steps, source, steps::prepare);
    }

    /** What all steps give; empty if a routine fails. */
    Optional<List<Row>> results(List<Row> source) {
        return results(newSteps(), source);
    }

    /** As {@link #results}, for many runs, between which the routines keep their caches. */
    public Function<List<Row>, Optional<List<Row>>> runner(UnaryOperator<Routines> signed) {
        if (program.images().addsUp() && program.routines().facts().combinesPackages()) {
            // A row is not alone while the routines remember earlier runs.
            return source -> results(newSteps(signed), source);
        }
        PackageSteps steps = newSteps(signed);
        return source -> results(steps, source);
    }

    private Optional<List<Row>> results(PackageSteps steps, List<Row> source) {
        int records = source.stream().mapToInt(RecordNumbers::of).max().orElse(0);
        PackageErrors errors = new PackageErrors(
                ErrorPolicy.PAST_ERRORS,
                RowType.ofPackage(program.plan().sourceFields()),
                1,
                records,
                () -> new ExtractedRows(0));
        return attempt(
                steps, source, rows -> steps.run(rows, new PackageState(errors, new StepBalance(0), new StepClock())));
    }

    private PackageSteps newSteps() {
        return newSteps(UnaryOperator.identity());
    }

    private PackageSteps newSteps(UnaryOperator<Routines> signed) {
        return new PackageSteps(program, host, lookups, Instruments.NONE, StepObserver.NONE, ErrorSpread.NONE, signed);
    }

    /** A failure is left for the real run to report, if it meets it too. */
    private Optional<List<Row>> attempt(PackageSteps steps, List<Row> source, UnaryOperator<List<Row>> logic) {
        if (source.isEmpty()) {
            return Optional.of(List.of());
        }
        host.beginPackage(1);
        try {
            steps.beginPackage(1);
            return Optional.of(
                    logic.apply(source.stream().map(Row::copy).collect(Collectors.toCollection(ArrayList::new))));
        } catch (RoutineFailure | PackageFailure failure) {
            if (host.isCancelled()) {
                throw new CancellationException();
            }
            return Optional.empty();
        }
    }
}
