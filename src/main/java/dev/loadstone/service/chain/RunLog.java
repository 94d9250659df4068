package dev.loadstone.service.chain;

import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.database.Retries;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.service.request.StoredJson;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;

/** Writes runs and their steps, and announces each change once it is committed. */
@Component
class RunLog {

    private static final Duration RETRY_AFTER = Duration.ofSeconds(1);

    private final ConnectionSource database;
    private final ChainEvents events;
    private final ApplicationEventPublisher publisher;

    RunLog(ConnectionSource database, ChainEvents events, ApplicationEventPublisher publisher) {
        this.database = database;
        this.events = events;
        this.publisher = publisher;
    }

    ChainRun get(long id) {
        return database.inTransaction(connection -> RunTable.get(connection, id));
    }

    boolean hasFired(Name chain, Instant scheduledFor) {
        return !database.inTransaction(connection -> RunTable.select(
                        connection, "chain = ? AND scheduled_for = ?", chain.id(), RunTable.time(scheduledFor)))
                .isEmpty();
    }

    ChainRun add(
            Name chain, ChainOrder order, @Nullable Instant scheduledFor, Instant now, @Nullable Instant deadline) {
        return announced(database.inTransaction(connection -> {
            long id = Jdbc.number(
                    connection,
                    """
                    INSERT INTO loadstone.chain_run (chain, status, started_by, scheduled_for, started_at, deadline_at)
                    VALUES (?, 'RUNNING', ?, ?, ?, ?) RETURNING id""",
                    chain.id(),
                    CurrentUser.name(),
                    scheduledFor == null ? null : RunTable.time(scheduledFor),
                    RunTable.time(now),
                    deadline == null ? null : RunTable.time(deadline));
            planSteps(connection, id, order);
            return RunTable.get(connection, id);
        }));
    }

    /** Throws a {@link Conflict} if the chain has had a later run. */
    void checkIsLast(ChainRun run) {
        long newest = database.inTransaction(connection ->
                Jdbc.number(connection, "SELECT max(id) FROM loadstone.chain_run WHERE chain = ?", run.chain()));
        if (newest != run.id()) {
            throw new Conflict("Run " + newest + " has taken the place of run " + run.id()
                    + ". Only a chain's last run can be restarted.");
        }
    }

    /** Takes up the chain as it is now. Green steps stay, unless they are stale or their request has been rolled back. */
    ChainRun reopen(ChainRun run, ChainOrder order, Set<Name> stale) {
        return announced(database.inTransaction(connection -> {
            keepFailures(connection, run);
            Jdbc.update(
                    connection,
                    "UPDATE loadstone.chain_run SET status = 'RUNNING', ended_at = NULL, restarts = restarts + 1, pauses = ?::jsonb WHERE id = ?",
                    StoredJson.write(run.pauses()
                            .begin(Objects.requireNonNull(run.endedAt()))
                            .end(Instant.now())),
                    run.id());
            Jdbc.update(
                    connection,
                    "UPDATE loadstone.chain_step SET request = NULL WHERE run = ? AND dtp = ANY (?)",
                    run.id(),
                    ids(stale.stream()));
            Jdbc.update(connection, """
                    UPDATE loadstone.chain_step s SET status = 'WAITING', started_at = NULL, ended_at = NULL, reason = ''
                    WHERE run = ? AND NOT (status = 'GREEN' AND EXISTS (
                        SELECT FROM loadstone.request r WHERE r.id = s.request AND r.status = 'GREEN'))""", run.id());
            planSteps(connection, run.id(), order);
            return RunTable.get(connection, run.id());
        }));
    }

    /** Skipped steps only follow from the others, unless the run was stopped between two steps. */
    private static void keepFailures(Connection connection, ChainRun run) throws SQLException {
        boolean onlySkipped = run.steps(StepStatus.RED).isEmpty()
                && run.steps(StepStatus.CANCELLED).isEmpty();
        Jdbc.update(connection, """
                INSERT INTO loadstone.chain_step_failure (run, restart, dtp, status, request, ended_at, reason)
                SELECT r.id, r.restarts + 1, s.dtp, s.status, CASE WHEN s.started_at IS NOT NULL THEN s.request END,
                       coalesce(s.ended_at, r.ended_at), s.reason
                FROM loadstone.chain_run r JOIN loadstone.chain_step s ON s.run = r.id
                WHERE r.id = ? AND (s.status IN ('RED', 'CANCELLED') OR (s.status = 'SKIPPED' AND ?))""", run.id(), onlySkipped);
    }

    private static void planSteps(Connection connection, long run, ChainOrder order) throws SQLException {
        List<Name> loads = order.sequence();
        Jdbc.update(
                connection,
                "DELETE FROM loadstone.chain_step WHERE run = ? AND dtp <> ALL (?)",
                run,
                ids(loads.stream()));
        for (int position = 0; position < loads.size(); position++) {
            Name load = loads.get(position);
            Jdbc.update(
                    connection,
                    """
                    INSERT INTO loadstone.chain_step (run, dtp, position, waits_for, status) VALUES (?, ?, ?, ?, 'WAITING')
                    ON CONFLICT (run, dtp) DO UPDATE SET position = excluded.position, waits_for = excluded.waits_for""",
                    run,
                    load.id(),
                    position,
                    ids(order.linksOf(load).stream().map(ChainOrder.Link::earlier)));
        }
    }

    private static String[] ids(Stream<Name> names) {
        return names.map(Name::id).toArray(String[]::new);
    }

    void record(ChainRun run, ChainStep step) {
        persist(
                run,
                connection -> Jdbc.update(
                        connection,
                        "UPDATE loadstone.chain_step SET status = ?, request = ?, started_at = ?, ended_at = ?, reason = ? WHERE run = ? AND dtp = ?",
                        step.status().name(),
                        step.request(),
                        step.startedAt() == null ? null : RunTable.time(step.startedAt()),
                        step.endedAt() == null ? null : RunTable.time(step.endedAt()),
                        step.reason(),
                        run.id(),
                        step.dtp()));
    }

    void end(ChainRun run, RequestStatus outcome) {
        OffsetDateTime now = RunTable.time(Instant.now());
        publisher.publishEvent(new RunEnded(persist(run, connection -> {
            Jdbc.update(
                    connection,
                    "UPDATE loadstone.chain_run SET status = ?, ended_at = ? WHERE id = ?",
                    outcome.name(),
                    now,
                    run.id());
            return RunTable.get(connection, run.id());
        })));
    }

    /** A crash may have come between the end of a run and its alert. An end in the future hides no other. */
    void announceLastEnds() {
        database.inTransaction(connection -> RunTable.select(connection, """
                        ended_at > (SELECT max(ended_at) FROM loadstone.chain_run WHERE ended_at <= now())
                                   - interval '1 minute'"""))
                .forEach(run -> publisher.publishEvent(new RunEnded(run)));
    }

    /** Keeps trying while the database is away, so that no run stays running. */
    private <T> T persist(ChainRun run, ConnectionSource.Work<T> change) {
        T result = Retries.untilDone(
                "record the progress of run " + run.id(), RETRY_AFTER, () -> database.inTransaction(change));
        announced(run);
        return result;
    }

    private ChainRun announced(ChainRun run) {
        events.announce(Name.ofId(run.chain()));
        return run;
    }
}
