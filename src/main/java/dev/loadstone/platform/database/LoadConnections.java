package dev.loadstone.platform.database;

import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.problem.Refusal;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Connections for loads and other long work. Each is a session of its own that ends when it is closed, so no lock,
 * setting or temporary table outlives its use, and none is taken from the pool that serves the screens.
 */
public final class LoadConnections implements ConnectionSource {
    /**
     * A load's transactions last as long as the load, whatever limits the server sets for others. The connection check
     * ends the statements of a killed Loadstone, and so frees their locks; not every platform has it.
     */
    private static final String SESSION_SETTINGS = """
            SELECT set_config(name, '0', false) FROM pg_settings WHERE name IN
                ('statement_timeout', 'transaction_timeout', 'idle_session_timeout', 'idle_in_transaction_session_timeout');
            DO $$ BEGIN
                SET client_connection_check_interval = '1s';
            EXCEPTION WHEN invalid_parameter_value THEN NULL;
            END $$""";

    private final DatabaseAddress database;
    private final int capacity;
    private final Semaphore unreserved;

    public LoadConnections(DatabaseAddress database, int capacity) {
        this.database = database;
        this.capacity = capacity;
        this.unreserved = new Semaphore(capacity, true);
    }

    /** Never waits. Work that holds more than one or two connections reserves them first. */
    @Override
    public Connection open() throws SQLException {
        return open(database);
    }

    /** For a worker in another process, whose connections the server has reserved. */
    public static Connection open(DatabaseAddress database) throws SQLException {
        Connection connection = database.open();
        try {
            Jdbc.execute(connection, SESSION_SETTINGS);
            return connection;
        } catch (SQLException failure) {
            connection.close();
            throw failure;
        }
    }

    /** How many connections all loads together may hold. */
    public int capacity() {
        return capacity;
    }

    /** Waits in turn for all the connections at once, so that no two loads wait for each other's. */
    public Reservation reserve(int connections) throws InterruptedException {
        if (connections > capacity) {
            throw new Refusal("This needs " + connections + " database connections, but only " + capacity
                    + " are there for loads. Use fewer workers, or raise PostgreSQL's max_connections");
        }
        unreserved.acquire(connections);
        AtomicInteger held = new AtomicInteger(connections);
        return () -> unreserved.release(held.getAndSet(0));
    }

    public interface Reservation extends AutoCloseable {
        @Override
        void close();
    }
}
