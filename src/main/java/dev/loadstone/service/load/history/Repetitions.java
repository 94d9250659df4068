package dev.loadstone.service.load.history;

import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.ReadAhead;
import dev.loadstone.data.source.delta.DeltaLedger;
import dev.loadstone.data.source.delta.ReadLedger;
import dev.loadstone.data.source.delta.Reading;
import dev.loadstone.data.source.staging.DeletedFiles;
import dev.loadstone.data.source.staging.StagedContents;
import dev.loadstone.data.source.staging.StagedExtraction;
import dev.loadstone.data.source.staging.StagedFile;
import dev.loadstone.data.source.table.delta.Siblings;
import dev.loadstone.data.store.table.Partitioning;
import dev.loadstone.data.store.table.Publications;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.RowFilter;
import dev.loadstone.service.load.errors.StackLineage;
import dev.loadstone.service.load.replay.RequestCuts;
import dev.loadstone.service.load.state.RunningRequest;
import dev.loadstone.service.request.RequestLog;
import dev.loadstone.service.request.RequestSummary;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** Finds the requests whose input a load would count again, and does with them what its DTP's {@code repeat} says. */
final class Repetitions {
    private final Connection connection;
    private final RunningRequest run;
    private final ExtractionRequest wanted;
    private final List<Reading> readings;
    private final RequestLog requests;
    private final LogicHistory history;
    private final EarlierRows held;
    private final Name target;

    Repetitions(
            Connection connection,
            RunningRequest run,
            ExtractionRequest wanted,
            List<Reading> readings,
            RequestLog requests,
            LogicHistory history) {
        this.connection = connection;
        this.run = run;
        this.wanted = wanted;
        this.readings = readings;
        this.requests = requests;
        this.history = history;
        held = new EarlierRows(connection, run.load(), history);
        target = run.load().target().name();
    }

    /** The requests that the load replaces, or a {@link Conflict}. A partition's reload looks after its own DTP's. */
    Set<Long> resolve() throws SQLException {
        return switch (run.load().dtp().repeat()) {
            case ADD -> Set.of();
            case REFUSE -> resolve(false);
            case REPLACE -> resolve(run.partition() == null);
        };
    }

    private Set<Long> resolve(boolean replaces) throws SQLException {
        refuseIdenticalFiles();
        Set<Long> replaced = new TreeSet<>();
        for (long id : readBefore(replaces)) {
            RequestSummary earlier = requests.get(id);
            RowFilter filter = filterOf(earlier);
            boolean own = earlier.dtp().equals(run.dtp().id());
            if (!wanted.rowFilter().overlaps(filter) || (own ? isProvidedFor(earlier) : makesOtherRows(earlier))) {
                continue;
            }
            if (own
                    && replaces
                    && wanted.rowFilter().covers(filter)
                    && notReadAgain(connection, readings, id).isEmpty()) {
                replaced.add(id);
            } else if (stillHolds(earlier)) {
                throw own && replaces ? partOf(earlier) : twice(earlier, own);
            }
        }
        return replaced.isEmpty() ? replaced : withStackLoads(replaced);
    }

    /** The request may have read the table through another source, even one that has been deleted since. */
    private RowFilter filterOf(RequestSummary earlier) throws SQLException {
        Name source = Name.ofId(earlier.source());
        Model model = wanted.model().extractedFields(source).isPresent()
                ? wanted.model()
                : wanted.model()
                        .with(history.modelOf(earlier).findSource(source).stream()
                                .toList());
        return new RowFilter(
                Siblings.onFieldsOf(model, wanted.origin(), source, RequestCuts.selectionsOf(connection, earlier.id())),
                wanted.fields());
    }

    private SortedSet<Long> readBefore(boolean replaces) throws SQLException {
        SortedSet<Long> found = new TreeSet<>();
        for (Reading reading : readings) {
            found.addAll(
                    switch (reading.kind()) {
                        case TABLE -> new TableReaders(connection, target, wanted, requests, history).before(reading);
                        case FILES, STORE ->
                            reading.isEmpty() && !replaces
                                    ? List.of()
                                    : ReadLedger.readBefore(connection, target, reading);
                    });
            if (replaces && reading.kind() == Reading.Kind.FILES && !wanted.isDelta()) {
                // A full load stands for the whole source, so also for a request whose files are all deleted.
                for (long id : ReadLedger.readBefore(
                        connection, target, new Reading(reading.origin(), reading.kind(), Set.of(), true))) {
                    if (requests.get(id).dtp().equals(run.dtp().id())) {
                        found.add(id);
                    }
                }
            }
        }
        return found;
    }

    /** A delta leaves out what its DTP's partition reloads have read, or they what it has yet to take. */
    private boolean isProvidedFor(RequestSummary own) throws SQLException {
        if (run.partition() != null) {
            return true;
        }
        if (!wanted.isDelta()
                || own.settings().partition() == null
                || own.settings().mode() != DtpDefinition.Mode.DELTA) {
            return false;
        }
        return ReadAhead.byFile(connection, run.dtp(), wanted.origin()).values().stream()
                .flatMap(List::stream)
                .anyMatch(reload -> reload.request() == own.id());
    }

    private boolean makesOtherRows(RequestSummary other) {
        return new SeparateRows(
                        run.load().target(),
                        history.logicOf(other, run.load()).transformation(),
                        run.load().plan().definition())
                .areCertain();
    }

    /** Rows that were deleted or replaced since can be loaded again. */
    private boolean stillHolds(RequestSummary earlier) throws SQLException {
        Name partition = run.partition();
        if (partition == null
                && Publications.after(connection, target, Objects.requireNonNull(earlier.publication())).stream()
                        .allMatch(later -> later.replaced() == null)) {
            return true;
        }
        String condition = held.conditionOf(earlier, wanted.rowFilter());
        return held.holds(
                earlier,
                partition == null
                        ? condition
                        : condition + " AND ("
                                + Partitioning.condition(run.load().target(), partition) + ")");
    }

    private void refuseIdenticalFiles() throws SQLException {
        if (readings.stream().noneMatch(reading -> reading.kind() == Reading.Kind.FILES)) {
            return;
        }
        Map<Long, Long> originals = StagedContents.originals(connection, wanted.origin());
        Set<Long> taken = DeltaLedger.taken(connection, run.dtp(), wanted.origin());
        Map<Long, StagedFile> firsts = new HashMap<>();
        for (StagedFile file : StagedExtraction.filesOf(connection, wanted)) {
            StagedFile first = firsts.putIfAbsent(originals.get(file.id()), file);
            if (first != null && !taken.contains(file.id())) {
                throw new Conflict("The files " + first.name() + " and " + file.name() + " of " + wanted.origin()
                        + " have the same rows, which would count twice in " + target
                        + ". Delete one of them, or give " + run.dtp()
                        + " repeat: add. repeat: replace only replaces earlier requests.");
            }
        }
    }

    /** The rows that loads of the error stack brought go with the requests that had stacked them. */
    private Set<Long> withStackLoads(Set<Long> replaced) throws SQLException {
        Set<Long> all = StackLineage.withReloads(connection, replaced);
        for (long origin : StackLineage.withOrigins(connection, all)) {
            if (!all.contains(origin)) {
                throw new Conflict("repeat: replace cannot take out request " + Collections.min(replaced)
                        + ": its rows from the error stack were loaded together with those of request " + origin
                        + ", which this load does not read again. Roll that load of the stack back first.");
            }
        }
        return all;
    }

    /** What the request read that these readings do not cover. */
    static Optional<Reading> notReadAgain(Connection connection, List<Reading> readings, long request)
            throws SQLException {
        return ReadLedger.of(connection, request).stream()
                .filter(earlier -> readings.stream().noneMatch(reading -> reading.covers(earlier)))
                .findFirst();
    }

    private Conflict partOf(RequestSummary earlier) throws SQLException {
        List<String> deleted = DeletedFiles.readBy(connection, earlier.id());
        String cause = deleted.isEmpty()
                ? "this load reads only a part of what that request read"
                : "its file " + deleted.get(0) + " was deleted";
        return new Conflict("repeat: replace cannot take request " + earlier.id() + " out of " + target + ": " + cause
                + ", so rows would be lost. "
                + (deleted.isEmpty() && wanted.isDelta() ? "Set mode: full to read all again, roll" : "Roll")
                + " that request back or delete its rows, or set repeat: add to add to them.");
    }

    private Conflict twice(RequestSummary earlier, boolean own) {
        return new Conflict(target + " already holds rows that this load would read again from " + wanted.origin()
                + ": request " + earlier.id() + (own ? "" : " of " + earlier.dtp())
                + " loaded them, and they would count twice. "
                + (own
                        ? "Give " + run.dtp()
                                + " repeat: replace to take its earlier rows out, or repeat: add to add to them."
                        : "Give the DTPs filters that exclude each other, roll that request back, or give " + run.dtp()
                                + " repeat: add to add to them. repeat: replace takes out only a DTP's own rows."));
    }
}
