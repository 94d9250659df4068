package dev.loadstone.service.simulation.trace;

import dev.loadstone.engine.figures.RowCounts;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import dev.loadstone.model.value.Words;
import dev.loadstone.service.load.replay.RequestCuts;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.service.request.RequestSummary;
import dev.loadstone.service.simulation.PackageChoice;
import dev.loadstone.service.simulation.PackageFinder;
import dev.loadstone.service.simulation.PackageInput;
import dev.loadstone.service.simulation.Packages;
import dev.loadstone.service.simulation.Probe;
import dev.loadstone.service.simulation.Sandbox;
import dev.loadstone.service.simulation.SimulatedPackageRun;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One search for the rows of a key in a request's packages, on its error stack and outside its filter. */
final class KeyTrace {
    private static final int MOST_ROWS = 20;

    private final Sandbox sandbox;
    private final PackageFinder finder;
    private final RequestSummary request;
    private final Map<Name, Selection> key;
    private final RecordedErrors errors;
    private final List<String> doubts;
    private final Set<String> notes;
    private final List<Trace.RowTrace> rows = new ArrayList<>();
    private List<Trace.Excluded> excluded = List.of();

    /** The doubts are those about the code in the sandbox. */
    KeyTrace(
            Sandbox sandbox,
            PackageFinder finder,
            RequestSummary request,
            Map<Name, Selection> key,
            List<String> doubts)
            throws SQLException {
        this.sandbox = sandbox;
        this.finder = finder;
        this.request = request;
        this.key = key;
        this.doubts = Stream.concat(doubts.stream(), ReplayDoubts.ofLookups(sandbox, request).stream())
                .toList();
        notes = new LinkedHashSet<>(this.doubts);
        errors = new RecordedErrors(sandbox, request);
    }

    Trace run() throws SQLException {
        PackageInput kept = request.endedUnpublished() ? finder.kept(sandbox, request.id(), PackageChoice.ANY) : null;
        if (kept != null) {
            followIn(kept, true);
        }
        try {
            search(kept == null ? 0 : kept.number());
        } catch (Conflict gone) {
            addRowsKnownFromStack();
            if (kept == null && rows.isEmpty()) {
                throw gone;
            }
            notes.add(gone.getMessage() + " Only "
                    + (kept == null ? "its rows on the error stack were" : "the package that failed was")
                    + " searched.");
        }
        if (rows.size() + excluded.size() == MOST_ROWS) {
            notes.add("Only the first " + MOST_ROWS + " rows are followed. Name more fields to narrow them.");
        }
        rows.sort(Comparator.comparingInt(Trace.RowTrace::packageNumber));
        return new Trace(rows, excluded, List.copyOf(notes));
    }

    private void search(int keptPackage) throws SQLException {
        boolean asRead;
        long read = 0;
        try (Packages packages =
                finder.open(sandbox, new PackageChoice.OfRequest(request.id(), PackageChoice.ANY), Probe.NONE)) {
            asRead = packages.areAsRead();
            notes.addAll(packages.notes());
            for (PackageInput input = packages.next(); input != null && room() > 0; input = packages.next()) {
                read += input.size();
                if (input.number() != keptPackage) {
                    followIn(input, asRead);
                }
            }
        }
        asRead &=
                request.publication() == null || read == request.totals().rows().read();
        if (!asRead) {
            addRowsKnownFromStack();
        }
        searchOutsideFilter(asRead);
        if (rows.isEmpty() && excluded.isEmpty()) {
            notes.add(
                    asRead
                            ? "The request read no such row, and its filter excluded none."
                            : request.source() + " has no such row now. Whether it had one then cannot be told.");
        }
    }

    private void searchOutsideFilter(boolean asRead) throws SQLException {
        Map<Name, Selection> filter = RequestCuts.selectionsOf(sandbox.connection(), request.id());
        if (filter.isEmpty() || request.settings().reloadsErrors() || room() == 0) {
            return;
        }
        Set<Map<String, String>> read =
                rows.stream().map(Trace.RowTrace::source).collect(Collectors.toSet());
        try (Packages offered = finder.offeredTo(sandbox, request.id(), key)) {
            excluded = ExcludedRows.find(offered, key, filter, read, room());
        }
        excluded.stream()
                .flatMap(row -> row.fields().stream())
                .forEach(field -> notes.add("The request's filter on " + field
                        + (asRead ? " excluded rows with these values." : " excludes rows as they are now.")));
    }

    private void followIn(PackageInput input, boolean asRead) throws SQLException {
        List<Integer> records = input.records(key).stream().limit(room()).toList();
        if (records.isEmpty()) {
            return;
        }
        if (!SimulatedPackageRun.fits(sandbox.load().plan(), input)) {
            throw new Refusal(
                    "The key is in package " + input.number()
                            + ", which is too large to trace in this server's memory. Simulate that package, narrowed to the key.");
        }
        TracedPackage run = TracedPackage.run(sandbox, input, records);
        Optional<RowCounts> counts = ReplayDoubts.recordedCounts(sandbox.connection(), request.id(), input.number());
        boolean sameRows =
                asRead && counts.filter(then -> then.read() != input.size()).isEmpty();
        List<String> ofPackage = sameRows
                ? ReplayDoubts.ofPackage(run, counts)
                : List.of("These are today's rows of " + request.source() + ".");
        List<String> allDoubts =
                Stream.concat(ofPackage.stream(), doubts.stream()).toList();
        for (int record : records) {
            Trace.Rerun now = RowStory.of(run, record, allDoubts);
            Optional<Trace.Past> error = sameRows ? errors.ofReadRow(input, record) : errors.ofTodaysRow(input, record);
            Trace.Past past = error.isPresent()
                    ? error.get()
                    : withoutError(new StoredEvidence(run, request, counts), record, now, sameRows);
            rows.add(new Trace.RowTrace(input.number(), record, input.texts(record), past, now));
        }
    }

    private Trace.Past withoutError(StoredEvidence evidence, int record, Trace.Rerun now, boolean sameRows)
            throws SQLException {
        if (request.status() != RequestStatus.GREEN) {
            return Trace.Past.of(
                    Trace.Outcome.NOT_STORED,
                    "The request is " + Words.of(request.status()).replace('-', ' ') + ", so none of its rows is in "
                            + request.target() + ".");
        }
        if (!sameRows) {
            return evidence.ofTodaysRow(now.results());
        }
        return now.doubts().isEmpty() && now.outcome() != Trace.Outcome.UNKNOWN
                ? new Trace.Past(now.outcome(), List.of(), List.of())
                : evidence.ofReadRow(record, now.outcome());
    }

    /** The stack has kept rows that the source may have changed or lost since. */
    private void addRowsKnownFromStack() throws SQLException {
        rows.addAll(errors.others(key, room()));
    }

    private int room() {
        return MOST_ROWS - rows.size();
    }
}
