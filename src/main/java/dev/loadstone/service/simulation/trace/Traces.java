package dev.loadstone.service.simulation.trace;

import dev.loadstone.data.store.table.Publications;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import dev.loadstone.model.value.Values;
import dev.loadstone.model.value.Words;
import dev.loadstone.platform.security.RequiresSupport;
import dev.loadstone.service.load.errors.ErrorTable;
import dev.loadstone.service.load.replay.RequestCuts;
import dev.loadstone.service.load.state.PreparedLoad;
import dev.loadstone.service.request.RequestLog;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.service.request.RequestSummary;
import dev.loadstone.service.simulation.FieldNames;
import dev.loadstone.service.simulation.PackageChoice;
import dev.loadstone.service.simulation.PackageFinder;
import dev.loadstone.service.simulation.PackageInput;
import dev.loadstone.service.simulation.Packages;
import dev.loadstone.service.simulation.Probe;
import dev.loadstone.service.simulation.Sandbox;
import dev.loadstone.service.simulation.Sandboxes;
import dev.loadstone.service.simulation.SimulatedPackageRun;
import dev.loadstone.service.simulation.SimulatedVersions;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.springframework.stereotype.Service;

/** Answers "where is this document?" for one request. */
@Service
@RequiresSupport
public class Traces {
    public static final int MOST_ROWS = 20;

    private final RequestLog requests;
    private final SimulatedVersions versions;
    private final Sandboxes sandboxes;
    private final PackageFinder finder;

    Traces(RequestLog requests, SimulatedVersions versions, Sandboxes sandboxes, PackageFinder finder) {
        this.requests = requests;
        this.versions = versions;
        this.sandboxes = sandboxes;
        this.finder = finder;
    }

    /** Follows the first source rows that have the key's values, with the code that the request ran. */
    public Trace trace(long id, Map<Name, Selection> key) {
        if (key.isEmpty()) {
            throw new Refusal("A key names at least one source field and its value.");
        }
        RequestSummary request = requests.get(id);
        Set<String> notes = new LinkedHashSet<>();
        if (request.status() != RequestStatus.GREEN) {
            notes.add("The request is " + Words.of(request.status()).replace('-', ' ') + ", so none of its rows is in "
                    + request.target() + ".");
        }
        return sandboxes.use(versions.asRunBy(request, notes::add), sandbox -> {
            List<Trace.RowTrace> rows = follow(sandbox, id, key, notes);
            notes.addAll(rows.isEmpty() ? whyAbsent(sandbox, id, key) : changedStores(sandbox, request));
            return new Trace(rows, List.copyOf(notes));
        });
    }

    private List<Trace.RowTrace> follow(Sandbox sandbox, long id, Map<Name, Selection> key, Set<String> notes)
            throws SQLException {
        List<Trace.RowTrace> rows = new ArrayList<>();
        PackageInput kept = finder.kept(sandbox, id, PackageChoice.ANY);
        if (kept != null) {
            followIn(sandbox, kept, key, rows, notes);
        }
        try (Packages packages = finder.open(sandbox, new PackageChoice.OfRequest(id, PackageChoice.ANY), Probe.NONE)) {
            for (PackageInput input = packages.next();
                    input != null && rows.size() < MOST_ROWS;
                    input = packages.next()) {
                notes.addAll(input.notes());
                if (kept == null || input.number() != kept.number()) {
                    followIn(sandbox, input, key, rows, notes);
                }
            }
        } catch (Conflict gone) {
            if (kept == null) {
                throw gone;
            }
            notes.add(gone.getMessage() + " Only the package that failed was searched.");
        }
        if (rows.size() == MOST_ROWS) {
            notes.add("Only the first " + MOST_ROWS + " rows are followed. Name more fields to narrow them.");
        }
        rows.sort(Comparator.comparingInt(Trace.RowTrace::packageNumber));
        return rows;
    }

    private static void followIn(
            Sandbox sandbox, PackageInput input, Map<Name, Selection> key, List<Trace.RowTrace> rows, Set<String> notes)
            throws SQLException {
        List<Integer> records = input.records(key).stream()
                .limit(MOST_ROWS - (long) rows.size())
                .toList();
        if (records.isEmpty()) {
            return;
        }
        if (!SimulatedPackageRun.fits(sandbox.load().plan(), input)) {
            throw new Refusal(
                    "The key is in package " + input.number()
                            + ", which is too large to trace in this server's memory. Simulate that package, narrowed to the key.");
        }
        TracedPackage run = TracedPackage.run(sandbox, input, records);
        for (int record : records) {
            rows.add(new RowStory(run, record).tell());
            ErrorTable.fateOf(sandbox.connection(), input.circumstances().request(), input.number(), record)
                    .ifPresent(fate -> notes.add("Record %,d of package %,d went to the error stack, and %s"
                            .formatted(record, input.number(), fate)));
        }
    }

    private static List<String> whyAbsent(Sandbox sandbox, long id, Map<Name, Selection> key) throws SQLException {
        List<String> reasons = new ArrayList<>(List.of("The request read no such row."));
        RequestCuts.of(sandbox.connection(), id)
                .map(DtpDefinition::filter)
                .orElse(Map.of())
                .forEach((name, filter) -> {
                    FieldType type = FieldNames.require(sandbox.load().plan().sourceFields(), name, "The source")
                            .type();
                    Predicate<Object> passes =
                            ((DtpDefinition.FixedFilter) filter).selection().matcher(type);
                    boolean excluded = key.containsKey(name)
                            && key.get(name).entries().stream()
                                    .allMatch(entry -> entry instanceof Selection.Value value
                                            && !passes.test(Values.parse(type, value.text())));
                    reasons.add(
                            excluded
                                    ? "Its filter on " + name + " excludes that value."
                                    : "It read only rows that passed its filter on " + name + ".");
                });
        return reasons;
    }

    private static List<String> changedStores(Sandbox sandbox, RequestSummary request) throws SQLException {
        PreparedLoad load = sandbox.load();
        Instant started = Objects.requireNonNullElse(request.startedAt(), request.createdAt());
        Set<Name> looked = new HashSet<>(load.program().routines().storesRead());
        load.plan().lookups().forEach(lookup -> looked.add(lookup.store().name()));
        List.copyOf(looked)
                .forEach(store -> looked.addAll(load.model().store(store).members()));
        List<String> notes = new ArrayList<>();
        for (Name store : new TreeSet<>(looked)) {
            if (Publications.of(sandbox.connection(), store).stream()
                    .anyMatch(publication -> publication.publishedAt().isAfter(started))) {
                notes.add(
                        store
                                + " has been loaded since. The trace reads today's rows of it, so the request may have found others.");
            }
        }
        return notes;
    }
}
