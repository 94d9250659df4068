package dev.loadstone.data.store.write;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.store.contribution.Contributions;
import dev.loadstone.data.store.table.Publication;
import dev.loadstone.data.store.table.Publications;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;

/** Gives up what only the rollback of a publication needs, and refuses that rollback from then on. */
public final class HistoryExpiry {
    private HistoryExpiry() {}

    /** The store's publications before that time that still have their history, in publishing order. */
    public static List<Publication> candidates(Connection connection, Name store, Instant before) throws SQLException {
        return Publications.after(connection, store, removedUpTo(connection, store)).stream()
                .takeWhile(publication -> publication.publishedAt().isBefore(before))
                .toList();
    }

    /** The number of the last publication whose history is gone, as is that of all before it; 0 if there is none. */
    public static long removedUpTo(Connection connection, Name store) throws SQLException {
        return Jdbc.number(
                connection,
                "SELECT max(number) FROM loadstone.publication WHERE store = ? AND history_removed",
                store.id());
    }

    /** Removes their change log and before images, and returns the number of rows. They are the first candidates. */
    public static long removeHistory(Connection connection, StoreDefinition store, List<Publication> publications)
            throws SQLException {
        long[] numbers = publications.stream().mapToLong(Publication::number).toArray();
        Jdbc.update(
                connection, "UPDATE loadstone.publication SET history_removed = true WHERE number = ANY (?)", numbers);
        new Contributions(store).expire(connection, publications);
        return Jdbc.update(
                connection,
                "DELETE FROM " + new StoreTables(store).history() + " WHERE " + Publications.anyOf(publications));
    }

    /** Waits for a rollback of the request that is under way, and keeps any other away until the transaction ends. */
    public static void keepRollbackAway(Connection connection, long request) throws SQLException {
        Jdbc.number(connection, "SELECT 0 FROM loadstone.publication WHERE request = ? FOR NO KEY UPDATE", request);
    }

    /** Whether the request is part of a store, and retention has left what its rollback needs. */
    public static boolean canBeRolledBack(Connection connection, long request) throws SQLException {
        return Jdbc.number(
                        connection,
                        "SELECT count(*) FROM loadstone.publication WHERE request = ? AND NOT history_removed",
                        request)
                > 0;
    }

    /** Throws a {@link Conflict} with the reason, or else keeps retention away until the transaction ends. */
    public static void requireRetained(Connection connection, Publication publication) throws SQLException {
        if (Jdbc.number(
                        connection,
                        "SELECT history_removed::int FROM loadstone.publication WHERE number = ? FOR SHARE",
                        publication.number())
                > 0) {
            throw new Conflict("Cannot roll back " + publication
                    + ": it is past the retention of change logs and before images, so the earlier state of "
                    + publication.store() + " is no longer known.");
        }
    }
}
