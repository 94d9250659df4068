package dev.loadstone.service.dashboard;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.request.RequestStatus;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The ended runs of one DTP or chain. */
interface RunHistory {
    /** The span is from the first start until just after the last. */
    record Extent(long runs, long failed, TimeSpan span) {}

    Optional<Extent> extent(Connection connection, TimeSpan period) throws SQLException;

    /** The newest first. They may have started before the period. */
    List<TrendRun> latestUpTo(Connection connection, TimeSpan period, int limit) throws SQLException;

    /** The oldest first. Slices without a comparable run are left out. */
    List<Trend.Slice> slices(Connection connection, TimeSpan span, Duration width) throws SQLException;

    /** For a relation with a status, a start and an end, and a condition on one name. */
    static Optional<Extent> extent(Connection connection, String relationAndCondition, Name name, TimeSpan period)
            throws SQLException {
        return Jdbc.first(
                connection,
                """
                SELECT count(*), count(*) FILTER (WHERE status = 'RED'), min(started_at) AS first, max(started_at) AS last
                FROM %s AND started_at >= ? AND started_at < ? AND ended_at IS NOT NULL HAVING count(*) > 0""".formatted(relationAndCondition),
                row -> new Extent(
                        row.getLong(1),
                        row.getLong(2),
                        new TimeSpan(instant(row, "first"), instant(row, "last").plusMillis(1))),
                name.id(),
                period.sqlFrom(),
                period.sqlUntil());
    }

    static TrendRun run(ResultSet row, Map<String, Double> steps) throws SQLException {
        return new TrendRun(
                row.getLong("id"),
                RequestStatus.valueOf(row.getString("status")),
                instant(row, "started_at"),
                row.getString("exception"),
                row.getLong("error_rows"),
                measures(row, steps),
                null);
    }

    static Trend.Slice slice(ResultSet row, Map<String, Double> steps) throws SQLException {
        return new Trend.Slice(instant(row, "started_at"), row.getLong("runs"), measures(row, steps));
    }

    private static RunMeasures measures(ResultSet row, Map<String, Double> steps) throws SQLException {
        return new RunMeasures(
                row.getDouble("millis"),
                row.getDouble("rows_read"),
                row.getDouble("lookup_reads"),
                row.getDouble("lookup_hits"),
                row.getDouble("lookup_queries"),
                steps);
    }

    static Instant instant(ResultSet row, String column) throws SQLException {
        return row.getObject(column, OffsetDateTime.class).toInstant();
    }
}
