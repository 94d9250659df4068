package dev.loadstone.service.simulation;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.source.Extraction;
import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.sql.Snapshot;
import dev.loadstone.data.store.contribution.ContributionReader;
import dev.loadstone.data.store.write.RowChange;
import dev.loadstone.data.store.write.WritePreview;
import dev.loadstone.engine.PackageCut;
import dev.loadstone.engine.errors.PackageOutput;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.engine.lookup.LoadReads;
import dev.loadstone.engine.lookup.Lookup;
import dev.loadstone.engine.lookup.SharedBuffers;
import dev.loadstone.engine.program.ErrorPolicy;
import dev.loadstone.engine.program.RunContext;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.LookupDefinition;
import dev.loadstone.model.plan.LookupPlan;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.service.load.errors.StackExtraction;
import dev.loadstone.service.load.plan.PackageKeyCut;
import dev.loadstone.service.load.state.PreparedLoad;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One state of the database, in a transaction that PostgreSQL keeps from writing to anything but temporary tables. */
public final class Sandbox {
    private final PreparedLoad load;
    private final Connection connection;
    private final WritePreview preview;
    private final SharedBuffers buffers;

    Sandbox(PreparedLoad load, Connection connection, SharedBuffers buffers) throws SQLException {
        this.load = load;
        this.connection = connection;
        this.buffers = buffers;
        preview = WritePreview.prepare(connection, load.target());
        Snapshot.beginReadOnly(connection);
    }

    public PreparedLoad load() {
        return load;
    }

    public Connection connection() {
        return connection;
    }

    /** Runs the package, and compares its result with the target. */
    public Simulation simulate(PackageInput input, boolean pastErrors, Probe probe) throws SQLException {
        PackageResult result = run(input, policy(input, pastErrors), probe);
        List<LoadMessage> messages = new ArrayList<>(result.messages());
        input.notes().forEach(note -> messages.add(LoadMessage.plain("W", note)));
        String stop = reasonToStop(input, result);
        List<RowChange> changes = List.of();
        PackageOutput output = result.output();
        if (output != null) {
            Savepoint empty = connection.setSavepoint();
            try {
                changes = preview.changes(
                        connection,
                        output.rows(),
                        output.positions(),
                        output.unruledSlots(),
                        load.plan().updates(),
                        load.program()
                                .images()
                                .contributions()
                                .settlement(
                                        load.dtp().name(), input.circumstances().terms()),
                        output.contributions());
            } catch (Refusal refusal) {
                stop = refusal.getMessage();
            }
            connection.rollback(empty);
        }
        if (stop != null) {
            messages.add(LoadMessage.error(input.number(), 0, Place.NONE, 0, stop));
        }
        return new Simulation(
                load,
                input,
                output != null && stop == null,
                result,
                new TargetEffect(load.target(), changes),
                messages);
    }

    private @Nullable String reasonToStop(PackageInput input, PackageResult result) {
        int errors = result.errors().size();
        if (errors > 0 && !stacks(input)) {
            return "A real load would stop at the first row error, and store nothing.";
        }
        return errors > load.dtp().errorLimit()
                ? "More than " + load.dtp().errorLimit() + " rows are in error or held back, which is the DTP's limit."
                : null;
    }

    private boolean stacks(PackageInput input) {
        return load.dtp().errorHandling() == DtpDefinition.ErrorHandling.STACK
                && input.circumstances().partition() == null;
    }

    /** The DTP's own, unless that would stop where it should go past errors. */
    public ErrorPolicy policy(PackageInput input, boolean pastErrors) {
        // Rows on the stack keep their keys out even of a load that stops at errors.
        boolean meetsStack = input.circumstances().partition() == null
                && !input.circumstances().stacked().isEmpty();
        if (!stacks(input) && !meetsStack) {
            return pastErrors ? ErrorPolicy.PAST_ERRORS : ErrorPolicy.STOP;
        }
        return ErrorPolicy.of(
                load.dtp(),
                load.program(),
                stacks(input) || pastErrors,
                true,
                StackExtraction.toRows(
                                load.plan().sourceFields(),
                                input.circumstances().stacked())
                        .rows());
    }

    /** Cuts the extraction as a load would. It must have been planned with the cut's grouping. */
    Extraction cut(
            Extraction extraction, ExtractionRequest wanted, PackageCut cut, RunCircumstances then, Probe probe) {
        RunContext context = then.toContext(probe.budget(), ErrorPolicy.STOP, probe::isCancelled);
        return cut.isComputed()
                ? PackageKeyCut.of(extraction, wanted, load, cut, context, buffers, connection)
                : extraction;
    }

    /** Runs the package through its steps. */
    public PackageResult run(PackageInput input, ErrorPolicy policy, Probe probe) throws SQLException {
        // A statement that fails inside a routine must not take the transaction with it.
        Savepoint start = connection.setSavepoint();
        RunCircumstances when = input.circumstances();
        ContributionReader shares = new ContributionReader(
                load.target(), load.dtp().name(), when.request(), when.terms().keptSince());
        try (LoadReads reads = reads(load.plan(), input)) {
            return new SimulatedPackageRun(load.program(), input, policy, probe)
                    .run(reads.forWorker(connection), sources -> shares.find(connection, sources));
        } finally {
            connection.rollback(start);
        }
    }

    /** Per lookup of the plan, the whole row that it finds for each source row, or null. */
    public List<List<@Nullable Row>> lookUp(PackageInput input, List<Row> sourceRows) {
        TransformationPlan plan = load.plan();
        List<LookupPlan> whole = plan.lookups().stream()
                .map(lookup -> new LookupPlan(
                        lookup.name(),
                        lookup.definition().withStrategy(LookupDefinition.Strategy.PACKAGE),
                        lookup.store(),
                        lookup.keys(),
                        lookup.latest(),
                        lookup.keyDate(),
                        load.model().readableFields(lookup.store())))
                .toList();
        TransformationPlan widened = new TransformationPlan(
                plan.definition(),
                plan.sourceFields(),
                plan.exit(),
                plan.target(),
                whole,
                plan.groups(),
                plan.updates());
        List<List<@Nullable Row>> found = new ArrayList<>();
        try (LoadReads reads = reads(widened, input)) {
            for (Lookup lookup : reads.forWorker(connection).lookups()) {
                lookup.beginPackage(sourceRows);
                found.add(sourceRows.stream().map(lookup::find).toList());
            }
        }
        return found;
    }

    private LoadReads reads(TransformationPlan plan, PackageInput input) {
        return new LoadReads(
                buffers,
                load.model(),
                plan,
                input.circumstances().startedAt().toLocalDate(),
                input.size(),
                load.dtp().buffering());
    }
}
