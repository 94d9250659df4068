package dev.loadstone.data.source.table.session;

import dev.loadstone.model.problem.Conflict;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.postgresql.PGConnection;

/** The connections that one extraction has to its source's database. */
public final class SourceSession implements AutoCloseable {
    private final SourceLogin login;
    private final Driver driver;
    private final List<Connection> connections = new CopyOnWriteArrayList<>();
    private volatile boolean ended;

    @FunctionalInterface
    public interface Work<T> {
        T run() throws SQLException;
    }

    public SourceSession(SourceLogin login, Driver driver) {
        this.login = login;
        this.driver = driver;
    }

    public SourceLogin login() {
        return login;
    }

    public Connection open() {
        Connection connection = login.open(driver);
        connections.add(connection);
        if (ended) {
            close();
            checkRunning();
        }
        return connection;
    }

    /** Runs work on the source's database, and words its failure for the user. */
    public <T> T run(Work<T> work) {
        try {
            return work.run();
        } catch (SQLException failure) {
            checkRunning();
            throw SourceDatabases.refusal(login.definition(), failure);
        }
    }

    public void checkRunning() {
        if (ended) {
            throw new Conflict(
                    "Reading from the connection " + login.definition().name() + " was stopped.");
        }
    }

    /** Stops the running queries too, which closing alone would leave at work in the source. */
    public void cancel() {
        ended = true;
        for (Connection connection : connections) {
            try {
                if (connection instanceof PGConnection postgres) {
                    postgres.cancelQuery();
                }
                connection.abort(Runnable::run);
            } catch (SQLException gone) {
                // Then it has no query to stop, or the next check of the flag will.
            }
        }
    }

    @Override
    public void close() {
        ended = true;
        for (Connection connection : connections) {
            try (connection) {
                // Some drivers refuse to close within a transaction; PostgreSQL's would wait for an unfinished COPY.
                if (connection instanceof PGConnection) {
                    connection.abort(Runnable::run);
                } else {
                    connection.rollback();
                }
            } catch (SQLException gone) {
                // It wrote nothing, so nothing is lost with it.
            }
        }
    }
}
