package dev.loadstone.platform.database;

import dev.loadstone.data.sql.DatabaseFailure;
import dev.loadstone.data.sql.Jdbc;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.function.Consumer;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;

/**
 * Keeps a second server off this one's database, where it would take the running loads for crashed ones. The claim is
 * a session's advisory lock, so it ends with the process. After a restart of PostgreSQL it is taken again.
 */
public final class DatabaseClaim implements AutoCloseable {

    private static final int LOCK_CLASS = 0x4c4f4144;
    private static final String LOCK_NOT_AVAILABLE = "55P03";
    private static final int CHECK_TIMEOUT_SECONDS = 30;

    private final DatabaseAddress database;
    private final Consumer<SetupFailure> onLoss;
    private final ThreadPoolTaskScheduler watch = Schedulers.named("database-claim");
    private Connection holder;

    private DatabaseClaim(DatabaseAddress database, Consumer<SetupFailure> onLoss) throws SQLException {
        this.database = database;
        this.onLoss = onLoss;
        this.holder = lock(database);
    }

    /** Tells {@code onLoss} if another server took the database while this one was cut off from it */
    public static DatabaseClaim take(DatabaseAddress database, Consumer<SetupFailure> onLoss) {
        try {
            DatabaseClaim claim = new DatabaseClaim(database, onLoss);
            Schedulers.repeat(claim.watch, Duration.ofSeconds(1), claim::renew);
            return claim;
        } catch (SQLException failure) {
            throw LOCK_NOT_AVAILABLE.equals(failure.getSQLState())
                    ? taken(database)
                    : new SetupFailure("Cannot connect to " + database, failure);
        }
    }

    private static Connection lock(DatabaseAddress database) throws SQLException {
        Connection connection = database.open();
        try {
            // The wait lets the session of a server that has just died end; the probes find one whose machine died.
            Jdbc.execute(connection, """
                    SET lock_timeout = '2s'; SET statement_timeout = 0; SET idle_session_timeout = 0;
                    SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3""");
            Jdbc.execute(connection, "SELECT pg_advisory_lock(" + LOCK_CLASS + ", 0)");
            return connection;
        } catch (SQLException failure) {
            connection.close();
            throw failure;
        }
    }

    synchronized void renew() {
        try {
            if (!watch.getScheduledExecutor().isShutdown() && !holder.isValid(CHECK_TIMEOUT_SECONDS)) {
                holder.close();
                holder = lock(database);
            }
        } catch (SQLException failure) {
            if (LOCK_NOT_AVAILABLE.equals(failure.getSQLState())) {
                watch.initiateShutdown();
                onLoss.accept(taken(database));
            } else {
                throw new DatabaseFailure(failure);
            }
        }
    }

    private static SetupFailure taken(DatabaseAddress database) {
        return new SetupFailure("Another Loadstone server is using the database " + database);
    }

    @Override
    public synchronized void close() throws SQLException {
        watch.initiateShutdown();
        holder.close();
    }
}
