package dev.loadstone.data.sql;

import java.io.Serializable;
import java.sql.Connection;
import java.sql.SQLException;

/** One state of a PostgreSQL database that several connections can read, while the exporting transaction lasts. */
public record Snapshot(String id) implements Serializable {

    /** Begins a read-only transaction on the connection and offers its snapshot. */
    public static Snapshot export(Connection connection) throws SQLException {
        beginReadOnly(connection);
        return new Snapshot(Jdbc.first(connection, "SELECT pg_export_snapshot()", row -> row.getString(1))
                .orElseThrow());
    }

    /** Begins a read-only transaction on the connection that sees this snapshot. */
    public void adopt(Connection connection) throws SQLException {
        beginReadOnly(connection);
        Jdbc.execute(connection, "SET TRANSACTION SNAPSHOT " + Sql.literal(id));
    }

    public static void beginReadOnly(Connection connection) throws SQLException {
        connection.setAutoCommit(false);
        Jdbc.execute(connection, "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY");
    }
}
