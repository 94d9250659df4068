package dev.loadstone.data.source.table.query;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.Snapshot;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What only PostgreSQL tells about a source's table.
 *
 * @param stored whether its rows lie in the table itself, as those of a view do not
 * @param uniqueKeys of columns without NULLs, each with an index in that order
 */
public record PostgresTable(String sql, boolean stored, boolean lockable, boolean utf8, List<List<String>> uniqueKeys) {
    private static final Pattern PLANNED_ROWS = Pattern.compile(" rows=(\\d{1,18}) ");
    // A parent's unique index says nothing about the tables that inherit from it.
    private static final String UNIQUE_KEYS = """
            SELECT array_agg(a.attname::text ORDER BY k.place)
            FROM pg_index i JOIN pg_class c ON c.oid = i.indrelid,
                 unnest(i.indkey::int2[]) WITH ORDINALITY k (number, place), pg_attribute a
            WHERE c.oid = ?::regclass AND (c.relkind = 'p' OR NOT c.relhassubclass)
              AND i.indisunique AND i.indisvalid AND i.indpred IS NULL AND i.indexprs IS NULL
              AND a.attrelid = c.oid AND a.attnum = k.number AND k.place <= i.indnkeyatts
            GROUP BY i.indexrelid, i.indisprimary
            HAVING bool_and(a.attnotnull AND i.indoption[k.place - 1] = 0 AND i.indcollation[k.place - 1] = a.attcollation)
            ORDER BY i.indisprimary DESC, i.indexrelid""";

    public static PostgresTable describe(Connection connection, String sql) throws SQLException {
        List<List<String>> keys = Jdbc.list(
                connection,
                UNIQUE_KEYS,
                row -> List.of((String[]) row.getArray(1).getArray()),
                sql);
        return Jdbc.first(
                        connection,
                        """
                        SELECT relkind IN ('r', 'p', 'm'), relkind IN ('r', 'p', 'v') AND has_table_privilege(oid, 'SELECT'),
                               current_setting('server_encoding') = 'UTF8'
                        FROM pg_class WHERE oid = ?::regclass""",
                        row -> new PostgresTable(sql, row.getBoolean(1), row.getBoolean(2), row.getBoolean(3), keys),
                        sql)
                .orElseThrow();
    }

    /** Ends the connection's transaction and begins the one in which the table is read. */
    public Snapshot exportSnapshot(Connection connection) throws SQLException {
        connection.rollback();
        Snapshot.beginReadOnly(connection);
        configure(connection);
        if (lockable) {
            // Before the snapshot: one that is older than a TRUNCATE would show an empty table.
            Jdbc.execute(connection, "LOCK TABLE " + sql + " IN ACCESS SHARE MODE");
        }
        return new Snapshot(SqlFragment.of("SELECT pg_export_snapshot()").single(connection, row -> row.getString(1)));
    }

    /**
     * Scans that run in parallel or join another would change the order of a table without a key.
     */
    private static void configure(Connection connection) throws SQLException {
        Jdbc.execute(connection, """
                SET LOCAL TimeZone = 'UTC'; SET LOCAL lock_timeout = '5min';
                SET LOCAL idle_in_transaction_session_timeout = 0;
                SET LOCAL synchronize_seqscans = off; SET LOCAL max_parallel_workers_per_gather = 0""");
    }

    /** Without this, stale statistics could make each range sort the rest of the table. */
    public static void preferIndexOrder(Connection connection) throws SQLException {
        Jdbc.execute(connection, "SET LOCAL enable_sort = off");
    }

    /** A worker may wait behind DDL that waits for this load, which the database cannot see as a deadlock. */
    public static void configureWorker(Connection connection) throws SQLException {
        configure(connection);
        preferIndexOrder(connection);
        Jdbc.execute(connection, "SET LOCAL lock_timeout = '20s'");
    }

    public long estimate(Connection connection, SqlFragment where) throws SQLException {
        Matcher rows = PLANNED_ROWS.matcher(SqlFragment.of("EXPLAIN SELECT FROM " + sql + " WHERE ")
                .then(where)
                .<String>single(connection, row -> row.getString(1)));
        return rows.find() ? Long.parseLong(rows.group(1)) : 0;
    }
}
