package dev.loadstone.data.source.table.session;

import dev.loadstone.data.sql.Jdbc;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The transactions that are open in a source's PostgreSQL database. Only a privileged account sees when another's
 * began, but every account sees the lock that each holds on itself, even before it has written anything.
 */
public final class OpenTransactions {
    /** A prepared transaction has left its session, so it may be any that was open before. */
    public static final String PREPARED = "a prepared transaction";

    private static final int POLLS = 6;
    private static final long POLL_MILLIS = 50;

    private OpenTransactions() {}

    /** Null if they cannot be seen: on a standby, for rows that come from elsewhere, or where the views are closed. */
    public static @Nullable Set<String> of(Connection connection, String table) throws SQLException {
        try {
            long local = Jdbc.number(
                    connection,
                    "SELECT count(*) FROM pg_class WHERE oid = ?::regclass AND relkind IN ('r', 'p', 'v') AND NOT pg_is_in_recovery()",
                    table);
            return local == 0 ? null : list(connection);
        } catch (SQLException hidden) {
            connection.rollback();
            return null;
        }
    }

    /** A busy database always has open transactions, but most end at once. Returns those that are open afterwards. */
    public static Set<String> awaitEnd(Connection connection, Set<String> awaited) throws SQLException {
        Set<String> open = awaited;
        for (int poll = 0; poll < POLLS && !Collections.disjoint(awaited, open); poll++) {
            Jdbc.execute(connection, "SELECT pg_sleep(" + POLL_MILLIS + " / 1000.0)");
            open = list(connection);
        }
        return open;
    }

    /** Autovacuum has no user, and Loadstone's own connections to sources only read. */
    private static Set<String> list(Connection connection) throws SQLException {
        Set<String> open = new HashSet<>(Jdbc.list(connection, """
                SELECT 'transaction ' || l.virtualtransaction || ' of process ' || l.pid
                FROM pg_locks l JOIN pg_stat_activity a ON a.pid = l.pid
                WHERE l.locktype = 'virtualxid' AND l.pid <> pg_backend_pid() AND a.datname = current_database()
                  AND a.usesysid IS NOT NULL AND a.application_name IS DISTINCT FROM ?""", row -> row.getString(1), SourceLogin.APPLICATION));
        // After the locks, so that a transaction which is being prepared is in one of the two lists.
        if (Jdbc.number(connection, "SELECT count(*) FROM pg_prepared_xacts WHERE database = current_database()") > 0) {
            open.add(PREPARED);
        }
        return open;
    }
}
