package dev.loadstone.data.store.table;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The publications that make up a store's content. One that was rolled back is gone. */
public final class Publications {
    private static final String SELECT = """
            SELECT number, store, request, version, replaced, inserted, updated, deleted, unchanged, published_at
            FROM loadstone.publication
            """;

    private Publications() {}

    /** In publishing order. */
    public static List<Publication> of(Connection connection, Name store) throws SQLException {
        return after(connection, store, 0);
    }

    /** Those with a higher number, in publishing order. */
    public static List<Publication> after(Connection connection, Name store, long number) throws SQLException {
        return Jdbc.list(
                connection,
                SELECT + "WHERE store = ? AND number > ? ORDER BY number",
                Publications::read,
                store.id(),
                number);
    }

    /** The number of the store's last one, or 0. */
    public static long last(Connection connection, Name store) throws SQLException {
        return Jdbc.number(connection, "SELECT max(number) FROM loadstone.publication WHERE store = ?", store.id());
    }

    public static Optional<Publication> ofRequest(Connection connection, long request) throws SQLException {
        return Jdbc.first(connection, SELECT + "WHERE request = ?", Publications::read, request);
    }

    public static Optional<Publication> withNumber(Connection connection, long number) throws SQLException {
        return Jdbc.first(connection, SELECT + "WHERE number = ?", Publications::read, number);
    }

    /** Waits for other publishers of the store, and keeps them away until the transaction ends. */
    public static void lock(Connection connection, Name store) throws SQLException {
        StoreVersions.lock(connection, store);
    }

    /** For a caller that holds the store's publishing lock, so that numbers rise in the order of commits. */
    public static Publication add(
            Connection connection,
            Name store,
            long request,
            @Nullable String replaced,
            PublishedChanges changes,
            double magnitude)
            throws SQLException {
        long version = changes.changed() > 0
                ? StoreVersions.raise(connection, store)
                : StoreVersions.current(connection, store);
        Jdbc.update(
                connection,
                """
                INSERT INTO loadstone.publication
                    (number, store, request, version, replaced, inserted, updated, deleted, unchanged, magnitude)
                VALUES (nextval('loadstone.store_version'), ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
                store.id(),
                request,
                version,
                replaced,
                changes.inserted(),
                changes.updated(),
                changes.deleted(),
                changes.unchanged(),
                magnitude);
        return ofRequest(connection, request).orElseThrow();
    }

    /** A condition on the rows' request. */
    public static String anyOf(Collection<Publication> publications) {
        return anyOfRequests(publications.stream().map(Publication::request).toList());
    }

    public static String anyOfRequests(Collection<Long> requests) {
        return requests.stream()
                .map(String::valueOf)
                .collect(Collectors.joining(",", StoreTables.REQUEST + " = ANY ('{", "}'::bigint[])"));
    }

    private static Publication read(ResultSet row) throws SQLException {
        return new Publication(
                row.getLong(1),
                Name.ofId(row.getString(2)),
                row.getLong(3),
                row.getLong(4),
                row.getString(5),
                new PublishedChanges(row.getLong(6), row.getLong(7), row.getLong(8), row.getLong(9)),
                row.getObject(10, OffsetDateTime.class).toInstant());
    }
}
