package dev.loadstone.service.load.errors;

import dev.loadstone.data.sql.Jdbc;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** Which requests put a row on an error stack, and which loaded it from there. */
public final class StackLineage {
    private StackLineage() {}

    /** The requests, and the loads of the stack that have taken their rows. */
    public static SortedSet<Long> withReloads(Connection connection, Collection<Long> requests) throws SQLException {
        return closure(connection, requests, "request", "reloaded_by");
    }

    /** The requests, and for a load of the stack those whose rows it took. */
    public static SortedSet<Long> withOrigins(Connection connection, Collection<Long> requests) throws SQLException {
        return closure(connection, requests, "reloaded_by", "request");
    }

    private static SortedSet<Long> closure(Connection connection, Collection<Long> requests, String from, String to)
            throws SQLException {
        return new TreeSet<>(Jdbc.list(connection, """
                WITH RECURSIVE found (request_id) AS (
                    SELECT unnest(?::bigint[])
                    UNION SELECT e.%s FROM loadstone.error_row e JOIN found ON e.%s = request_id
                          JOIN loadstone.request reload ON reload.id = e.reloaded_by
                          WHERE (reload.settings ->> 'reloadsErrors')::boolean)
                SELECT request_id FROM found""".formatted(to, from), row -> row.getLong(1), array(requests)));
    }

    /** Those of the requests that have rows on a stack. */
    public static List<Long> waiting(Connection connection, Collection<Long> requests) throws SQLException {
        return Jdbc.list(
                connection,
                "SELECT DISTINCT request FROM loadstone.error_row WHERE request = ANY (?) AND " + ErrorTable.OPEN,
                row -> row.getLong(1),
                array(requests));
    }

    static long[] array(Collection<Long> numbers) {
        return numbers.stream().mapToLong(Long::longValue).toArray();
    }
}
