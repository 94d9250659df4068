package dev.loadstone.service.load.cluster;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.Sql;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;

/**
 * The open jobs. A task holds its job's row in each transaction that it commits, so once a job is closed none of its
 * tasks changes anything, wherever they may still be running.
 */
final class JobTable {
    private static final String SESSION_PREFIX = "loadstone job ";

    private JobTable() {}

    static long open(Connection connection, long request, long errorRows) throws SQLException {
        return Jdbc.number(
                connection,
                "INSERT INTO loadstone.cluster_job (request, error_rows) VALUES (?, ?) RETURNING id",
                request,
                errorRows);
    }

    static List<Long> all(Connection connection) throws SQLException {
        return Jdbc.list(connection, "SELECT id FROM loadstone.cluster_job", row -> row.getLong(1));
    }

    static List<Long> of(Connection connection, long request) throws SQLException {
        return Jdbc.list(
                connection, "SELECT id FROM loadstone.cluster_job WHERE request = ?", row -> row.getLong(1), request);
    }

    /** Also ends the sessions of its tasks, with their queries and locks. The connection commits each statement. */
    static void close(Connection connection, long job) throws SQLException {
        String sessions = SESSION_PREFIX + job + " package %";
        endSessions(connection, sessions);
        Jdbc.update(connection, "DELETE FROM loadstone.cluster_job WHERE id = ?", job);
        // Those of tasks that began in between.
        endSessions(connection, sessions);
    }

    /** Keeps the job open until the transaction ends. False if it is closed. */
    static boolean hold(Connection connection, long job) throws SQLException {
        return Jdbc.number(connection, "SELECT id FROM loadstone.cluster_job WHERE id = ? FOR KEY SHARE", job) != 0;
    }

    /** Holds the job for a package that has failed. False if it is closed, or another package has failed first. */
    static boolean holdForFailure(Connection connection, long job, int number) throws SQLException {
        long held = Jdbc.update(
                connection,
                "UPDATE loadstone.cluster_job SET failed_package = ? WHERE id = ? AND coalesce(failed_package, ?) = ?",
                number,
                job,
                number,
                number);
        return held > 0;
    }

    /** Returns the job's total. It is rolled back with the package, so no try counts twice. */
    static long addErrors(Connection connection, long job, int more) throws SQLException {
        return Jdbc.number(
                connection,
                "UPDATE loadstone.cluster_job SET error_rows = error_rows + ? WHERE id = ? RETURNING error_rows",
                more,
                job);
    }

    static void nameSession(Connection connection, long job, int number) throws SQLException {
        Jdbc.execute(connection, "SET application_name = " + Sql.literal(sessionName(job, number)));
    }

    /** An executor that froze or was cut off would keep the package's marker locked. */
    static void endEarlierTries(Connection connection, long job, int number) throws SQLException {
        endSessions(connection, sessionName(job, number));
    }

    private static String sessionName(long job, int number) {
        return SESSION_PREFIX + job + " package " + number;
    }

    private static void endSessions(Connection connection, String pattern) throws SQLException {
        Jdbc.number(connection, """
                SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity
                WHERE datname = current_database() AND usename = session_user AND application_name LIKE ?""", pattern);
    }
}
