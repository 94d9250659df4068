package dev.loadstone.data.source.delta;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.store.contribution.ContributingRequests;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/**
 * Which staged files and store publications each DTP has taken. It is a set and no high-water mark, so that neither
 * the order of commits nor a rollback can make a delta skip something.
 */
public final class DeltaLedger {
    private DeltaLedger() {}

    /** A green request whose delta took something. */
    public record Taker(Name dtp, long requestId) {}

    /** The ids of the files of a source, or of the publications of a store, that the DTP has taken. */
    public static Set<Long> taken(Connection connection, Name dtp, Name origin) throws SQLException {
        return Set.copyOf(Jdbc.list(
                connection,
                "SELECT item FROM loadstone.delta_item WHERE dtp = ? AND origin = ?",
                row -> row.getLong(1),
                dtp.id(),
                origin.id()));
    }

    /** As {@link #taken}, before this request of the DTP ran. */
    public static Set<Long> takenBefore(Connection connection, Taker taker, Name origin) throws SQLException {
        return Set.copyOf(Jdbc.list(
                connection,
                "SELECT item FROM loadstone.delta_item WHERE dtp = ? AND origin = ? AND request_id < ?",
                row -> row.getLong(1),
                taker.dtp().id(),
                origin.id(),
                taker.requestId()));
    }

    public static void take(Connection connection, Taker taker, Name origin, Collection<Long> items)
            throws SQLException {
        Jdbc.update(
                connection,
                "INSERT INTO loadstone.delta_item (dtp, origin, request_id, item) SELECT ?, ?, ?, unnest(?::bigint[])",
                taker.dtp().id(),
                origin.id(),
                taker.requestId(),
                items.stream().mapToLong(Long::longValue).toArray());
    }

    /** The requests whose deltas took a publication of a store, or a file of a source. */
    public static List<Taker> takers(Connection connection, Name origin, long item) throws SQLException {
        return Jdbc.list(
                connection,
                "SELECT dtp, request_id FROM loadstone.delta_item WHERE origin = ? AND item = ? ORDER BY request_id",
                row -> new Taker(Name.ofId(row.getString(1)), row.getLong(2)),
                origin.id(),
                item);
    }

    /** The later requests of the same DTP whose deltas started where this one's ended, oldest first. */
    public static List<Long> buildingOn(Connection connection, long requestId) throws SQLException {
        return Jdbc.list(connection, """
                SELECT later.request_id FROM loadstone.delta_step own
                JOIN loadstone.delta_step later ON later.dtp = own.dtp AND later.origin = own.origin AND later.id > own.id
                WHERE own.request_id = ? AND own.is_base GROUP BY later.request_id ORDER BY min(later.id)""", row -> row.getLong(1), requestId);
    }

    /** Makes what a rolled-back request took due again. */
    public static void forget(Connection connection, long requestId) throws SQLException {
        Jdbc.update(connection, "DELETE FROM loadstone.delta_item WHERE request_id = ?", requestId);
        Jdbc.update(connection, "DELETE FROM loadstone.delta_step WHERE request_id = ?", requestId);
        Jdbc.update(connection, "DELETE FROM loadstone.delta_ahead WHERE request_id = ?", requestId);
        ContributingRequests.forget(connection, requestId);
    }

    /** Makes the DTP's next delta its first: for a deleted DTP, or one whose target was emptied. */
    public static void reset(Connection connection, Name dtp) throws SQLException {
        Jdbc.update(connection, "DELETE FROM loadstone.delta_item WHERE dtp = ?", dtp.id());
        Jdbc.update(connection, "DELETE FROM loadstone.delta_step WHERE dtp = ?", dtp.id());
        Jdbc.update(connection, "DELETE FROM loadstone.delta_ahead WHERE dtp = ?", dtp.id());
        ContributingRequests.forgetDtp(connection, dtp);
    }

    /** For a source or store that is deleted. */
    public static void forgetOrigin(Connection connection, Name origin) throws SQLException {
        Jdbc.update(connection, "DELETE FROM loadstone.delta_item WHERE origin = ?", origin.id());
        Jdbc.update(connection, "DELETE FROM loadstone.delta_step WHERE origin = ?", origin.id());
        Jdbc.update(connection, "DELETE FROM loadstone.delta_ahead WHERE origin = ?", origin.id());
        ContributingRequests.forgetOrigin(connection, origin);
    }

    /**
     * Notes a delta from a table or store in the order of publishing, and returns its id.
     *
     * @param isBase whether the DTP's later deltas are only right while this one stands
     */
    public static long addStep(Connection connection, Taker taker, Name origin, boolean isBase) throws SQLException {
        return Jdbc.number(
                connection,
                "INSERT INTO loadstone.delta_step (dtp, origin, request_id, is_base) VALUES (?, ?, ?, ?) RETURNING id",
                taker.dtp().id(),
                origin.id(),
                taker.requestId(),
                isBase);
    }

    /** Frees what only a rollback of this request would need: the marks of its DTP's earlier deltas. */
    public static void settle(Connection connection, long requestId) throws SQLException {
        Jdbc.update(connection, """
                DELETE FROM loadstone.delta_mark mark USING loadstone.delta_step earlier, loadstone.delta_step own
                WHERE own.request_id = ? AND earlier.dtp = own.dtp AND earlier.origin = own.origin
                  AND earlier.id < own.id AND mark.step_id = earlier.id""", requestId);
    }
}
