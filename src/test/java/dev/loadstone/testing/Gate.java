package dev.loadstone.testing;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.platform.database.DatabaseAddress;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Locale;
import org.awaitility.Awaitility;

/** Stops a server's statements at a known point, so that a fault can strike there without any timing. */
public final class Gate implements AutoCloseable {
    private final DatabaseAddress database;
    private final Connection holder;

    /** Runs a statement that takes a lock, and keeps the lock until the gate is closed. */
    public Gate(DatabaseAddress database, String lockingStatement) throws SQLException {
        this.database = database;
        holder = database.open();
        holder.setAutoCommit(false);
        Jdbc.execute(holder, lockingStatement);
    }

    /** Blocks writes to the store's rows: a cube's packages, or a standard store's activation. */
    public static Gate beforeWritesTo(DatabaseAddress database, String store) throws SQLException {
        return new Gate(
                database,
                "LOCK TABLE loadstone_data." + Sql.identifier(store.toLowerCase(Locale.ROOT) + "$rows")
                        + " IN EXCLUSIVE MODE");
    }

    /** Waits until a statement stands at the gate, and returns the id of its PostgreSQL process. */
    public long awaitArrival() throws SQLException {
        long own = Jdbc.number(holder, "SELECT pg_backend_pid()");
        return Awaitility.await()
                .atMost(Duration.ofMinutes(2))
                .until(
                        () -> database.inTransaction(connection -> Jdbc.number(
                                connection,
                                "SELECT pid FROM pg_stat_activity WHERE ?::int = ANY (pg_blocking_pids(pid))",
                                own)),
                        process -> process != 0);
    }

    @Override
    public void close() throws SQLException {
        holder.close();
    }
}
