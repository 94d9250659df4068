package dev.loadstone.service.simulation;

import dev.loadstone.abap.query.ReadFailure;
import dev.loadstone.abap.runtime.host.RoutineFailure;
import dev.loadstone.data.sql.DatabaseFailure;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.store.table.StoreLocks;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.engine.lookup.SharedBuffers;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.database.LoadConnections;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.service.catalog.Catalog;
import dev.loadstone.service.load.state.FailureMessages;
import dev.loadstone.service.load.state.PreparedLoad;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.springframework.stereotype.Component;

/** Opens sandboxes. It checks no role. */
@Component
public class Sandboxes {
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(20);

    private static final int MOST_AT_ONCE = 8;

    private final Semaphore turns = new Semaphore(MOST_AT_ONCE, true);
    private final Catalog catalog;
    private final LoadConnections connections;
    private final SharedBuffers buffers;

    @FunctionalInterface
    public interface Work<T> {
        T run(Sandbox sandbox) throws SQLException;
    }

    Sandboxes(Catalog catalog, LoadConnections connections, SharedBuffers buffers) {
        this.catalog = catalog;
        this.connections = connections;
        this.buffers = buffers;
    }

    /**
     * The sandbox holds one connection, and keeps the load's stores from being changed, until the work returns.
     *
     * @param purpose such as "a trace", for whoever finds one of those stores in use
     */
    public <T> T use(PreparedLoad load, String purpose, Work<T> work) {
        awaitTurn();
        try {
            return open(load, purpose + " of " + load.dtp().name() + " by " + CurrentUser.name(), work);
        } finally {
            turns.release();
        }
    }

    private void awaitTurn() {
        try {
            if (turns.tryAcquire(LONGEST_WAIT.toSeconds(), TimeUnit.SECONDS)) {
                return;
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        throw new Conflict(MOST_AT_ONCE + " simulations are running, which is the most. Try again in a moment.");
    }

    private <T> T open(PreparedLoad load, String holder, Work<T> work) {
        try (Connection connection = connections.open()) {
            Jdbc.execute(
                    connection,
                    "SET statement_timeout = %d; SET lock_timeout = %d"
                            .formatted(SimulatedPackageRun.BUDGET.time().toMillis(), LONGEST_WAIT.toMillis()));
            try (StoreLocks locks = StoreLocks.share(connection, load.model(), load.stores(), holder)) {
                for (Name store : load.stores()) {
                    if (!catalog.model().findStore(store).equals(load.model().findStore(store))) {
                        throw new Conflict(store + " has just been changed. Try again.");
                    }
                }
                return work.run(new Sandbox(load, connection, buffers));
            }
        } catch (SQLException failure) {
            if ("55P03".equals(failure.getSQLState())) {
                throw new Conflict(
                        "A store of " + load.dtp().name() + " is being changed. Try again when that has ended.");
            }
            throw new DatabaseFailure(failure);
        } catch (RoutineFailure | ReadFailure failure) {
            LoadMessage message = FailureMessages.of(failure, 0);
            throw new Refusal(List.of(new Problem(
                    ProblemCode.RUNTIME_ERROR,
                    load.dtp().name().toString(),
                    message.where(),
                    Math.max(1, message.line()),
                    0,
                    message.text())));
        }
    }
}
