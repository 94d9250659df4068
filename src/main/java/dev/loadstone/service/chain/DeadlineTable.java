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

    /** Notes a miss unless a run that started in the period was green by its end. True for a miss, new or not. */
    static boolean judge(Connection connection, Name chain, Instant from, Instant deadline) throws SQLException {
        return Jdbc.update(connection, """
                        INSERT INTO loadstone.missed_deadline (chain, due_at)
                        SELECT given.chain, given.due_at
                        FROM (VALUES (?, ?::timestamptz, ?::timestamptz)) given (chain, from_at, due_at)
                        WHERE NOT EXISTS (
                            SELECT FROM loadstone.chain_run r
                            WHERE r.chain = given.chain AND status = 'GREEN'
                              AND started_at >= given.from_at AND ended_at <= given.due_at)
                        ON CONFLICT (chain, due_at) DO UPDATE SET due_at = excluded.due_at""", chain.id(), RunTable.time(from), RunTable.time(deadline)) > 0;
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

    /** A deadline that is still to come counts once one of its runs is green. */
    static Readiness.OnTime onTime(Connection connection, Name chain, Instant since) throws SQLException {
        return Jdbc.first(
                        connection,
                        """
                        SELECT count(*) FILTER (WHERE met), count(*) FILTER (WHERE met OR due_at <= now())
                        FROM (SELECT due_at, bool_and(met) AS met
                              FROM (SELECT deadline_at AS due_at, bool_or(status = 'GREEN' AND ended_at <= deadline_at) AS met
                            FROM loadstone.chain_run WHERE chain = ? AND deadline_at >= ? GROUP BY deadline_at
                                    UNION ALL
                                    SELECT due_at, false FROM loadstone.missed_deadline
                                    WHERE chain = ? AND due_at >= ?) outcomes
                              GROUP BY due_at) deadlines""",
                        row -> new Readiness.OnTime(row.getLong(1), row.getLong(2)),
                        chain.id(),
                        RunTable.time(since),
                        chain.id(),
                        RunTable.time(since))
                .orElseThrow();
    }
}
