package dev.loadstone.service.load.plan;

import dev.loadstone.data.source.Extraction;
import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.ExtractionRequest.Scope;
import dev.loadstone.data.source.extract.Extractor;
import dev.loadstone.data.source.staging.UnstagedColumns;
import dev.loadstone.engine.PackageCut;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.engine.lookup.SharedBuffers;
import dev.loadstone.engine.program.ErrorPolicy;
import dev.loadstone.engine.program.ImageTerms;
import dev.loadstone.engine.program.LoadProgram;
import dev.loadstone.engine.program.RunContext;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import dev.loadstone.service.load.errors.ErrorEntry;
import dev.loadstone.service.load.errors.ErrorTable;
import dev.loadstone.service.load.errors.MissingValues;
import dev.loadstone.service.load.errors.StackExtraction;
import dev.loadstone.service.load.history.MovedRows;
import dev.loadstone.service.load.history.PartitionReloads;
import dev.loadstone.service.load.history.RequestInput;
import dev.loadstone.service.load.history.Succession;
import dev.loadstone.service.load.history.SuccessionGuard;
import dev.loadstone.service.load.state.PreparedLoad;
import dev.loadstone.service.load.state.RunningRequest;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.springframework.stereotype.Component;

/** Decides what a request reads, in its snapshot. */
@Component
public class InputPlanner {
    private final Extractor extractor;
    private final DtpFilters filters;
    private final SuccessionGuard successions;
    private final SharedBuffers buffers;
    private final ImagePlanner images;

    InputPlanner(
            Extractor extractor,
            DtpFilters filters,
            SuccessionGuard successions,
            SharedBuffers buffers,
            ImagePlanner images) {
        this.images = images;
        this.buffers = buffers;
        this.successions = successions;
        this.extractor = extractor;
        this.filters = filters;
    }

    public RequestInput plan(RunningRequest run, PackageCut cut) throws SQLException {
        PreparedLoad load = run.load();
        boolean reloadsErrors = run.settings().reloadsErrors();
        if (run.partition() != null) {
            PartitionReloads.check(
                    run.coordinator(), load.model(), load.dtp(), Objects.requireNonNull(run.partition()));
        }
        RunContext context = run.context(ErrorPolicy.STOP, run.signal()::isStopped);
        List<LoadMessage> messages = new ArrayList<>();
        // Rows on the stack have passed the filter of their day.
        Map<Name, Selection> filter =
                reloadsErrors ? Map.of() : filters.resolve(load, run.coordinator(), context, messages::addAll);
        ImagePlanner.Reading reading =
                new ImagePlanner.Reading(run.id(), scope(run), filter, reloadsErrors, run.partition() != null);
        NegatedSources.check(run.coordinator(), load, reading);
        ImageTerms terms = images.terms(run.coordinator(), load, reading);
        ExtractionRequest wanted = extractor.fit(
                run.coordinator(),
                new ExtractionRequest(
                        load.model(),
                        load.origin(),
                        run.dtp(),
                        run.id(),
                        scope(run),
                        filter,
                        run.settings().packageSize(),
                        cut.grouping(),
                        terms.readsAllImages()));
        if (!reloadsErrors) {
            UnstagedColumns.of(run.coordinator(), wanted).refuseUseOf(UsedFields.of(load, wanted));
        }
        List<ErrorEntry> stack = ErrorTable.all(run.coordinator(), run.dtp());
        if (reloadsErrors) {
            MissingValues.of(run.coordinator(), wanted, stack).refuseUseOf(UsedFields.of(load, wanted));
        }
        Extraction extraction =
                reloadsErrors ? new StackExtraction(wanted, stack) : extractor.plan(run.coordinator(), wanted);
        try {
            Succession succession = successions.plan(run, wanted, extraction);
            List<ErrorEntry> ahead = stack.stream()
                    .filter(entry -> !reloadsErrors && !succession.replaced().contains(entry.request()))
                    .toList();
            // What kept packages had left in the routines' data would be missing.
            String files =
                    load.needsOneWorker() ? null : extraction.fingerprint().orElse(null);
            List<String> warnings = new ArrayList<>(extraction.warnings());
            if (wanted.isDelta() && !reloadsErrors) {
                FormerTarget.warning(run.coordinator(), load).ifPresent(warnings::add);
                WidenedFilter.warning(run.coordinator(), load, wanted, succession.replaced())
                        .ifPresent(warnings::add);
            }
            warnings.forEach(text -> messages.add(new LoadMessage("W", 0, 0, Place.NONE, 0, text, true)));
            if (wanted.packageSize() < Math.min(run.settings().packageSize(), extraction.estimatedRows())) {
                messages.add(LoadMessage.plain(
                        "I",
                        "Packages have up to " + wanted.packageSize()
                                + " rows, since more do not fit a worker's share of the memory."));
            }
            if (load.needsOneWorker() && extraction.estimatedRows() > wanted.packageSize()) {
                messages.add(
                        LoadMessage.plain(
                                "I",
                                "The packages run in order on one worker of the server, since a routine may carry values from one package to the next."));
            }
            return new RequestInput(
                    wanted,
                    cut,
                    terms,
                    cut.isComputed()
                            ? PackageKeyCut.of(
                                    extraction,
                                    wanted,
                                    load,
                                    cut,
                                    context.with(load.facts(filter)),
                                    buffers,
                                    run.coordinator())
                            : extraction,
                    policy(run, cut, ahead, extraction),
                    succession,
                    files == null ? null : Fingerprint.of(run, wanted, cut.byTargetKey(), files, stack),
                    messages);
        } catch (SQLException | RuntimeException failure) {
            extraction.close();
            throw failure;
        }
    }

    private static Scope scope(RunningRequest run) {
        return switch (run.load().dtp().mode()) {
            case FULL -> Scope.FULL;
            // Where loading a row twice counts it twice, the reload and the next delta must not both load it.
            case DELTA ->
                run.partition() == null
                        ? Scope.DELTA
                        : run.load().addsUp() || MovedRows.needDelta(run.load()) ? Scope.RELOAD : Scope.FULL;
        };
    }

    private static ErrorPolicy policy(
            RunningRequest run, PackageCut cut, List<ErrorEntry> stack, Extraction extraction) {
        DtpDefinition dtp = run.load().dtp();
        // A failed row's partition is unknown, so a reload could not tell whether the row is its to stack.
        if (run.partition() != null) {
            return ErrorPolicy.STOP;
        }
        // Rows that a reload has read and rows that it has not are in different packages, and cannot wait for each
        // other.
        boolean splitsKeys = run.load().target().type().overwrites()
                && extraction.readAhead().higherKey(0L) != null;
        LoadProgram program = run.load().program();
        return ErrorPolicy.of(
                dtp,
                program,
                dtp.errorHandling() != DtpDefinition.ErrorHandling.STOP && !splitsKeys,
                cut.equals(PackageCut.byKey(dtp, program).replacing(cut)),
                StackExtraction.toRows(program.plan().sourceFields(), stack).rows());
    }
}
