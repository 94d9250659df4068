package dev.loadstone.service.dashboard;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the moment that each store's data is as of. Loading a cube from a stale store does not make the cube fresh. */
final class Freshness {
    private static final int REMEMBERED_LOADS = 20_000;

    private static final String LAST_LOAD = """
            SELECT publication.number, request.source, request.target, request.started_at FROM loadstone.publication
            JOIN loadstone.request ON request.id = publication.request AND request.is_regular
            WHERE publication.store = %s ORDER BY publication.number DESC LIMIT 1""";

    private record Load(long publication, Name source, Name target, Instant startedAt) {}

    /** What a published load has read never changes. */
    private final Cache<Long, Instant> byPublication =
            Caffeine.newBuilder().maximumSize(REMEMBERED_LOADS).build();

    /** Without the stores that no load has filled. A union is as old as the oldest of its filled members. */
    Map<Name, Instant> ofStores(Connection connection, Model model) throws SQLException {
        Map<Name, Instant> asOf = new HashMap<>();
        for (Load load : Jdbc.list(
                connection,
                "SELECT last.* FROM loadstone.store, LATERAL (" + LAST_LOAD.formatted("store.name") + ") last",
                Freshness::read)) {
            Instant known = byPublication.getIfPresent(load.publication());
            Instant moment = known == null ? trace(connection, model, load, Set.of()) : known;
            byPublication.put(load.publication(), moment);
            asOf.put(load.target(), moment);
        }
        for (StoreDefinition store : model.all(StoreDefinition.class)) {
            store.members().stream()
                    .map(asOf::get)
                    .filter(Objects::nonNull)
                    .min(Comparator.naturalOrder())
                    .ifPresent(oldest -> asOf.put(store.name(), oldest));
        }
        return asOf;
    }

    /** Follows the data upstream. Stores may feed themselves, so each is passed once. */
    private static Instant trace(Connection connection, Model model, Load load, Set<Name> passed) throws SQLException {
        Set<Name> path = new HashSet<>(passed);
        path.add(load.target());
        List<Name> origins = model.findStore(load.source())
                .map(store -> store.type() == StoreType.UNION ? store.members() : List.of(store.name()))
                .orElse(List.of());
        Instant oldest = load.startedAt();
        for (Name origin : origins) {
            Load upstream = path.contains(origin) ? null : lastBefore(connection, origin, load);
            if (upstream != null) {
                oldest = Collections.min(List.of(oldest, trace(connection, model, upstream, path)));
            }
        }
        return oldest;
    }

    private static @Nullable Load lastBefore(Connection connection, Name store, Load reader) throws SQLException {
        return Jdbc.first(
                        connection,
                        LAST_LOAD.formatted("? AND publication.number < ? AND request.ended_at <= ?"),
                        Freshness::read,
                        store.id(),
                        reader.publication(),
                        reader.startedAt().atOffset(ZoneOffset.UTC))
                .orElse(null);
    }

    private static Load read(ResultSet row) throws SQLException {
        return new Load(
                row.getLong("number"),
                Name.ofId(row.getString("source")),
                Name.ofId(row.getString("target")),
                RunHistory.instant(row, "started_at"));
    }
}
