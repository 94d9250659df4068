package dev.loadstone.data.sql;

import java.sql.SQLException;
import java.util.Optional;

/** Reads what a failure says about the database. */
public final class SqlFailures {
    private SqlFailures() {}

    /** The failure itself or the first of its causes that comes from a database. */
    public static Optional<SQLException> within(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof SQLException database) {
                return Optional.of(database);
            }
        }
        return Optional.empty();
    }

    /** Class 08 is the standard's for connections; PostgreSQL ends a session with 57P. */
    public static boolean isLostConnection(SQLException failure) {
        return hasState(failure, "08") || hasState(failure, "57P");
    }

    public static boolean hasState(SQLException failure, String prefix) {
        return String.valueOf(failure.getSQLState()).startsWith(prefix);
    }
}
