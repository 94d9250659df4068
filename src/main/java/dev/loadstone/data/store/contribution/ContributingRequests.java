package dev.loadstone.data.store.contribution;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;

/** The green requests that kept their {@link Contributions}, and under which key of each source store. */
public final class ContributingRequests {
    private ContributingRequests() {}

    public record Entry(long request, Name origin, String sourceKey) {}

    public static List<Entry> all(Connection connection, Name dtp) throws SQLException {
        return Jdbc.list(
                connection,
                "SELECT request, origin, source_key FROM loadstone.contributing_request WHERE dtp = ?",
                row -> new Entry(row.getLong(1), Name.ofId(row.getString(2)), row.getString(3)),
                dtp.id());
    }

    static void add(Connection connection, Name dtp, long request, Map<Name, String> sourceKeys) throws SQLException {
        for (Map.Entry<Name, String> origin : sourceKeys.entrySet()) {
            Jdbc.update(
                    connection,
                    "INSERT INTO loadstone.contributing_request VALUES (?, ?, ?, ?)",
                    request,
                    dtp.id(),
                    origin.getKey().id(),
                    origin.getValue());
        }
    }

    /** Whether no other request has written to the store. */
    static boolean areAllOf(Connection connection, Name store) throws SQLException {
        return Jdbc.number(connection, """
                SELECT count(*) FROM loadstone.publication p WHERE store = ? AND inserted + updated > 0
                AND NOT EXISTS (SELECT FROM loadstone.contributing_request WHERE request = p.request)""", store.id()) == 0;
    }

    /** A condition that passes the contributions of the DTP's green requests. */
    static String of(Name dtp) {
        // IS TRUE keeps this a hashed filter, so that the rows are found by their source.
        return "(%s IN (SELECT request FROM loadstone.contributing_request WHERE dtp = %s)) IS TRUE"
                .formatted(StoreTables.REQUEST, Sql.literal(dtp.id()));
    }

    public static void forget(Connection connection, long request) throws SQLException {
        Jdbc.update(connection, "DELETE FROM loadstone.contributing_request WHERE request = ?", request);
    }

    /** A later DTP of this name must not take back what this one loaded. */
    public static void forgetDtp(Connection connection, Name dtp) throws SQLException {
        Jdbc.update(connection, "DELETE FROM loadstone.contributing_request WHERE dtp = ?", dtp.id());
    }

    /** The keys of a later store of this name are other keys. */
    public static void forgetOrigin(Connection connection, Name origin) throws SQLException {
        // A request that read a union stays for its other members, so its contributions must lose the name too.
        for (String table :
                Jdbc.list(connection, """
                SELECT DISTINCT store FROM loadstone.contributing_request JOIN loadstone.publication USING (request)
                WHERE origin = ?""", row -> ContributionTable.nameOf(Name.ofId(row.getString(1))), origin.id())) {
            if (ContributionTable.exists(connection, table)) {
                Jdbc.update(
                        connection,
                        "UPDATE %1$s SET %2$s = '-' || %2$s WHERE starts_with(%2$s, ?) OR starts_with(%2$s, ?)"
                                .formatted(table, ContributionTable.SOURCE),
                        origin.id() + "|",
                        origin.id() + "#");
            }
        }
        Jdbc.update(connection, "DELETE FROM loadstone.contributing_request WHERE origin = ?", origin.id());
    }
}
