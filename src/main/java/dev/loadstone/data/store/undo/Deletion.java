package dev.loadstone.data.store.undo;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.store.contribution.Contributions;
import dev.loadstone.data.store.read.PublishedRows;
import dev.loadstone.data.store.read.StoreContent;
import dev.loadstone.data.store.table.Publication;
import dev.loadstone.data.store.table.Publications;
import dev.loadstone.data.store.table.PublishedChanges;
import dev.loadstone.data.store.table.StoreLocks;
import dev.loadstone.data.store.table.StoreRelation;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.data.store.table.StoreVersions;
import dev.loadstone.data.store.write.HeldRows;
import dev.loadstone.data.store.write.HistoryMove;
import dev.loadstone.data.store.write.PublicationImages;
import dev.loadstone.data.store.write.StoreWrite;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The deletion of the rows of a store that pass some selections; with none, of all its rows. */
public final class Deletion {
    private final StoreDefinition store;
    private final String condition;

    /** Refuses a union, a value that does not fit its field, and a selection on a cube's sums. */
    public Deletion(StoreDefinition store, Map<Name, Selection> selections) {
        requireOwnRows(store);
        for (Name field : selections.keySet()) {
            if (store.type() == StoreType.CUBE && !store.key().contains(field)) {
                throw new Refusal("Rows of a cube are deleted by their characteristics, and " + field + " is not one");
            }
        }
        this.store = store;
        condition = StoreContent.condition(selections, store.storedFields());
    }

    private static void requireOwnRows(StoreDefinition store) {
        if (store.type() == StoreType.UNION) {
            throw new Refusal(store.name() + " is a union and has no rows of its own. Delete from its members");
        }
    }

    /** The requests that have a share in the rows that would go. */
    public Set<Long> requests(Connection connection) throws SQLException {
        return new HeldRows(store).requestsIn(connection, condition);
    }

    /** The number of rows that would go, as readers see them. */
    public long count(Connection connection) throws SQLException {
        return Jdbc.number(connection, "SELECT count(*) FROM " + StoreRelation.rowsOf(store) + " r WHERE " + condition);
    }

    /**
     * Whether a delta that has taken these publications would be left with rows that are gone. Never so for a standard
     * store, whose change log passes the deletion on.
     */
    public boolean leavesStale(Connection connection, Collection<Publication> taken) throws SQLException {
        return !store.type().overwrites() && new PublishedRows(store).holdAny(connection, taken, condition);
    }

    /**
     * Deletes the rows in the caller's transaction. The deletion is a publication, and can be rolled back like any other.
     *
     * @throws Conflict if a load uses the store
     */
    public Publication publish(Connection connection) throws SQLException {
        StoreLocks.exclusive(connection, List.of(store.name()));
        StoreVersions.lock(connection, store.name());
        long request = -StoreVersions.next(connection);
        PublishedChanges changes;
        if (store.type().overwrites()) {
            PublicationImages images = PublicationImages.create(connection, store);
            images.addRemovals(connection, condition);
            changes = images.apply(connection, request);
        } else {
            changes = new PublishedChanges(0, 0, new HistoryMove(store).remove(connection, request, condition), 0);
        }
        return Publications.add(connection, store.name(), request, "", changes, 0);
    }

    /**
     * Leaves the store as if it had never been loaded: without rows, change log, before images or publications. This
     * cannot be rolled back, and no delta learns of it, so the caller first makes sure that none has read the store.
     *
     * @throws Conflict if a load uses the store
     */
    public static void clear(Connection connection, StoreDefinition store) throws SQLException {
        requireOwnRows(store);
        StoreLocks.exclusive(connection, List.of(store.name()));
        StoreWrite.discardAll(connection, store.name());
        StoreTables tables = new StoreTables(store);
        // Not TRUNCATE, which would block reports and show an empty table to their older snapshots.
        Jdbc.update(connection, "DELETE FROM " + tables.rows());
        Jdbc.update(connection, "DELETE FROM " + tables.history());
        new Contributions(store).clear(connection);
        Jdbc.update(
                connection,
                "DELETE FROM loadstone.publication WHERE store = ?",
                store.name().id());
        StoreVersions.raise(connection, store.name());
    }
}
