package dev.loadstone.data.store.table;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.Sql;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.time.Duration;
import java.util.Set;

/** Bounds the wait for a lock: everyone who wants the same table queues behind a waiting change. */
public final class LockTimeout {
    private static final Set<String> TIMEOUT_OR_DEADLOCK = Set.of("55P03", "40P01");

    private LockTimeout() {}

    @FunctionalInterface
    public interface Step {
        void run() throws SQLException;
    }

    /** Runs the step; or undoes it and returns false if it had to wait too long. The transaction stays usable. */
    public static boolean attempt(Connection connection, Duration patience, Step step) throws SQLException {
        String usual = Jdbc.first(connection, "SHOW lock_timeout", row -> row.getString(1))
                .orElseThrow();
        Savepoint start = connection.setSavepoint();
        try {
            Jdbc.execute(connection, "SET LOCAL lock_timeout = " + patience.toMillis());
            step.run();
            Jdbc.execute(connection, "SET LOCAL lock_timeout = " + Sql.literal(usual));
            connection.releaseSavepoint(start);
            return true;
        } catch (SQLException failure) {
            if (!TIMEOUT_OR_DEADLOCK.contains(String.valueOf(failure.getSQLState()))) {
                throw failure;
            }
            connection.rollback(start);
            return false;
        }
    }
}
