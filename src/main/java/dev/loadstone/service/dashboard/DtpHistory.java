package dev.loadstone.service.dashboard;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** A DTP's requests. */
record DtpHistory(Name dtp) implements RunHistory {
    /** A request that ended before it could start counts from when it was asked for. An index has this expression. */
    private static final String START = "coalesce(started_at, created_at)";

    @Override
    public Optional<Extent> extent(Connection connection, TimeSpan period) throws SQLException {
        return RunHistory.extent(
                connection,
                "(SELECT dtp, status, %s AS started_at, ended_at FROM loadstone.request) request WHERE dtp = ?"
                        .formatted(START),
                dtp,
                period);
    }

    @Override
    public List<TrendRun> latestUpTo(Connection connection, TimeSpan period, int limit) throws SQLException {
        return Jdbc.list(
                connection,
                """
                SELECT id, status, %1$s AS started_at, rows_read, error_rows, lookup_reads, lookup_hits, lookup_queries,
                       extract_millis, exit_millis, start_millis, lookups_millis, rules_millis, end_millis, write_millis,
                       floor(extract(epoch FROM ended_at - started_at - loadstone.length_of(pauses)) * 1000) AS millis,
                       date_part('epoch', ended_at - publishing_at) * 1000 AS activation_millis,
                       CASE WHEN status = 'ROLLED_BACK' AND publication IS NULL THEN 'Given up'
                            WHEN started_at IS NULL THEN 'Did not start'
                            WHEN NOT is_regular THEN 'Reload' WHEN was_paused THEN 'Resumed' ELSE '' END AS exception
                FROM loadstone.request WHERE dtp = ? AND %1$s < ? AND ended_at IS NOT NULL
                ORDER BY %1$s DESC LIMIT ?""".formatted(START),
                row -> RunHistory.run(row, steps(row)),
                dtp.id(),
                period.sqlUntil(),
                limit);
    }

    @Override
    public List<Trend.Slice> slices(Connection connection, TimeSpan span, Duration width) throws SQLException {
        return Jdbc.list(
                connection,
                """
                SELECT min(started_at) AS started_at, count(*) AS runs, avg(rows_read) AS rows_read,
                       avg(lookup_reads) AS lookup_reads, avg(lookup_hits) AS lookup_hits, avg(lookup_queries) AS lookup_queries,
                       avg(extract_millis) AS extract_millis, avg(exit_millis) AS exit_millis, avg(start_millis) AS start_millis,
                       avg(lookups_millis) AS lookups_millis, avg(rules_millis) AS rules_millis, avg(end_millis) AS end_millis,
                       avg(write_millis) AS write_millis,
                       date_part('epoch', avg(ended_at - started_at)) * 1000 AS millis,
                       date_part('epoch', avg(ended_at - publishing_at)) * 1000 AS activation_millis
                FROM loadstone.request
                WHERE dtp = ? AND %1$s >= ? AND %1$s < ? AND publication IS NOT NULL AND is_regular AND NOT was_paused
                GROUP BY date_bin(? * interval '1 ms', started_at, ?) ORDER BY 1""".formatted(START),
                row -> RunHistory.slice(row, steps(row)),
                dtp.id(),
                span.sqlFrom(),
                span.sqlUntil(),
                width.toMillis(),
                span.sqlFrom());
    }

    private static Map<String, Double> steps(ResultSet row) throws SQLException {
        Map<String, Double> steps = new LinkedHashMap<>();
        for (String step : RunMeasures.DTP_STEPS) {
            steps.put(step, row.getDouble(step.toLowerCase(Locale.ROOT) + "_millis"));
        }
        return steps;
    }
}
