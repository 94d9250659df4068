package dev.loadstone.service.load.state;

import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.service.request.RequestStatus;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Ends a request early, from any thread. The first reason counts; later ones are only its echoes in other workers. */
public final class StopSignal {
    private static final Logger LOG = LoggerFactory.getLogger(StopSignal.class);

    private final AtomicReference<@Nullable Reason> reason = new AtomicReference<>();
    private final List<Interruption> interruptions = new ArrayList<>();

    /** The outcome is red or cancelled. */
    public record Reason(RequestStatus outcome, LoadMessage message) {}

    @FunctionalInterface
    public interface Interruption {
        void interrupt() throws SQLException;
    }

    public interface Watch extends AutoCloseable {
        @Override
        void close();
    }

    /** Returns whether this was the first reason. */
    public boolean stop(RequestStatus outcome, LoadMessage message) {
        boolean first = reason.compareAndSet(null, new Reason(outcome, message));
        interrupt();
        return first;
    }

    /** Turns the request red, unless the failure is only the echo of an earlier stop. */
    public boolean fail(Throwable failure, int packageNumber) {
        return !isStopped() && stop(RequestStatus.RED, FailureMessages.of(failure, packageNumber));
    }

    /** May be repeated: a statement that began just after the last call has not heard of the stop. */
    public synchronized void interrupt() {
        for (Interruption interruption : interruptions) {
            try {
                interruption.interrupt();
            } catch (SQLException closedMeanwhile) {
                LOG.debug("Nothing left to interrupt", closedMeanwhile);
            }
        }
    }

    public @Nullable Reason reason() {
        return reason.get();
    }

    public boolean isStopped() {
        return reason.get() != null;
    }

    public void check() {
        if (isStopped()) {
            throw new CancellationException();
        }
    }

    public synchronized Watch watch(Interruption interruption) {
        interruptions.add(interruption);
        return () -> forget(interruption);
    }

    // Synchronized, so that no late interruption hits a pooled connection's next user.
    private synchronized void forget(Interruption interruption) {
        interruptions.remove(interruption);
    }

    public Watch watch(Connection connection) throws SQLException {
        return watch(connection.unwrap(PGConnection.class)::cancelQuery);
    }
}
