package dev.loadstone.service.dashboard;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A chain's runs, each with the sums over its requests. */
record ChainHistory(Name chain) implements RunHistory {
    @Override
    public Optional<Extent> extent(Connection connection, TimeSpan period) throws SQLException {
        return RunHistory.extent(connection, "loadstone.chain_run WHERE chain = ?", chain, period);
    }

    @Override
    public List<TrendRun> latestUpTo(Connection connection, TimeSpan period, int limit) throws SQLException {
        return Jdbc.list(connection, """
                SELECT run.id, run.status, run.started_at, sums.*,
                       date_part('epoch', run.ended_at - run.started_at - loadstone.length_of(run.pauses)) * 1000 AS millis,
                       CASE WHEN run.restarts > 0 THEN 'Restarted' ELSE '' END AS exception
                FROM (SELECT * FROM loadstone.chain_run WHERE chain = ? AND started_at < ? AND ended_at IS NOT NULL
                      ORDER BY started_at DESC LIMIT ?) run,
                LATERAL (SELECT sum(rows_read) AS rows_read, sum(error_rows) AS error_rows, sum(lookup_reads) AS lookup_reads,
                                sum(lookup_hits) AS lookup_hits, sum(lookup_queries) AS lookup_queries,
                                array_agg(step.dtp) AS steps,
                                array_agg(coalesce(date_part('epoch', step.ended_at - step.started_at), 0) * 1000) AS step_millis
                         FROM loadstone.chain_step step LEFT JOIN loadstone.request ON request.id = step.request
                         WHERE step.run = run.id) sums
                ORDER BY run.started_at DESC""", row -> RunHistory.run(row, steps(row)), chain.id(), period.sqlUntil(), limit);
    }

    @Override
    public List<Trend.Slice> slices(Connection connection, TimeSpan span, Duration width) throws SQLException {
        return Jdbc.list(
                connection,
                """
                WITH run AS (
                    SELECT id, started_at, ended_at, date_bin(? * interval '1 ms', started_at, ?) AS slice FROM loadstone.chain_run
                    WHERE chain = ? AND started_at >= ? AND started_at < ? AND status = 'GREEN' AND restarts = 0),
                by_slice AS (
                    SELECT slice, min(started_at) AS started_at, count(*) AS runs,
                           date_part('epoch', avg(ended_at - started_at)) * 1000 AS millis
                    FROM run GROUP BY slice),
                by_step AS (
                    SELECT slice, step.dtp, sum(rows_read) AS rows_read, sum(lookup_reads) AS lookup_reads,
                           sum(lookup_hits) AS lookup_hits, sum(lookup_queries) AS lookup_queries,
                           coalesce(date_part('epoch', sum(step.ended_at - step.started_at)), 0) * 1000 AS step_millis
                    FROM run JOIN loadstone.chain_step step ON step.run = run.id JOIN loadstone.request ON request.id = step.request
                    GROUP BY slice, step.dtp)
                SELECT started_at, runs, millis, sum(rows_read) / runs AS rows_read, sum(lookup_reads) / runs AS lookup_reads,
                       sum(lookup_hits) / runs AS lookup_hits, sum(lookup_queries) / runs AS lookup_queries,
                       array_agg(dtp) AS steps, array_agg(step_millis / runs) AS step_millis
                FROM by_slice JOIN by_step USING (slice) GROUP BY started_at, runs, millis ORDER BY started_at""",
                row -> RunHistory.slice(row, steps(row)),
                width.toMillis(),
                span.sqlFrom(),
                chain.id(),
                span.sqlFrom(),
                span.sqlUntil());
    }

    private static Map<String, Double> steps(ResultSet row) throws SQLException {
        String[] names = (String[]) row.getArray("steps").getArray();
        Double[] millis = (Double[]) row.getArray("step_millis").getArray();
        Map<String, Double> steps = new TreeMap<>();
        for (int step = 0; step < names.length; step++) {
            steps.put(names[step], millis[step]);
        }
        return steps;
    }
}
