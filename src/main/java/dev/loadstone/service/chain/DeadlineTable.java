package dev.loadstone.service.chain;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which deadlines were met and which missed. */
final class DeadlineTable {
    private DeadlineTable() {}

    /** Whether a run that started in the period was green by its end. */
    static boolean hasGreenRun(Connection connection, Name chain, Instant from, Instant deadline) throws SQLException {
        return Jdbc.number(
                        connection,
                        "SELECT count(*) FROM loadstone.chain_run WHERE chain = ? AND status = 'GREEN' AND started_at >= ? AND ended_at <= ?",
                        chain.id(),
                        RunTable.time(from),
                        RunTable.time(deadline))
                > 0;
    }

    static void noteMiss(Connection connection, Name chain, Instant deadline) throws SQLException {
        Jdbc.update(
                connection,
                "INSERT INTO loadstone.missed_deadline (chain, due_at) VALUES (?, ?) ON CONFLICT DO NOTHING",
                chain.id(),
                RunTable.time(deadline));
    }

    static @Nullable Instant lastMissed(Connection connection, Name chain) throws SQLException {
        return lastTime(connection, "SELECT max(due_at) AS at FROM loadstone.missed_deadline WHERE chain = ?", chain);
    }

    static @Nullable Instant lastGreen(Connection connection, Name chain) throws SQLException {
        return lastTime(
                connection,
                "SELECT ended_at AS at FROM loadstone.chain_run WHERE chain = ? AND status = 'GREEN' ORDER BY id DESC LIMIT 1",
                chain);
    }

    private static @Nullable Instant lastTime(Connection connection, String sql, Name chain) throws SQLException {
        return Jdbc.first(connection, sql, row -> Optional.ofNullable(RunTable.instant(row, "at")), chain.id())
                .flatMap(time -> time)
                .orElse(null);
    }

    /** A deadline counts once it has passed: until then, a green run can still be rolled back. */
    static Readiness.OnTime onTime(Connection connection, Name chain, Instant since, Instant now) throws SQLException {
        return Jdbc.first(
                        connection,
                        """
                        SELECT count(*) FILTER (WHERE met), count(*)
                        FROM (SELECT due_at, bool_and(met) AS met
                              FROM (SELECT deadline_at AS due_at, bool_or(status = 'GREEN' AND ended_at <= deadline_at) AS met
                                    FROM loadstone.chain_run WHERE chain = ? AND deadline_at BETWEEN ? AND ? GROUP BY deadline_at
                                    UNION ALL
                                    SELECT due_at, false FROM loadstone.missed_deadline
                                    WHERE chain = ? AND due_at BETWEEN ? AND ?) outcomes
                              GROUP BY due_at) deadlines""",
                        row -> new Readiness.OnTime(row.getLong(1), row.getLong(2)),
                        chain.id(),
                        RunTable.time(since),
                        RunTable.time(now),
                        chain.id(),
                        RunTable.time(since),
                        RunTable.time(now))
                .orElseThrow();
    }
}
