package dev.loadstone.service.simulation.trace;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.engine.figures.RowCounts;
import dev.loadstone.engine.lookup.ReadFigures;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.load.state.PreparedLoad;
import dev.loadstone.service.request.PackageLog;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.service.request.RequestSummary;
import dev.loadstone.service.simulation.Sandbox;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;

/** The reasons why running a request's package again may not give what the request got. */
final class ReplayDoubts {
    private ReplayDoubts() {}

    /** The looked-up stores that may hold other rows than the request saw. */
    static List<String> ofLookups(Sandbox sandbox, RequestSummary request) throws SQLException {
        PreparedLoad load = sandbox.load();
        SortedSet<Name> stores = new TreeSet<>(
                load.readsAnyStore()
                        ? readAccordingTo(request)
                        : load.program().routines().storesRead());
        load.plan().lookups().forEach(lookup -> stores.add(lookup.store().name()));
        List<String> doubts = new ArrayList<>();
        for (Name store : stores) {
            Optional<Boolean> same =
                    Jdbc.first(sandbox.connection(), """
                    SELECT seen.version = now.version FROM loadstone.looked_up_store seen
                    JOIN loadstone.store now ON now.name = seen.store WHERE request = ? AND store = ?""", row -> row.getBoolean(1), request.id(), store.id());
            if (same.isPresent() ? !same.get() : !isAsPublishedBefore(sandbox, store, request)) {
                doubts.add(
                        store + (same.isPresent() ? " has" : " may have") + " changed since the request looked it up.");
            }
        }
        return doubts;
    }

    private static List<Name> readAccordingTo(RequestSummary request) {
        return request.totals().lookups().stream().flatMap(ReadFigures::stores).toList();
    }

    /** For a request that did not note the versions which it saw. */
    private static boolean isAsPublishedBefore(Sandbox sandbox, Name store, RequestSummary request)
            throws SQLException {
        Instant started = Objects.requireNonNullElse(request.startedAt(), request.createdAt());
        for (StoreDefinition member : sandbox.load().model().storesBehind(store)) {
            if (Jdbc.number(sandbox.connection(), """
                    SELECT count(*) FROM loadstone.publication p
                    JOIN loadstone.store s ON s.name = p.store AND s.version = p.version
                    WHERE s.name = ? AND published_at < ?""", member.name().id(), started.atOffset(ZoneOffset.UTC)) == 0) {
                return false;
            }
        }
        return true;
    }

    /** What speaks against this run of one package, given the counts that the request recorded for it. */
    static List<String> ofPackage(TracedPackage run, Optional<RowCounts> recorded) {
        List<String> doubts = new ArrayList<>();
        if (run.input().number() > 1 && run.sandbox().load().needsOneWorker()) {
            doubts.add("The routines keep data from earlier packages, which were not run again.");
        }
        if (recorded.filter(counts -> !counts.equals(run.result().figures().rows()))
                .isPresent()) {
            doubts.add("Package %,d now ends with other row counts than it had in the request."
                    .formatted(run.input().number()));
        }
        return doubts;
    }

    /** Empty unless the package turned green, and retention has left its figures. */
    static Optional<RowCounts> recordedCounts(Connection connection, long request, int number) throws SQLException {
        return PackageLog.find(connection, request, number)
                .filter(summary -> summary.status() == RequestStatus.GREEN)
                .map(summary -> summary.figures().rows());
    }
}
