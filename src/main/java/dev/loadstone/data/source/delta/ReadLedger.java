package dev.loadstone.data.source.delta;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * What each published request read, and which requests later ones have replaced. Unlike the {@link DeltaLedger} it
 * knows full loads too, and outlives a DTP: its entries go only with their request's publication.
 */
public final class ReadLedger {
    private static final String STANDING = """
            SELECT read.request FROM loadstone.request_read read JOIN loadstone.publication p USING (request)
            WHERE p.store = ? AND read.origin = ?
            AND NOT EXISTS (SELECT FROM loadstone.replaced_request replaced WHERE replaced.request = p.request)
            """;

    private ReadLedger() {}

    public static void record(Connection publishing, long request, List<Reading> readings) throws SQLException {
        for (Reading reading : readings) {
            if (!reading.isEmpty()) {
                Jdbc.update(
                        publishing,
                        "INSERT INTO loadstone.request_read VALUES (?, ?, ?, ?)",
                        request,
                        reading.origin().id(),
                        reading.kind().name(),
                        array(reading.items()));
            }
        }
    }

    public static List<Reading> of(Connection connection, long request) throws SQLException {
        return Jdbc.list(
                connection,
                "SELECT origin, kind, items FROM loadstone.request_read WHERE request = ?",
                row -> new Reading(
                        Name.ofId(row.getString(1)),
                        Reading.Kind.valueOf(row.getString(2)),
                        Set.copyOf(List.of((Long[]) row.getArray(3).getArray())),
                        false),
                request);
    }

    /** The target's requests that read some of this before, but for filters, and that nothing has replaced. */
    public static List<Long> readBefore(Connection connection, Name target, Reading reading) throws SQLException {
        return Jdbc.list(
                connection,
                STANDING + "AND (? OR kind = ? AND items && ?::bigint[])",
                row -> row.getLong(1),
                target.id(),
                reading.origin().id(),
                reading.whole(),
                reading.kind().name(),
                array(Stream.concat(reading.items().stream(), reading.superseded().stream())
                        .toList()));
    }

    /** The request whose mark the DTP's delta of the table continues, or 0. */
    public static long lastDelta(Connection connection, Name dtp, Name source) throws SQLException {
        return Jdbc.number(
                connection,
                "SELECT max(request_id) FROM loadstone.delta_step WHERE dtp = ? AND origin = ?",
                dtp.id(),
                source.id());
    }

    /**
     * Those that read the table after a request, or ever if that is 0, and whose rows the DTP's delta does not know. It
     * knows nothing of a deleted DTP of its name, nor of its own loads while the table had no delta field.
     */
    public static List<Long> readBesideDeltas(Connection connection, Name target, Name source, Name dtp, long after)
            throws SQLException {
        return Jdbc.list(connection, STANDING + """
                AND p.number > coalesce((SELECT publication FROM loadstone.request WHERE id = ?), 0)
                AND NOT EXISTS (SELECT FROM loadstone.request own WHERE id = p.request AND dtp = ? AND settings ->> 'mode' = 'DELTA'
                                AND (NOT is_regular OR EXISTS (SELECT FROM loadstone.delta_step WHERE request_id = own.id)))""", row -> row.getLong(1), target.id(), source.id(), after, dtp.id());
    }

    /** For each other source of a table that the target was loaded from, its last request. */
    public static List<Long> lastOfOtherTables(Connection connection, Name target, Name source) throws SQLException {
        return Jdbc.list(connection, """
                SELECT max(request) FROM loadstone.request_read JOIN loadstone.publication USING (request)
                WHERE store = ? AND kind = 'TABLE' AND origin <> ? GROUP BY origin""", row -> row.getLong(1), target.id(), source.id());
    }

    public static void replace(Connection publishing, long request, Collection<Long> replaced) throws SQLException {
        Jdbc.update(
                publishing,
                "INSERT INTO loadstone.replaced_request SELECT unnest(?::bigint[]), ?",
                array(replaced),
                request);
    }

    public static Optional<Long> replacerOf(Connection connection, long request) throws SQLException {
        return Jdbc.first(
                connection,
                "SELECT replaced_by FROM loadstone.replaced_request WHERE request = ?",
                row -> row.getLong(1),
                request);
    }

    /** The requests, those that they replaced, and so on. */
    public static Set<Long> withReplaced(Connection connection, Collection<Long> requests) throws SQLException {
        return Set.copyOf(Jdbc.list(connection, """
                WITH RECURSIVE found (id) AS (
                    SELECT unnest(?::bigint[])
                    UNION SELECT request FROM loadstone.replaced_request JOIN found ON replaced_by = id)
                SELECT id FROM found""", row -> row.getLong(1), array(requests)));
    }

    /** The requests, but in place of a replaced one the request that now stands for it. */
    public static SortedSet<Long> standingFor(Connection connection, Collection<Long> requests) throws SQLException {
        return new TreeSet<>(Jdbc.list(connection, """
                WITH RECURSIVE found (id) AS (
                    SELECT unnest(?::bigint[])
                    UNION SELECT replaced_by FROM loadstone.replaced_request JOIN found ON request = id)
                SELECT id FROM found WHERE id NOT IN (SELECT request FROM loadstone.replaced_request)""", row -> row.getLong(1), array(requests)));
    }

    private static long[] array(Collection<Long> numbers) {
        return numbers.stream().mapToLong(Long::longValue).toArray();
    }
}
