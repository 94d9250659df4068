package dev.loadstone.data.store.read;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.store.table.Publication;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The requests that wrote before images into a write-optimized store, which holds them with negated numbers. */
public final class NegatingRequests {
    private NegatingRequests() {}

    /** The fields are those that are negated; none if the images came so from outside. */
    public static void add(Connection connection, long request, Collection<Name> fields) throws SQLException {
        Jdbc.update(
                connection,
                "INSERT INTO loadstone.negating_request VALUES (?, ?) ON CONFLICT DO NOTHING",
                request,
                fields.stream().map(Name::id).toArray(String[]::new));
    }

    public static void discard(Connection connection, long request) throws SQLException {
        Jdbc.update(connection, "DELETE FROM loadstone.negating_request WHERE request = ?", request);
    }

    /** The fields that are known to be negated; empty if none of the publications has before images. */
    public static Optional<Set<Name>> fieldsOf(Connection connection, Collection<Publication> publications)
            throws SQLException {
        List<String[]> found = Jdbc.list(
                connection,
                "SELECT DISTINCT fields FROM loadstone.negating_request WHERE request = ANY (?)",
                row -> (String[]) row.getArray(1).getArray(),
                publications.stream().mapToLong(Publication::request).toArray());
        return found.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        found.stream().flatMap(Arrays::stream).map(Name::ofId).collect(Collectors.toSet()));
    }
}
