package dev.loadstone.service.request;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.engine.figures.Figures;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The packages of requests. It is plain JDBC, so that a worker can commit a package's figures together with its rows.
 */
public final class PackageLog {
    private PackageLog() {}

    /** False if the package is green already. An earlier try that did not get so far is replaced. */
    public static boolean begin(Connection connection, long request, int number, String worker) throws SQLException {
        long begun = Jdbc.update(
                connection,
                """
                INSERT INTO loadstone.request_package AS p VALUES (?, ?, ?, 'RUNNING', ?, ?::jsonb)
                ON CONFLICT (request, number) DO UPDATE
                SET (worker, status, started_at, figures) = (excluded.worker, 'RUNNING', excluded.started_at, excluded.figures)
                WHERE p.status <> 'GREEN'""",
                request,
                number,
                worker,
                OffsetDateTime.now(ZoneOffset.UTC),
                StoredJson.write(Figures.NONE));
        return begun > 0;
    }

    /** False if the package is not running. */
    public static boolean end(
            Connection connection, long request, int number, String worker, RequestStatus status, Figures figures)
            throws SQLException {
        long ended = Jdbc.update(
                connection,
                "UPDATE loadstone.request_package SET worker = ?, status = ?, figures = ?::jsonb WHERE request = ? AND number = ? AND status = 'RUNNING'",
                worker,
                status.name(),
                StoredJson.write(figures),
                request,
                number);
        return ended > 0;
    }

    public static Optional<PackageSummary> find(Connection connection, long request, int number) throws SQLException {
        return Jdbc.first(
                connection,
                "SELECT * FROM loadstone.request_package WHERE request = ? AND number = ?",
                PackageLog::read,
                request,
                number);
    }

    public static void cancelRunning(Connection connection, long request) throws SQLException {
        Jdbc.update(
                connection,
                "UPDATE loadstone.request_package SET status = 'CANCELLED' WHERE request = ? AND status = 'RUNNING'",
                request);
    }

    /** Removes the packages that a resume must make again, with their messages and the reason for the stop. */
    public static void keepOnlyGreen(Connection connection, long request) throws SQLException {
        Jdbc.update(
                connection, "DELETE FROM loadstone.request_package WHERE request = ? AND status <> 'GREEN'", request);
        Jdbc.update(connection, """
                DELETE FROM loadstone.request_message m WHERE request = ? AND NOT EXISTS (
                    SELECT FROM loadstone.request_package p WHERE (p.request, p.number) = (m.request, m.package))""", request);
    }

    public static void clear(Connection connection, long request) throws SQLException {
        Jdbc.update(connection, "DELETE FROM loadstone.request_package WHERE request = ?", request);
        Jdbc.update(connection, "DELETE FROM loadstone.request_message WHERE request = ?", request);
    }

    public static List<PackageSummary> green(Connection connection, long request) throws SQLException {
        return Jdbc.list(
                connection,
                "SELECT * FROM loadstone.request_package WHERE request = ? AND status = 'GREEN' ORDER BY number",
                PackageLog::read,
                request);
    }

    /** The end of the last package or, if that has none, its start. */
    public static Optional<Instant> lastWork(Connection connection, long request) throws SQLException {
        return Jdbc.list(
                        connection,
                        "SELECT * FROM loadstone.request_package WHERE request = ?",
                        PackageLog::read,
                        request)
                .stream()
                .map(each -> each.startedAt()
                        .plusMillis((long) each.figures().millis().total()))
                .max(Comparator.naturalOrder());
    }

    public static Figures sum(List<PackageSummary> packages) {
        return packages.stream().map(PackageSummary::figures).reduce(Figures.NONE, Figures::plus);
    }

    static List<PackageSummary> page(Connection connection, long request, long offset, int limit) throws SQLException {
        return Jdbc.list(
                connection,
                "SELECT * FROM loadstone.request_package WHERE request = ? ORDER BY number OFFSET ? LIMIT ?",
                PackageLog::read,
                request,
                offset,
                limit);
    }

    private static PackageSummary read(ResultSet row) throws SQLException {
        return new PackageSummary(
                row.getInt("number"),
                row.getString("worker"),
                RequestStatus.valueOf(row.getString("status")),
                row.getObject("started_at", OffsetDateTime.class).toInstant(),
                StoredJson.read(row.getString("figures"), Figures.class));
    }
}
