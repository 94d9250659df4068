package dev.loadstone.engine;

import dev.loadstone.abap.runtime.RoutineFailure;
import dev.loadstone.engine.figures.Figures;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.engine.figures.RowCounts;
import dev.loadstone.engine.figures.Step;
import dev.loadstone.lookup.WorkerReads;
import dev.loadstone.model.StoreType;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.row.Row;
import dev.loadstone.row.RowIndex;
import dev.loadstone.row.RowKey;
import dev.loadstone.row.RowType;
import dev.loadstone.source.ExtractedRows;
import dev.loadstone.source.PackageReader;
import dev.loadstone.source.SourcePackage;
import dev.loadstone.source.ValueFault;
import dev.loadstone.sql.DatabaseFailure;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes packages through all steps, one after the other. Each worker has its own, with its own routine data. */
public final class PackageProcessor {
    /** Room for the deepest recursion that a routine is allowed. */
    private static final long STACK_BYTES = 16L << 20;

    private final LoadProgram program;
    private final TransformationPlan plan;
    private final ErrorPolicy policy;
    private final PackageReader reader;
    private final WorkerReads reads;
    private final Sink sink;
    private final WorkerHost host;
    private final PackageSteps steps;
    private final RowType sourceType;
    private final BlankValues blanks;
    private final RowKey holdKey;
    private final RowIndex stackedKeys;
    private StepClock clock = new StepClock();
    private Balance balance = new Balance(0);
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
        steps = new PackageSteps(
                program, host, reads.lookups(), instruments, sink, new DryRunSpread(program, context, reads));
        sourceType = RowType.ofPackage(plan.sourceFields());
        blanks = new BlankValues(plan.targetFields());
        holdKey = sourceType.key(policy.holdKey());
        stackedKeys = new RowIndex(holdKey, policy.stacked().size());
        policy.stacked().forEach(stackedKeys::putIfAbsent);
    }

    /** Starts a thread that is fit to run a processor. */
    public static void startWorker(Runnable work, String name) {
        Thread thread = new Thread(null, work, name, STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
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
        host.beginPackage(range.number());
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
        balance = new Balance(0);
        ExtractedRows extracted = reader.read(range);
        int read = extracted.rows().size();
        balance = new Balance(read);
        PackageErrors errors = new PackageErrors(policy, sourceType, range.number(), read, () -> readAgain(range));
        lastErrors = errors;
        ChangeLogImages images = program.images();
        BitSet sumsOnly = images == null ? new BitSet() : images.recordsForSumsOnly(extracted.rows());
        PackageState state = new PackageState(errors, balance, clock);
        List<Row> rows = new ArrayList<>();
        // Routines do not run on a package that the filter has emptied: where packages are cut must not show.
        if (read > 0) {
            List<Row> admitted = admit(extracted, errors);
            steps.beginPackage(range.number());
            rows = steps.run(admitted, state);
        }
        steps.begin(Step.WRITE, state);
        rows = steps.withoutErrors(Step.END, checkAgainstTarget(rows, extracted.positions(), read, errors), state);
        Records.sort(rows, read);
        List<Row> written = merge(rows);
        List<ErrorRow> errorRows = errors.errorRows();
        errorRows.stream().filter(error -> !error.held()).forEach(error -> host.add(error.message()));
        long[] positions = Records.positions(written, extracted.positions(), range.number());
        // A worker must not hold on to a second read of a package that is done.
        lastErrors = null;
        IdentityHashMap<Row, BitSet> reversing = new IdentityHashMap<>();
        if (images != null && !sumsOnly.isEmpty()) {
            written.stream()
                    .filter(row -> sumsOnly.get(Records.of(row)))
                    .forEach(row -> reversing.put(row, images.keepOnlySums(row)));
        }
        sink.write(new PackageOutput(
                range.number(),
                written,
                positions,
                index -> !reversing.isEmpty() && reversing.containsKey(written.get(index))
                        ? reversing.get(written.get(index))
                        : steps.unruledSlots(written.get(index)),
                errorRows));
        counts = balance.counts(errorRows.size(), written.size());
    }

    /** The extracted rows without those that no routine may see: unreadable ones, and those behind the error stack. */
    private List<Row> admit(ExtractedRows extracted, PackageErrors errors) {
        List<Row> rows = extracted.rows();
        sink.observe(Step.EXTRACT, rows);
        ChangeLogImages images = program.images();
        if (images != null) {
            int before = rows.size();
            images.adapt(rows);
            balance.remove(Step.EXTRACT, before - rows.size());
        }
        for (ValueFault fault : extracted.faults()) {
            errors.fail(fault.record(), "fields." + fault.field().id(), 1, fault.field() + ": " + fault.message());
        }
        if (!policy.holdKey().isEmpty() && stackedKeys.size() > 0) {
            for (Row row : rows) {
                if (stackedKeys.find(row, holdKey) != null) {
                    errors.hold(Records.of(row));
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
                errors.fail(Records.of(row), "target", 1, fault);
            } else if (sink.wants(row)
                    && !sink.has(row, positions[Math.max(1, Math.min(records, Records.of(row))) - 1])) {
                wanted.add(row);
            } else {
                unwanted++;
            }
        }
        balance.remove(Step.WRITE, unwanted);
        balance.takeErrors(Step.END, rows.size() - unwanted, wanted.size(), errors.count() - errorsBefore);
        return wanted;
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
