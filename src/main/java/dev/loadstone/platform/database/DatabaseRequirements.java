package dev.loadstone.platform.database;

import dev.loadstone.data.sql.Jdbc;
import java.sql.Connection;
import java.sql.SQLException;

/** What Loadstone needs of an existing PostgreSQL, checked before anything is written to it. */
public final class DatabaseRequirements {
    private static final int OLDEST_VERSION = 15;

    private DatabaseRequirements() {}

    public static void check(DatabaseAddress database) {
        if (!database.url().startsWith("jdbc:postgresql:")
                || org.postgresql.Driver.parseURL(database.url(), null) == null) {
            throw new SetupFailure("LOADSTONE_DB_URL must look like jdbc:postgresql://host:5432/database");
        }
        try (Connection connection = database.open()) {
            check(
                    database,
                    connection.getMetaData().getDatabaseMajorVersion(),
                    Jdbc.first(connection, "SHOW server_encoding", row -> row.getString(1))
                            .orElseThrow());
        } catch (SQLException failure) {
            throw new SetupFailure("Cannot connect to " + database, failure);
        }
    }

    static void check(DatabaseAddress database, int version, String encoding) {
        if (version < OLDEST_VERSION) {
            throw new SetupFailure(
                    database + " is PostgreSQL " + version + "; Loadstone needs " + OLDEST_VERSION + " or later");
        }
        if (!encoding.equals("UTF8")) {
            throw new SetupFailure(database + " has the encoding " + encoding + "; Loadstone needs UTF8");
        }
    }
}
