package dev.loadstone.service.chain;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.problem.NotFound;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.request.Pauses;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.service.request.StoredJson;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads runs with their steps. */
final class RunTable {
    private RunTable() {}

    static ChainRun get(Connection connection, long id) throws SQLException {
        return select(connection, "id = ?", id).stream().findFirst().orElseThrow(() -> new NotFound("run", id));
    }

    static Optional<ChainRun> latest(Connection connection, Name chain) throws SQLException {
        return select(connection, "chain = ? ORDER BY id DESC LIMIT 1", chain.id()).stream()
                .findFirst();
    }

    /** The condition is SQL of this package's own, and may go on with an order and a limit. */
    static List<ChainRun> select(Connection connection, String condition, Object... parameters) throws SQLException {
        Map<Long, List<ChainStep>> steps = new HashMap<>();
        // One statement, so that a run and its steps are of the same moment.
        return Jdbc.list(
                        connection,
                        """
                        SELECT r.*, s.dtp, s.waits_for, s.status AS step_status, s.request, s.reason,
                               s.started_at AS step_started_at, s.ended_at AS step_ended_at,
                               lead(r.id) OVER (ORDER BY r.id DESC, s.position) IS DISTINCT FROM r.id AS is_last
                        FROM (SELECT * FROM loadstone.chain_run WHERE %s) r
                        JOIN loadstone.chain_step s ON s.run = r.id
                        ORDER BY r.id DESC, s.position""".formatted(condition),
                        row -> {
                            List<ChainStep> own = steps.computeIfAbsent(row.getLong("id"), id -> new ArrayList<>());
                            own.add(step(row));
                            return row.getBoolean("is_last")
                                    ? Optional.of(run(connection, row, own))
                                    : Optional.<ChainRun>empty();
                        },
                        parameters)
                .stream()
                .flatMap(Optional::stream)
                .toList();
    }

    private static ChainRun run(Connection connection, ResultSet row, List<ChainStep> steps) throws SQLException {
        String deletedChain = row.getString("deleted_chain");
        int restarts = row.getInt("restarts");
        return new ChainRun(
                row.getLong("id"),
                deletedChain == null ? row.getString("chain") : deletedChain,
                deletedChain != null,
                RequestStatus.valueOf(row.getString("status")),
                row.getString("started_by"),
                instant(row, "scheduled_for"),
                Objects.requireNonNull(instant(row, "started_at")),
                instant(row, "ended_at"),
                instant(row, "deadline_at"),
                restarts,
                StoredJson.read(row.getString("pauses"), Pauses.class),
                restarts == 0 ? List.of() : failures(connection, row.getLong("id"), restarts),
                List.copyOf(steps));
    }

    private static List<StepFailure> failures(Connection connection, long run, int restarts) throws SQLException {
        return Jdbc.list(
                connection,
                "SELECT * FROM loadstone.chain_step_failure WHERE run = ? AND restart <= ? ORDER BY restart, ended_at, dtp",
                row -> new StepFailure(
                        row.getInt("restart"),
                        row.getString("dtp"),
                        StepStatus.valueOf(row.getString("status")),
                        row.getObject("request", Long.class),
                        Objects.requireNonNull(instant(row, "ended_at")),
                        row.getString("reason")),
                run,
                restarts);
    }

    private static ChainStep step(ResultSet row) throws SQLException {
        return new ChainStep(
                row.getString("dtp"),
                List.of((String[]) row.getArray("waits_for").getArray()),
                StepStatus.valueOf(row.getString("step_status")),
                row.getObject("request", Long.class),
                instant(row, "step_started_at"),
                instant(row, "step_ended_at"),
                row.getString("reason"));
    }

    static @Nullable Instant instant(ResultSet row, String column) throws SQLException {
        OffsetDateTime time = row.getObject(column, OffsetDateTime.class);
        return time == null ? null : time.toInstant();
    }

    static OffsetDateTime time(Instant instant) {
        return instant.atOffset(ZoneOffset.UTC);
    }
}
