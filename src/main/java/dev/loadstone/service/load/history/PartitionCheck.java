package dev.loadstone.service.load.history;

import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.ReadAhead;
import dev.loadstone.data.source.delta.Reading;
import dev.loadstone.data.source.staging.DeletedFiles;
import dev.loadstone.data.store.table.Partitioning;
import dev.loadstone.data.store.table.Publication;
import dev.loadstone.data.store.table.Publications;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Repeats;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.RowFilter;
import dev.loadstone.service.load.errors.StackLineage;
import dev.loadstone.service.load.replay.RequestCuts;
import dev.loadstone.service.load.state.PreparedLoad;
import dev.loadstone.service.request.RequestLog;
import dev.loadstone.service.request.RequestSummary;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Refuses a partition's reload, or the delta after it, that would double or lose a row of earlier requests. */
final class PartitionCheck {
    private final Connection connection;
    private final PreparedLoad load;
    private final ExtractionRequest wanted;
    private final RequestLog requests;
    private final LogicHistory history;
    private final EarlierRows held;
    private final StoreDefinition target;

    PartitionCheck(
            Connection connection,
            PreparedLoad load,
            ExtractionRequest wanted,
            RequestLog requests,
            LogicHistory history) {
        this.connection = connection;
        this.load = load;
        this.wanted = wanted;
        this.requests = requests;
        this.history = history;
        held = new EarlierRows(connection, load, history);
        target = load.target();
    }

    /** Returns the DTP's own requests in the store. Only their rows give way. */
    Set<Long> checkReload(Name partition, List<Reading> readings) throws SQLException {
        String inPartition = Partitioning.condition(target, partition);
        Map<Long, RequestSummary> own = new TreeMap<>();
        for (Publication publication : Publications.of(connection, target.name())) {
            if (!publication.isDeletion()) {
                RequestSummary earlier = requests.get(publication.request());
                if (earlier.dtp().equals(wanted.dtp().id())) {
                    own.put(earlier.id(), earlier);
                } else if (target.type().overwrites()
                        && held.requestsIn(inPartition).contains(earlier.id())) {
                    throw refused(
                            partition,
                            "it would remove what " + earlier.dtp() + " loaded there in request " + earlier.id()
                                    + ". Roll that request back, or delete the partition's rows first.");
                }
            }
        }
        for (RequestSummary earlier : own.values()) {
            Optional<String> change = changeOfPartitions(earlier, target);
            if (change.isPresent() && held.requestsIn("TRUE").contains(earlier.id())) {
                throw refused(
                        partition,
                        change.get() + " since request " + earlier.id()
                                + ", so a row may belong to another partition now, and would be doubled or lost. Delete the content of "
                                + target.name() + " and load it anew.");
            }
        }
        Set<Long> replaced = new TreeSet<>(held.requestsIn(inPartition));
        replaced.retainAll(own.keySet());
        Set<Long> loads = StackLineage.withOrigins(connection, replaced);
        for (long id : loads) {
            requireReadAgain(partition, inPartition, requests.get(id), readings);
        }
        loads.removeIf(id -> requests.get(id).settings().reloadsErrors());
        if (loads.size() > 1
                && load.dtp().repeat() == DtpDefinition.Repeat.ADD
                && Repeats.everyLoad(
                        load.model(), load.plan().definition(), load.dtp().mode())) {
            throw refused(
                    partition,
                    "under repeat: add it holds the rows of " + loads.size()
                            + " loads, of which the reload would bring back one. Delete the partition's rows first.");
        }
        requireNoMove(partition, own.values(), readings);
        return own.keySet();
    }

    /** The last load of all partitions put each row in its place, and so did the reloads of other partitions since. */
    private void requireNoMove(Name partition, Collection<RequestSummary> own, List<Reading> readings)
            throws SQLException {
        MovedRows moved = new MovedRows(connection, load, wanted, readings);
        for (RequestSummary earlier : List.copyOf(own).reversed()) {
            String reloaded = earlier.settings().partition();
            if (earlier.settings().reloadsErrors() || partition.id().equals(reloaded)) {
                continue;
            }
            Optional<String> reason = moved.since(earlier.id());
            if (reason.isPresent()) {
                throw refused(partition, reason.get());
            }
            if (reloaded == null) {
                return;
            }
        }
    }

    private void requireReadAgain(Name partition, String inPartition, RequestSummary earlier, List<Reading> readings)
            throws SQLException {
        Optional<Reading> missing = Repetitions.notReadAgain(connection, readings, earlier.id());
        if (missing.isPresent()) {
            List<String> deleted = DeletedFiles.readBy(connection, earlier.id());
            throw lost(
                    partition,
                    earlier,
                    deleted.isEmpty()
                            ? "the reload does not read " + missing.get().origin()
                            : "its file " + deleted.get(0) + " was deleted");
        }
        RowFilter now = wanted.rowFilter();
        RowFilter then = earlier.settings().reloadsErrors()
                ? now
                : RequestCuts.filterOf(connection, earlier.id(), wanted.fields());
        for (Name field : now.narrowerFields(then)) {
            String passes = held.conditionOf(earlier, field, now.of(field)).orElse("FALSE");
            if (held.holds(earlier, "(" + inPartition + ") AND NOT (" + passes + ")")) {
                throw lost(partition, earlier, "the filter of " + field + " no longer passes all that it passed then");
            }
        }
    }

    /**
     * A delta tells the rows that a reload has loaded by making them again, so they must fall into the same partitions.
     *
     * @param reloadsByFile for the delta's files, oldest first
     */
    void checkDelta(Collection<List<ReadAhead>> reloadsByFile) throws SQLException {
        Set<ReadAhead> latest = new LinkedHashSet<>();
        for (List<ReadAhead> reloads : reloadsByFile) {
            Map<Name, ReadAhead> byPartition = new LinkedHashMap<>();
            reloads.forEach(reload -> byPartition.put(reload.partition(), reload));
            latest.addAll(byPartition.values());
        }
        for (ReadAhead reload : latest) {
            RequestSummary request = requests.get(reload.request());
            if (!request.target().equals(target.name().id())) {
                continue;
            }
            String reloaded = "The partition " + reload.partition()
                    + " was reloaded from files that this delta has yet to take, and ";
            Optional<String> change = changeOfPartitions(request, reload.target());
            if (change.isPresent()) {
                throw new Conflict(reloaded + change.get()
                        + " since. The delta could double or miss rows. Roll the reload, request " + request.id()
                        + ", back first.");
            }
            if (!RequestCuts.filterOf(connection, request.id(), wanted.fields()).covers(wanted.rowFilter())) {
                throw new Conflict(
                        reloaded + "the filter passes more than it did then. The delta would miss rows. Reload "
                                + reload.partition() + " again, or roll its reload back.");
            }
        }
    }

    /** Why the load may put a source row into another partition than the request did. */
    private Optional<String> changeOfPartitions(RequestSummary earlier, StoreDefinition partitioned)
            throws SQLException {
        Name field = Objects.requireNonNull(partitioned.partitions()).field();
        FieldMaking making = history.makingOf(field, earlier, load);
        if (!making.isSame()) {
            return Optional.of("the rules or routines that make " + field + " have changed");
        }
        if (making.inputs().clock()) {
            return Optional.of("the date or time, on which " + field + " may depend, has changed");
        }
        Optional<Name> area = history.areaWithoutBuilder(load).filter(any -> making.mayReadByRoutines());
        if (area.isPresent()) {
            return Optional.of("the area " + area.get() + ", on which " + field + " may depend, may have changed");
        }
        Set<Name> stores = making.stores(history.readByRoutines(load));
        if (!stores.isEmpty()) {
            stores.retainAll(history.changedLookups(connection, earlier, load));
        }
        return stores.stream().findFirst().map(store -> store + ", on which " + field + " depends, has changed");
    }

    private Conflict lost(Name partition, RequestSummary earlier, String cause) {
        return refused(
                partition,
                "it would lose rows of request " + earlier.id() + ", because " + cause
                        + ". If they are to go, delete the partition's rows first.");
    }

    private Conflict refused(Name partition, String reason) {
        return new Conflict("Cannot reload the partition " + partition + " of " + target.name() + ": " + reason);
    }
}
