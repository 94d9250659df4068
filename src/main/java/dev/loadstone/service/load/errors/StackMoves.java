package dev.loadstone.service.load.errors;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.security.CurrentUser;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collection;

/** Every way in which a load, a rollback or a deletion takes rows off an error stack. Each leaves its mark in the history. */
public final class StackMoves {
    /** The entry as which {@code error_row e} failed again. */
    private static final String NEXT_ENTRY = """
            SELECT min(id) FROM loadstone.error_row later
            WHERE later.dtp = e.dtp AND later.ordinal = e.ordinal AND later.id > e.id AND later.removed_at IS NULL""";

    private StackMoves() {}

    /** Takes all entries off the stack. A row that failed again comes back at its old place, which was its position. */
    static void load(Connection publishing, Name dtp, long request) throws SQLException {
        Jdbc.update(
                publishing,
                "UPDATE loadstone.error_row SET reloaded_by = ? WHERE dtp = ? AND " + ErrorTable.OPEN,
                request,
                dtp.id());
        Jdbc.update(publishing, "UPDATE loadstone.error_row SET ordinal = position WHERE request = ?", request);
        recordTaken(publishing, request, "LOADED");
    }

    /** Takes the rows of replaced requests off the stack, until the request that replaces them is rolled back. */
    public static void replace(Connection publishing, long request, Collection<Long> replaced) throws SQLException {
        Jdbc.update(
                publishing,
                "UPDATE loadstone.error_row SET reloaded_by = ? WHERE request = ANY (?) AND " + ErrorTable.OPEN,
                request,
                StackLineage.array(replaced));
        recordTaken(publishing, request, "REPLACED");
    }

    private static void recordTaken(Connection publishing, long request, String kind) throws SQLException {
        Jdbc.update(publishing, """
                INSERT INTO loadstone.error_event (error_row, kind, request, next_row, actor)
                SELECT id, CASE WHEN again IS NULL THEN ? ELSE 'FAILED_AGAIN' END, reloaded_by, again,
                       (SELECT started_by FROM loadstone.request WHERE id = ?)
                FROM (SELECT id, ordinal, reloaded_by, (%s) AS again
                      FROM loadstone.error_row e WHERE reloaded_by = ? OFFSET 0) taken
                ORDER BY ordinal""".formatted(NEXT_ENTRY), kind, request, request);
    }

    /**
     * Removes the entries of published requests that are undone together, and puts back the others that they took, unless
     * their DTP is gone.
     */
    public static void undo(Connection connection, Collection<Long> requests, Removal cause) throws SQLException {
        long[] ids = StackLineage.array(requests);
        Jdbc.update(connection, "DELETE FROM loadstone.overtaking_keys WHERE request = ANY (?)", ids);
        // Of a row that failed again, only the last entry gets the event.
        Jdbc.update(connection, """
                INSERT INTO loadstone.error_event (error_row, kind, request, actor)
                SELECT id, ?, request, ? FROM loadstone.error_row e
                WHERE request = ANY (?) AND discarded_at IS NULL AND removed_at IS NULL
                AND (reloaded_by IS NULL OR reloaded_by = ANY (?) AND (%s) IS NULL)
                ORDER BY dtp, ordinal""".formatted(NEXT_ENTRY), cause.name(), CurrentUser.name(), ids, ids);
        Jdbc.update(connection, """
                INSERT INTO loadstone.error_event (error_row, kind, request, actor)
                SELECT id, CASE WHEN removed_at IS NULL THEN 'RETURNED' ELSE ? END, reloaded_by, ? FROM loadstone.error_row
                WHERE reloaded_by = ANY (?) AND (request <> ALL (?) OR removed_at IS NOT NULL)
                ORDER BY dtp, ordinal""", cause.name(), CurrentUser.name(), ids, ids);
        // A load of their entries that still stands went into another target, and no longer depends on them.
        Jdbc.update(connection, """
                UPDATE loadstone.error_row SET reloaded_by = NULL, removed_at = coalesce(removed_at, now())
                WHERE request = ANY (?)""", ids);
        Jdbc.update(connection, "UPDATE loadstone.error_row SET reloaded_by = NULL WHERE reloaded_by = ANY (?)", ids);
    }

    /** Entries that were loaded stay tied to their load, which still goes with the request that stacked them. */
    public static void removeWithDtp(Connection connection, Name dtp) throws SQLException {
        Jdbc.update(connection, "DELETE FROM loadstone.overtaking_keys WHERE dtp = ?", dtp.id());
        Jdbc.update(connection, "DELETE FROM loadstone.error_row WHERE dtp = ? AND ordinal IS NULL", dtp.id());
        Jdbc.update(connection, """
                WITH removed AS (UPDATE loadstone.error_row SET removed_at = now() WHERE dtp = ? AND removed_at IS NULL RETURNING *)
                INSERT INTO loadstone.error_event (error_row, kind, request, actor)
                SELECT id, ?, request, ? FROM removed WHERE reloaded_by IS NULL AND discarded_at IS NULL
                ORDER BY ordinal""", dtp.id(), Removal.DTP_DELETION.name(), CurrentUser.name());
    }
}
