package dev.loadstone.engine.lookup;

import dev.loadstone.abap.query.CalculationFailure;
import dev.loadstone.abap.query.ReadFailure;
import dev.loadstone.data.row.Row;
import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.data.sql.CopyReader;
import dev.loadstone.data.sql.DatabaseFailure;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.RowDecoder;
import dev.loadstone.model.value.InvalidValue;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.postgresql.PGConnection;

/** A worker's connection, in the snapshot of its load. Another thread may cancel what it is doing. */
final class ReadConnection {
    private static final Pattern PLANNED_ROWS = Pattern.compile(" rows=(\\d{1,18})");
    private static final int POLL_MILLIS = 50;
    private static final String REFUSED = "The database refused a read: ";

    /** A number out of range, and a division by zero. */
    private static final Set<String> CALCULATION_STATES = Set.of("22003", "22012");

    private volatile Connection connection;
    private boolean prepared;
    private volatile boolean cancelled;
    private volatile boolean querying;

    ReadConnection(Connection connection) {
        this.connection = connection;
    }

    void replace(Connection next) {
        connection = next;
        prepared = false;
    }

    /** Gives the rows to the sink until it declines one; true if it took them all. */
    boolean stream(String query, RowDecoder decoder, Predicate<Row> sink) {
        return ask(open -> copy(open, query, decoder, sink));
    }

    private static boolean copy(Connection open, String query, RowDecoder decoder, Predicate<Row> sink)
            throws SQLException {
        try (CopyReader reader = new CopyReader(open, query, decoder)) {
            for (Row row = reader.next(); row != null; row = reader.next()) {
                if (!sink.test(row)) {
                    return false;
                }
            }
            return true;
        }
    }

    /** As {@link #stream}, but a {@link CalculationFailure} leaves the transaction, and so the snapshot, intact. */
    boolean streamFallible(String query, RowDecoder decoder, Predicate<Row> sink) {
        return ask(open -> {
            Jdbc.execute(open, "SAVEPOINT calculation");
            try {
                boolean tookAll = copy(open, query, decoder, sink);
                Jdbc.execute(open, "RELEASE calculation");
                return tookAll;
            } catch (SQLException failure) {
                if (!CALCULATION_STATES.contains(String.valueOf(failure.getSQLState()))) {
                    throw failure;
                }
                Jdbc.execute(open, "ROLLBACK TO calculation; RELEASE calculation");
                throw new CalculationFailure(REFUSED + failure.getMessage());
            }
        });
    }

    /** As {@link #stream}, for rows that may never be asked for: a result too large for its type only ends the read. */
    boolean guess(String query, RowDecoder decoder, Predicate<Row> sink) {
        try {
            return stream(query, decoder, sink);
        } catch (InvalidValue overflow) {
            return false;
        }
    }

    /** The planner's estimate; the query is not run. */
    long plannedRows(String query) {
        return ask(open -> {
            try (java.sql.Statement statement = open.createStatement()) {
                statement.setEscapeProcessing(false);
                try (ResultSet plan = statement.executeQuery("EXPLAIN " + query)) {
                    Matcher rows = PLANNED_ROWS.matcher(plan.next() ? plan.getString(1) : "");
                    return rows.find() ? Long.parseLong(rows.group(1)) : Long.MAX_VALUE;
                }
            }
        });
    }

    <T> T ask(ConnectionSource.Work<T> work) {
        querying = true;
        try {
            checkNotCancelled();
            if (!prepared) {
                // Workers are parallel already, and compiling a plan takes longer than a package's query runs.
                Jdbc.execute(connection, "SET LOCAL jit = off; SET LOCAL max_parallel_workers_per_gather = 0");
                prepared = true;
            }
            return work.run(connection);
        } catch (SQLException failure) {
            checkNotCancelled();
            throw isAboutData(failure) ? new ReadFailure(REFUSED + failure.getMessage()) : new DatabaseFailure(failure);
        } finally {
            querying = false;
        }
    }

    /** Waits for a lock that another worker, perhaps of another load, holds while it reads. */
    void lock(java.util.concurrent.locks.Lock lock) {
        try {
            while (!lock.tryLock(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                checkNotCancelled();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw cancellation();
        }
    }

    void cancel() {
        cancelled = true;
        if (querying) {
            try {
                connection.unwrap(PGConnection.class).cancelQuery();
            } catch (SQLException closed) {
                // A connection that is gone runs no query.
            }
        }
    }

    private void checkNotCancelled() {
        if (cancelled) {
            throw cancellation();
        }
    }

    private static ReadFailure cancellation() {
        return new ReadFailure("The read was cancelled.");
    }

    /** A subquery of several rows, a bad value, a query too complex or too slow: the statement's fault, not the server's. */
    private static boolean isAboutData(SQLException failure) {
        String state = String.valueOf(failure.getSQLState());
        return Stream.of("21", "22", "54", "57014").anyMatch(state::startsWith);
    }
}
