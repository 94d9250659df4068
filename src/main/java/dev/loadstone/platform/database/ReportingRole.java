package dev.loadstone.platform.database;

import dev.loadstone.data.sql.DatabaseFailure;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.Sql;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import java.util.UUID;
import org.postgresql.PGConnection;

/** A PostgreSQL role that may read the views of all stores, present and future, and nothing else. */
public final class ReportingRole {
    private static final String MARK = "Reads the views of Loadstone";

    private ReportingRole() {}

    /** Makes the role, or gives one that was made here a new password, and returns what a tool connects with. */
    public static DatabaseAddress grant(DatabaseAddress database, String name) {
        if (!name.matches("[a-z][a-z0-9_]{0,62}")) {
            throw new SetupFailure("A role's name starts with a letter, and has at most 63 of a-z, 0-9 and _");
        }
        String password = UUID.randomUUID().toString().replace("-", "");
        try {
            return database.inTransaction(connection -> {
                createOrRecognize(connection, name);
                Jdbc.execute(connection, """
                        GRANT USAGE ON SCHEMA bw TO :role;
                        GRANT SELECT ON ALL TABLES IN SCHEMA bw TO :role;
                        ALTER DEFAULT PRIVILEGES IN SCHEMA bw GRANT SELECT ON TABLES TO :role;
                        ALTER ROLE :role SET search_path = bw""".replace(":role", Sql.identifier(name)));
                // Hashed here, so that the password reaches no log of the server.
                connection.unwrap(PGConnection.class).alterUserPassword(name, password.toCharArray(), "scram-sha-256");
                return new DatabaseAddress(database.toString(), name, password);
            });
        } catch (DatabaseFailure failure) {
            throw new SetupFailure("Cannot set up the role " + name, failure);
        }
    }

    private static void createOrRecognize(Connection connection, String name) throws SQLException {
        Optional<Boolean> madeHere = Jdbc.first(
                connection,
                "SELECT shobj_description(oid, 'pg_authid') FROM pg_roles WHERE rolname = ?",
                row -> MARK.equals(row.getString(1)),
                name);
        if (madeHere.isEmpty()) {
            // The limit keeps a tool from taking the connections that loads count on.
            Jdbc.execute(connection, "CREATE ROLE " + Sql.identifier(name) + " LOGIN CONNECTION LIMIT 8");
            Jdbc.execute(connection, "COMMENT ON ROLE " + Sql.identifier(name) + " IS " + Sql.literal(MARK));
        } else if (!madeHere.get()) {
            throw new SetupFailure("PostgreSQL has a role " + name + " for another purpose. Choose another name");
        }
    }
}
