package dev.loadstone.data.store.schema;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.store.table.LockTimeout;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.List;
import java.util.Map;

/** Changes a view without losing its grants, or the views that users have built on it. */
final class ViewReplacement {
    private static final String SYNTAX_OR_ACCESS = "42";

    private ViewReplacement() {}

    /** Leaves the view with its columns but no rows, so that it depends on nothing. */
    static void detach(Connection connection, String view) throws SQLException {
        List<String> columns = Jdbc.list(connection, """
                SELECT format('NULL::%s %s AS %I', format_type(atttypid, atttypmod),
                              'COLLATE ' || NULLIF(attcollation, 0)::regcollation, attname)
                FROM pg_attribute WHERE attrelid = to_regclass(?) ORDER BY attnum""", row -> row.getString(1), view);
        if (!columns.isEmpty()) {
            redefine(connection, view, "SELECT " + String.join(", ", columns) + " WHERE FALSE");
        }
    }

    /** For a query with the same columns, and perhaps more after them. The view keeps its options. */
    static void redefine(Connection connection, String view, String query) throws SQLException {
        String options = Jdbc.first(
                        connection,
                        "SELECT array_to_string(reloptions, ', ') FROM pg_class WHERE oid = to_regclass(?) AND reloptions IS NOT NULL",
                        row -> " WITH (" + row.getString(1) + ")",
                        view)
                .orElse("");
        Jdbc.execute(connection, "CREATE OR REPLACE VIEW " + view + options + " AS " + query);
    }

    /**
     * Drops the view and has it created anew, with its grants. Users' views on it are detached meanwhile. If one of them
     * cannot be put back as it was, the failure is that of a plain DROP VIEW, which names them.
     */
    static void recreate(Connection connection, String view, LockTimeout.Step create) throws SQLException {
        List<Map.Entry<String, String>> dependents =
                Jdbc.list(connection, """
                SELECT DISTINCT format('%s.%I', c.relnamespace::regnamespace, c.relname), pg_get_viewdef(c.oid)
                FROM pg_depend d JOIN pg_rewrite r ON r.oid = d.objid JOIN pg_class c ON c.oid = r.ev_class
                WHERE d.classid = 'pg_rewrite'::regclass AND d.refobjid = to_regclass(?)
                  AND c.oid <> d.refobjid AND c.relkind = 'v'""", row -> Map.entry(row.getString(1), row.getString(2)), view);
        List<Grant> grants = grants(connection, view);
        Savepoint start = connection.setSavepoint();
        try {
            for (Map.Entry<String, String> dependent : dependents) {
                detach(connection, dependent.getKey());
            }
            Jdbc.execute(connection, "DROP VIEW " + view);
            create.run();
            for (Map.Entry<String, String> dependent : dependents) {
                redefine(connection, dependent.getKey(), dependent.getValue());
            }
        } catch (SQLException failure) {
            if (!dependents.isEmpty() && String.valueOf(failure.getSQLState()).startsWith(SYNTAX_OR_ACCESS)) {
                connection.rollback(start);
                Jdbc.execute(connection, "DROP VIEW " + view);
            }
            throw failure;
        }
        connection.releaseSavepoint(start);
        restore(connection, view, grants);
    }

    /** The column is empty for a grant on the whole view. */
    private record Grant(String column, String statement) {}

    private static List<Grant> grants(Connection connection, String view) throws SQLException {
        return Jdbc.list(connection, """
                SELECT name, format('GRANT %s %s ON %s TO %s %s', privilege_type, '(' || quote_ident(NULLIF(name, '')) || ')',
                                    ?::text, CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END,
                                    CASE WHEN is_grantable THEN 'WITH GRANT OPTION' END)
                FROM (SELECT '' AS name, relacl AS acl FROM pg_class WHERE oid = to_regclass(?)
                      UNION ALL
                      SELECT attname, attacl FROM pg_attribute WHERE attrelid = to_regclass(?)) lists,
                     aclexplode(acl)""", row -> new Grant(row.getString(1), row.getString(2)), view, view, view);
    }

    private static void restore(Connection connection, String view, List<Grant> grants) throws SQLException {
        // Default privileges may have opened the new view to a role from which the old one was withheld.
        for (String role : Jdbc.list(connection, """
                SELECT DISTINCT CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END
                FROM pg_class, aclexplode(relacl) WHERE oid = to_regclass(?) AND grantee <> relowner""", row -> row.getString(1), view)) {
            Jdbc.execute(connection, "REVOKE ALL ON " + view + " FROM " + role);
        }
        List<String> columns = Jdbc.list(
                connection,
                "SELECT attname FROM pg_attribute WHERE attrelid = to_regclass(?)",
                row -> row.getString(1),
                view);
        for (Grant grant : grants) {
            if (grant.column().isEmpty() || columns.contains(grant.column())) {
                Jdbc.execute(connection, grant.statement());
            }
        }
    }
}
