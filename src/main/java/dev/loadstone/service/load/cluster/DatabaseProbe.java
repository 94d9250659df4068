package dev.loadstone.service.load.cluster;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.platform.database.DatabaseAddress;
import java.io.Serializable;
import java.sql.Connection;
import java.sql.SQLException;

/**
 * A task that finds out whether an executor reaches the server's database.
 *
 * @param identity as the server sees it
 */
record DatabaseProbe(DatabaseAddress database, String identity) implements Serializable {
    static String identityOf(Connection connection) throws SQLException {
        return Jdbc.first(
                        connection,
                        "SELECT extract(epoch FROM pg_postmaster_start_time()) || ' ' || current_database()",
                        row -> row.getString(1))
                .orElseThrow();
    }

    /** What is wrong, or an empty text. */
    String run(String executor) {
        try (Connection connection = database.open()) {
            return identityOf(connection).equals(identity)
                    ? ""
                    : "Spark's executor " + executor + " finds another database than the server's at " + database + ".";
        } catch (SQLException failure) {
            return unreachable(executor, database, failure);
        }
    }

    static String unreachable(String executor, DatabaseAddress database, SQLException failure) {
        return "Spark's executor " + executor + " cannot reach the database " + database + ": "
                + String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
    }
}
