package dev.loadstone.data.source.staging;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;

/** Keeps uploads and renames of a source apart, since a staged file has the names of its source and its fields. */
public final class SourceLocks {

    private static final String KEY = "hashtextextended('loadstone.source.' || ?, 0)";

    private SourceLocks() {}

    /** Until the caller's transaction ends. It waits for a rename, so the caller reads the definition afterwards. */
    public static void share(Connection connection, Name source) throws SQLException {
        Jdbc.number(connection, "SELECT 0 FROM pg_advisory_xact_lock_shared(" + KEY + ")", source.id());
    }

    /** Until the caller's transaction ends. A {@link Conflict} says that a file is being staged. */
    public static void exclusive(Connection connection, Name source) throws SQLException {
        if (Jdbc.number(connection, "SELECT pg_try_advisory_xact_lock(" + KEY + ")::int", source.id()) == 0) {
            throw new Conflict("A file is being staged for " + source + ". Try again when that has ended");
        }
    }
}
