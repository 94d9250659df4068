package dev.loadstone.engine;

import dev.loadstone.abap.runtime.host.RoutineFailure;
import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowIndex;
import dev.loadstone.data.row.RowKey;
import dev.loadstone.data.row.RowType;
import dev.loadstone.data.source.ExtractedRows;
import dev.loadstone.data.source.PackageReader;
import dev.loadstone.data.source.SourcePackage;
import dev.loadstone.data.source.ValueFault;
import dev.loadstone.data.sql.DatabaseFailure;
import dev.loadstone.engine.errors.ErrorRow;
import dev.loadstone.engine.errors.PackageErrors;
import dev.loadstone.engine.errors.PackageFailure;
import dev.loadstone.engine.errors.PackageOutput;
import dev.loadstone.engine.errors.RecordNumbers;
import dev.loadstone.engine.figures.Figures;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.engine.figures.PackageStep;
import dev.loadstone.engine.figures.RowCounts;
import dev.loadstone.engine.images.ImageFlow;
import dev.loadstone.engine.images.ImageSigns;
import dev.loadstone.engine.lookup.WorkerReads;
import dev.loadstone.engine.merge.CubeMerge;
import dev.loadstone.engine.program.ErrorPolicy;
import dev.loadstone.engine.program.Instruments;
import dev.loadstone.engine.program.LoadProgram;
import dev.loadstone.engine.program.RunContext;
import dev.loadstone.engine.program.WorkerHost;
import dev.loadstone.engine.steps.BlankValues;
import dev.loadstone.engine.steps.DryRun;
import dev.loadstone.engine.steps.DryRunSpread;
import dev.loadstone.engine.steps.PackageState;
import dev.loadstone.engine.steps.PackageSteps;
import dev.loadstone.engine.steps.Sink;
import dev.loadstone.engine.steps.StepBalance;
import dev.loadstone.engine.steps.StepClock;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.problem.Place;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Takes packages through all steps, one after the other. Each worker has its own, with its own routine data. */
public final class PackageProcessor {
    /** Room for the deepest recursion that a routine is allowed. */
    private static final long STACK_BYTES = 16L << 20;

    private static final String ROW_BY_ROW =
            "The logic also ran on each row alone, to learn what each source key contributes."
                    + " Routines that copy RECORD to their results, and make each from one source row, are faster.";

    private final LoadProgram program;
    private final TransformationPlan plan;
    private final ErrorPolicy policy;
    private final PackageReader reader;
    private final WorkerReads reads;
    private final Sink sink;
    private final WorkerHost host;
    private final RunContext context;
    private final PackageSteps steps;
    private final ImageSigns signs;
    private final ImageFlow images;
    private final RowType sourceType;
    private final BlankValues blanks;
    private final RowKey holdKey;
    private final RowIndex stackedKeys;
    private @Nullable Function<List<Row>, Optional<List<Row>>> dryRunner;
    private int packageNumber;
    private StepClock clock = new StepClock();
    private StepBalance balance = new StepBalance(0);
    private RowCounts counts = RowCounts.NONE;
    private @Nullable PackageErrors lastErrors;

    public PackageProcessor(
            LoadProgram program, RunContext context, PackageReader reader, WorkerReads reads, Sink sink) {
        this(program, context, reader, reads, sink, Instruments.NONE);
    }

    public PackageProcessor(
            LoadProgram program,
            RunContext context,
            PackageReader reader,
            WorkerReads reads,
            Sink sink,
            Instruments instruments) {
        this.program = program;
        this.reader = reader;
        this.reads = reads;
        this.sink = sink;
        plan = program.plan();
        policy = context.errors();
        host = new WorkerHost(context, instruments.around(reads));
        this.context = context;
        signs = new ImageSigns(program.images());
        images = new ImageFlow(program.images(), sink, signs, policy.stacked(), () -> packageNumber, this::dryRun);
        steps = new PackageSteps(
                program,
                host,
                reads.lookups(),
                instruments,
                sink.and(images.foreign()),
                new DryRunSpread(program, context, reads),
                signs::around);
        sourceType = RowType.ofPackage(plan.sourceFields());
        blanks = new BlankValues(plan.targetFields());
        holdKey = sourceType.key(policy.holdKey());
        stackedKeys = new RowIndex(holdKey, policy.stacked().size());
        policy.stacked().forEach(stackedKeys::putIfAbsent);
    }

    /** Starts a thread that is fit to run a processor. */
    public static void startWorker(Runnable work, String name) {
        Thread.ofPlatform().name(name).daemon().stackSize(STACK_BYTES).start(work);
    }

    /**
     * Runs one package into the sink.
     *
     * @throws PackageFailure if a row or routine fails the request
     * @throws GroupingNeeded if the request must be cut into other packages
     */
    public void process(SourcePackage range) throws SQLException {
        clock = new StepClock();
        counts = RowCounts.NONE;
        lastErrors = null;
        packageNumber = range.number();
        host.beginPackage(packageNumber);
        try {
            run(range);
        } catch (RoutineFailure failure) {
            throw new PackageFailure(LoadMessage.error(
                    range.number(), failure.record(), failure.where(), failure.line(), failure.getMessage()));
        }
    }

    /** The figures of the last package, also of one that failed. Ask once. */
    public Figures takeFigures() {
        return new Figures(1, counts, balance.removals(), clock.millis(), 0, reads.endPackage());
    }

    /** The rows that a failed package had set aside before it failed. It may read the package again. */
    public List<ErrorRow> errorsBeforeFailure() {
        return lastErrors == null ? List.of() : lastErrors.errorRows();
    }

    /** The messages of the last package. */
    public List<LoadMessage> messages() {
        return host.messages();
    }

    private void run(SourcePackage range) throws SQLException {
        balance = new StepBalance(0);
        ExtractedRows extracted = reader.read(range);
        int read = extracted.rows().size();
        balance = new StepBalance(read);
        PackageErrors errors = new PackageErrors(policy, sourceType, range.number(), read, () -> readAgain(range));
        lastErrors = errors;
        PackageState state = new PackageState(errors, balance, clock);
        long[] sourcePositions = extracted.positions();
        // Routines do not run on a package that the filter has emptied: where packages are cut must not show.
        ImageFlow.Outcome outcome = read == 0
                ? ImageFlow.Outcome.nothing()
                : images.run(
                        admit(extracted, errors),
                        new ImageFlow.Passage(
                                rows -> transform(rows, sourcePositions, read, state),
                                errors,
                                sourcePositions,
                                read,
                                steps::unruledSlots));
        steps.begin(PackageStep.WRITE, state);
        RecordNumbers.sort(outcome.rows(), read);
        List<ErrorRow> errorRows = errors.errorRows();
        if (!program.images().changeLogs().isEmpty()) {
            balance.settle(errorRows.size(), outcome.rows().size());
        }
        List<Row> written = merge(outcome.rows());
        errorRows.stream().filter(error -> !error.held()).forEach(error -> host.add(error.message()));
        if (outcome.ranRowByRow() && range.number() == 1) {
            host.add(LoadMessage.plain("I", ROW_BY_ROW));
        }
        long[] positions = RecordNumbers.positions(written, sourcePositions, range.number());
        // A worker must not hold on to a second read of a package that is done.
        lastErrors = null;
        sink.write(new PackageOutput(
                range.number(),
                written,
                positions,
                index -> steps.unruledSlots(written.get(index)),
                errorRows,
                outcome.contributions(),
                outcome.negates()));
        counts = balance.counts(errorRows.size(), written.size());
    }

    /** The rows for the target that the source rows give, without those in error. */
    private List<Row> transform(List<Row> source, long[] positions, int records, PackageState state) {
        PackageErrors errors = state.errors();
        steps.beginPackage(packageNumber);
        List<Row> rows = steps.run(source, state);
        steps.begin(PackageStep.WRITE, state);
        int errorsBefore = errors.count();
        int made = rows.size();
        rows = images.foreign().settle(rows, errors);
        balance.remove(PackageStep.WRITE, made - rows.size());
        if (errors.count() > errorsBefore) {
            rows = steps.withoutErrors(PackageStep.END, rows, state, errorsBefore);
        }
        return steps.withoutErrors(PackageStep.END, checkAgainstTarget(rows, positions, records, errors), state);
    }

    /** The extracted rows without those that no routine may see: unreadable ones, and those behind the error stack. */
    private List<Row> admit(ExtractedRows extracted, PackageErrors errors) {
        List<Row> rows = extracted.rows();
        sink.observe(PackageStep.EXTRACT, rows);
        int before = rows.size();
        images.foreign().dropUnwanted(rows);
        balance.remove(PackageStep.EXTRACT, before - rows.size());
        images.holdBehindStack(rows, errors);
        for (ValueFault fault : extracted.faults()) {
            errors.fail(
                    fault.record(), Place.FIELDS.child(fault.field().id()), 1, fault.field() + ": " + fault.message());
        }
        if (!policy.holdKey().isEmpty() && stackedKeys.size() > 0) {
            for (Row row : rows) {
                if (stackedKeys.find(row, holdKey) != null) {
                    errors.hold(RecordNumbers.of(row));
                }
            }
        }
        return errors.withoutErrors(rows);
    }

    private List<Row> checkAgainstTarget(List<Row> rows, long[] positions, int records, PackageErrors errors) {
        int errorsBefore = errors.count();
        int unwanted = 0;
        List<Row> wanted = new ArrayList<>(rows.size());
        for (Row row : rows) {
            blanks.makeInitial(row);
            String fault = sink.fault(row);
            if (fault != null) {
                errors.fail(RecordNumbers.of(row), Place.TARGET, 1, fault);
            } else if (sink.wants(row)
                    && !sink.has(row, positions[Math.max(1, Math.min(records, RecordNumbers.of(row))) - 1])) {
                wanted.add(row);
            } else {
                unwanted++;
            }
        }
        balance.remove(PackageStep.WRITE, unwanted);
        balance.takeErrors(PackageStep.END, rows.size() - unwanted, wanted.size(), errors.count() - errorsBefore);
        return wanted;
    }

    /** The rows for the target that copies of the source rows would give; empty if a routine fails. */
    private Optional<List<Row>> dryRun(List<Row> source) {
        if (dryRunner == null) {
            dryRunner = new DryRun(program, context, reads).runner(signs::around);
        }
        return dryRunner.apply(source).map(results -> {
            results.forEach(blanks::makeInitial);
            return results.stream()
                    .filter(row -> sink.fault(row) == null && sink.wants(row))
                    .collect(Collectors.toCollection(ArrayList::new));
        });
    }

    private List<Row> merge(List<Row> rows) {
        List<Row> merged = plan.target().type() == StoreType.CUBE ? new CubeMerge(plan.target()).merge(rows) : rows;
        balance.merge(rows.size() - merged.size());
        return merged;
    }

    private ExtractedRows readAgain(SourcePackage range) {
        try {
            return reader.read(range);
        } catch (SQLException failure) {
            throw new DatabaseFailure(failure);
        }
    }
}
