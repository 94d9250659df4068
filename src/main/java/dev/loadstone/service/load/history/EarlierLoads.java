package dev.loadstone.service.load.history;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.store.contribution.ContributingRequests;
import dev.loadstone.data.store.table.Publication;
import dev.loadstone.data.store.table.Publications;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import dev.loadstone.service.load.replay.RequestCuts;
import dev.loadstone.service.load.state.PreparedLoad;
import dev.loadstone.service.request.RequestLog;
import dev.loadstone.service.request.RequestSummary;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The requests of a DTP's delta whose rows are in its target, oldest first.
 *
 * @param kept those whose contributions are known
 * @param keptUnderOtherKey those that named their source rows by a key which the source no longer has
 */
public record EarlierLoads(PreparedLoad load, List<Load> all, Set<Long> kept, Set<Long> keptUnderOtherKey) {
    record Load(long request, long publication, boolean isDelta) {}

    /**
     * Finds the loads that this one follows.
     *
     * @param usesContributions false if what earlier requests kept is of no use to this one
     */
    public static EarlierLoads of(Connection connection, PreparedLoad load, long request, boolean usesContributions)
            throws SQLException {
        Name dtp = load.dtp().name();
        List<Load> all = Jdbc.list(
                connection,
                """
                SELECT r.id, p.number, EXISTS (SELECT FROM loadstone.delta_step WHERE request_id = r.id)
                FROM loadstone.request r JOIN loadstone.publication p ON p.request = r.id
                WHERE r.dtp = ? AND p.store = ? AND (r.totals -> 'rows' ->> 'read')::bigint > 0
                AND r.id >= (SELECT min(request_id) FROM loadstone.delta_step WHERE dtp = ?)
                AND p.number < ALL (SELECT number FROM loadstone.publication WHERE request = ?)
                ORDER BY p.number""",
                row -> new Load(row.getLong(1), row.getLong(2), row.getBoolean(3)),
                dtp.id(),
                load.target().name().id(),
                dtp.id(),
                request);
        Map<Name, String> keys = load.program().images().sourceKeys().signatures();
        Set<Long> kept = new HashSet<>();
        Set<Long> underOtherKey = new HashSet<>();
        for (ContributingRequests.Entry entry : ContributingRequests.all(connection, dtp)) {
            boolean sameKey =
                    keys.getOrDefault(entry.origin(), entry.sourceKey()).equals(entry.sourceKey());
            (sameKey ? kept : underOtherKey).add(entry.request());
        }
        kept.removeIf(id -> !usesContributions || underOtherKey.contains(id));
        return new EarlierLoads(load, all, kept, underOtherKey);
    }

    public boolean isEmpty() {
        return all.isEmpty();
    }

    /** The last publication without known contributions. It may have outdated what those before it kept. */
    public long keptSince() {
        return all.stream()
                .filter(each -> !kept.contains(each.request()))
                .mapToLong(Load::publication)
                .max()
                .orElse(0);
    }

    public boolean hadOtherFilter(Connection connection, Map<Name, Selection> filter) throws SQLException {
        Map<Name, DtpDefinition.Filter> today = filter.entrySet().stream()
                .filter(entry -> !entry.getValue().entries().isEmpty())
                .collect(Collectors.toMap(Map.Entry::getKey, entry -> new DtpDefinition.FixedFilter(entry.getValue())));
        return RequestCuts.distinct(
                        connection,
                        all.stream().filter(Load::isDelta).map(Load::request).toList())
                .anyMatch(cut -> !cut.filter().equals(today));
    }

    /** Why today's logic may not make again what the requests without contributions made; null if it does. */
    public @Nullable String whyNotRepeatable(
            Connection connection, RequestLog requests, LogicHistory history, boolean filterChanged)
            throws SQLException {
        long keptSince = keptSince();
        List<Load> unknown =
                all.stream().filter(each -> each.publication() <= keptSince).toList();
        if (unknown.isEmpty()) {
            return null;
        }
        for (Load earlier : unknown) {
            String change = changeSince(connection, requests.get(earlier.request()), history);
            if (change != null) {
                return notKept(earlier) + change;
            }
        }
        String cause = filterChanged
                ? "the filter has changed since"
                : load.program().images().code().readsClock()
                        ? "the logic reads the date, the time or the request"
                        : hasDeletionAfter(connection, unknown.get(0))
                                ? "rows have been deleted from the target since"
                                : null;
        return cause == null ? null : notKept(unknown.get(0)) + cause;
    }

    private static String notKept(Load earlier) {
        return "request " + earlier.request() + " did not keep it, and ";
    }

    private @Nullable String changeSince(Connection connection, RequestSummary request, LogicHistory history)
            throws SQLException {
        if (keptUnderOtherKey.contains(request.id())) {
            return "the source's key has changed since";
        }
        if (!history.hadSameLogic(request, load)) {
            return "the rules or routines have changed since";
        }
        Optional<Name> area = history.areaWithoutBuilder(load);
        if (area.isPresent()) {
            return "the area " + area.get() + " has no builder, and may hold something else by now";
        }
        SortedSet<Name> lookups = history.changedLookups(connection, request, load);
        if (!lookups.isEmpty()) {
            return lookups.first() + ", which " + (load.readsAnyStore() ? "may be" : "is")
                    + " looked up, has changed since";
        }
        long edited = Jdbc.number(connection, """
                SELECT count(*) FROM loadstone.error_row e WHERE request = ?
                AND (discarded_at IS NOT NULL OR EXISTS (SELECT FROM loadstone.error_correction WHERE error_row = e.id))""", request.id());
        return edited > 0 ? "rows of it were corrected or discarded on the error stack" : null;
    }

    private boolean hasDeletionAfter(Connection connection, Load first) throws SQLException {
        return Publications.after(connection, load.target().name(), first.publication()).stream()
                .filter(Publication::isDeletion)
                .anyMatch(deletion -> deletion.changes().deleted() > 0);
    }
}
