package dev.loadstone.service.advice.trial;

import dev.loadstone.abap.runtime.host.Budget;
import dev.loadstone.abap.runtime.host.RoutineFailure;
import dev.loadstone.data.source.Extraction;
import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.extract.Extractor;
import dev.loadstone.data.sql.DatabaseFailure;
import dev.loadstone.data.sql.Snapshot;
import dev.loadstone.data.store.table.StoreLocks;
import dev.loadstone.engine.lookup.LoadReads;
import dev.loadstone.engine.lookup.SharedBuffers;
import dev.loadstone.engine.program.ErrorPolicy;
import dev.loadstone.engine.program.LoadProgram;
import dev.loadstone.engine.program.RunContext;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.LookupDefinition.Strategy;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.database.LoadConnections;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.RequiresModeler;
import dev.loadstone.platform.security.RequiresSupport;
import dev.loadstone.service.catalog.Drafts;
import dev.loadstone.service.catalog.ModelService;
import dev.loadstone.service.catalog.WorkingCopy;
import dev.loadstone.service.load.plan.DtpFilters;
import dev.loadstone.service.load.state.LoadPreparer;
import dev.loadstone.service.load.state.PreparedLoad;
import dev.loadstone.service.load.state.WorkerSlots;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.InstantSource;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** Searches for a DTP's fastest settings, one setting at a time, and applies them. */
@Service
@RequiresSupport
public class Trials {
    public static final int SAMPLE_ROWS = 200_000;

    private static final List<Integer> PACKAGE_SIZES = List.of(2_000, 10_000, 25_000, 50_000, 100_000);
    /** Less than this is within the noise of so short a run, and no reason to change a setting. */
    private static final double NOTABLE_GAIN = 1.1;

    private final LoadPreparer preparer;
    private final DtpFilters filters;
    private final Extractor extractor;
    private final SharedBuffers buffers;
    private final LoadConnections connections;
    private final WorkerSlots slots;
    private final ModelService models;
    private final Drafts drafts;
    private final Semaphore oneAtATime = new Semaphore(1);

    /** The first trial has the DTP's own settings, and is the best unless another is notably faster. */
    public record Search(List<Trial> trials, Trial best) {}

    Trials(
            LoadPreparer preparer,
            DtpFilters filters,
            Extractor extractor,
            SharedBuffers buffers,
            LoadConnections connections,
            WorkerSlots slots,
            ModelService models,
            Drafts drafts) {
        this.preparer = preparer;
        this.filters = filters;
        this.extractor = extractor;
        this.buffers = buffers;
        this.connections = connections;
        this.slots = slots;
        this.models = models;
        this.drafts = drafts;
    }

    /** The listener hears of each trial as it ends, and ends the search by answering false. */
    public Search search(Name dtp, Predicate<Trial> listener) {
        PreparedLoad load = preparer.prepare(dtp, models.model().dtp(dtp).buffering());
        if (!oneAtATime.tryAcquire()) {
            throw new Conflict("Settings are being tried already. Two searches at once would distort each other.");
        }
        try (Connection coordinator = connections.open();
                StoreLocks locks = StoreLocks.share(
                        coordinator,
                        load.model(),
                        load.stores(),
                        "a trial of settings for " + dtp + " by " + CurrentUser.name())) {
            Snapshot snapshot = Snapshot.export(coordinator);
            return search(load, settings -> time(load, settings, coordinator, snapshot), listener);
        } catch (SQLException failure) {
            throw new DatabaseFailure(failure);
        } catch (RoutineFailure failure) {
            throw new Refusal("The filter fails: " + failure.getMessage());
        } finally {
            oneAtATime.release();
        }
    }

    private Search search(PreparedLoad load, Function<TrialSettings, Trial> run, Predicate<Trial> listener) {
        TrialSettings own =
                new TrialSettings(load.dtp().packageSize(), Math.min(load.dtp().workers(), slots.capacity()), null);
        // The first run only warms up the caches and the JVM.
        if (run.apply(own).rows() == 0) {
            throw new Refusal(
                    load.origin() + " has no rows to try " + load.dtp().name() + " on.");
        }
        List<Function<TrialSettings, Stream<TrialSettings>>> variations = List.of(
                Stream::of,
                base -> PACKAGE_SIZES.stream().map(size -> new TrialSettings(size, base.workers(), null)),
                base -> IntStream.of(1, 2, slots.capacity() / 2, slots.capacity())
                        .filter(count -> count >= 1 && count <= Math.min(slots.capacity(), DtpDefinition.MAX_WORKERS))
                        .mapToObj(workers -> new TrialSettings(base.packageSize(), workers, null)),
                base -> Stream.of(Strategy.PACKAGE, Strategy.LOAD)
                        .filter(any -> !load.plan().lookups().isEmpty())
                        .map(strategy -> new TrialSettings(base.packageSize(), base.workers(), strategy)));
        Map<TrialSettings, Trial> tried = new LinkedHashMap<>();
        boolean wanted = true;
        for (Function<TrialSettings, Stream<TrialSettings>> variation : variations) {
            for (TrialSettings settings : variation
                    .apply(tried.isEmpty() ? own : best(tried.values()).settings())
                    .toList()) {
                if (wanted && !tried.containsKey(settings)) {
                    Trial trial = run.apply(settings);
                    tried.put(settings, trial);
                    wanted = listener.test(trial);
                }
            }
        }
        return new Search(List.copyOf(tried.values()), best(tried.values()));
    }

    private static Trial best(Collection<Trial> trials) {
        return trials.stream()
                .reduce((best, next) -> next.rowsPerSecond() > best.rowsPerSecond() * NOTABLE_GAIN ? next : best)
                .orElseThrow();
    }

    private Trial time(PreparedLoad load, TrialSettings settings, Connection coordinator, Snapshot snapshot) {
        DtpDefinition dtp = load.dtp();
        LoadProgram program = settings.strategy() == null
                ? load.program()
                : new LoadProgram(load.model(), settings.appliedTo(load.plan().definition()), dtp.buffering());
        ZonedDateTime now = ZonedDateTime.now(ZoneId.systemDefault());
        // Row errors are set aside, whatever the DTP does with them: they say nothing about speed.
        RunContext context = new RunContext(
                0,
                CurrentUser.name(),
                now,
                Budget.ofPackage(settings.workers()),
                ErrorPolicy.PAST_ERRORS,
                () -> false,
                load.facts(),
                InstantSource.system());
        ExtractionRequest wanted = new ExtractionRequest(
                load.model(),
                load.origin(),
                dtp.name(),
                0,
                ExtractionRequest.Scope.FULL,
                filters.resolve(load, coordinator, context, ignored -> {}),
                settings.packageSize(),
                dtp.semanticKey());
        try (Extraction extraction = extractor.plan(coordinator, extractor.fit(coordinator, wanted));
                LoadReads reads = new LoadReads(
                        buffers,
                        load.model(),
                        program.plan(),
                        now.toLocalDate(),
                        Math.min(SAMPLE_ROWS, extraction.estimatedRows()),
                        dtp.buffering())) {
            return new SampleRun(program, context.with(load.facts(wanted.filter())), extraction, SAMPLE_ROWS)
                    .time(settings, connections, snapshot, reads);
        } catch (SQLException failure) {
            throw new DatabaseFailure(failure);
        }
    }

    /** The DTP and its transformation as they are now, which is what a search that begins now speaks of. */
    public List<WorkingCopy> basisOf(Name name) {
        DtpDefinition dtp = models.model().dtp(name);
        return List.of(
                drafts.open(dtp.id()), drafts.open(new ObjectId(ObjectKind.TRANSFORMATION, dtp.transformation())));
    }

    /** Drafts play no part in a search. An object with another active version stays as it was seen, to be refused. */
    public List<WorkingCopy> withPresentDrafts(List<WorkingCopy> basis) {
        return basis.stream()
                .map(seen -> {
                    WorkingCopy now = drafts.open(seen.id());
                    return now.version() == seen.version() ? now : seen;
                })
                .toList();
    }

    /** The objects of the basis that the settings would change. */
    public List<WorkingCopy> changedBy(TrialSettings settings, List<WorkingCopy> basis) {
        return basis.stream()
                .filter(copy -> copy.active() != null
                        && !settings.appliedTo(copy.active()).equals(copy.active()))
                .toList();
    }

    /** Activates the DTP, and for a strategy its transformation, with these settings, unless they have changed since. */
    @RequiresModeler
    public void apply(TrialSettings settings, List<WorkingCopy> basis) {
        models.activate(
                basis.stream()
                        .map(copy -> settings.appliedTo(Objects.requireNonNull(copy.active())))
                        .toList(),
                basis);
    }
}
