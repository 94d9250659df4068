package dev.loadstone.data.store.undo;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.store.contribution.Contributions;
import dev.loadstone.data.store.table.CubeTotals;
import dev.loadstone.data.store.table.Publication;
import dev.loadstone.data.store.table.Publications;
import dev.loadstone.data.store.table.RefusedRows;
import dev.loadstone.data.store.table.StoreLocks;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.data.store.table.StoreVersions;
import dev.loadstone.data.store.write.HistoryExpiry;
import dev.loadstone.data.store.write.HistoryMove;
import dev.loadstone.data.store.write.PublicationImages;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.Refusal;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Takes publications back. What downstream deltas have read of them is for the caller to weigh. */
public final class Rollback {
    private Rollback() {}

    /**
     * The later publications of the store that build on this one, directly or not, newest first: the order in which to
     * take them back. In a standard or master store those are all that had any rows. In a write-optimized store or cube
     * they are the partition reloads and deletions that removed its rows, or would have removed those that it brings back.
     */
    public static List<Publication> dependents(Connection connection, StoreDefinition store, Publication publication)
            throws SQLException {
        if (publication.changes().isEmpty()) {
            return List.of();
        }
        Map<Long, Set<Long>> origins =
                store.type().overwrites() ? Map.of() : new HistoryMove(store).origins(connection);
        List<Publication> undone = new ArrayList<>(List.of(publication));
        for (Publication later : Publications.after(connection, store.name(), publication.number())) {
            Set<Long> removedFrom = origins.getOrDefault(later.request(), Set.of());
            boolean builds = store.type().overwrites()
                    ? !later.changes().isEmpty()
                    : later.replaced() != null
                            && undone.stream()
                                    .anyMatch(earlier ->
                                            removedFrom.contains(earlier.request()) || clearsAgain(later, earlier));
            if (builds) {
                undone.add(later);
            }
        }
        Collections.reverse(undone);
        return List.copyOf(undone.subList(0, undone.size() - 1));
    }

    private static boolean clearsAgain(Publication later, Publication earlier) {
        return earlier.changes().deleted() > 0
                && ("".equals(later.replaced())
                        || "".equals(earlier.replaced())
                        || Objects.equals(later.replaced(), earlier.replaced()));
    }

    /**
     * Restores the store as it was before the publication, in the caller's transaction, and returns its new version.
     *
     * @throws Conflict if a load uses the store, a later publication builds on this one, or the earlier rows no longer
     *     fit the store's key, partitions or unique indexes
     */
    public static long undo(Connection connection, StoreDefinition store, Publication publication) throws SQLException {
        StoreLocks.exclusive(connection, List.of(store.name()));
        StoreVersions.lock(connection, store.name());
        HistoryExpiry.requireRetained(connection, publication);
        List<Publication> dependents = dependents(connection, store, publication);
        if (!dependents.isEmpty()) {
            throw refused(publication, "these build on it: " + StoreTables.join(dependents, Publication::toString));
        }
        if (Jdbc.update(connection, "DELETE FROM loadstone.publication WHERE number = ?", publication.number()) == 0) {
            throw refused(publication, "it is no longer part of " + store.name());
        }
        new Contributions(store).undo(connection, publication.request());
        try {
            if (publication.changes().changed() > 0) {
                restoreRows(connection, store, publication);
            }
        } catch (Refusal refusal) {
            throw refused(publication, refusal.getMessage());
        }
        return StoreVersions.raise(connection, store.name());
    }

    private static void restoreRows(Connection connection, StoreDefinition store, Publication publication)
            throws SQLException {
        try {
            if (store.type().overwrites()) {
                PublicationImages.create(connection, store).revert(connection, publication.request());
                return;
            }
            Jdbc.update(
                    connection,
                    "DELETE FROM %s WHERE %s = %s"
                            .formatted(StoreTables.rowsOf(store.name()), StoreTables.REQUEST, publication.request()));
            new HistoryMove(store).restore(connection, publication.request());
        } catch (SQLException failure) {
            throw new RefusedRows(store).explain(failure);
        }
        Optional<String> overflow = new CubeTotals(store).overflow(connection);
        if (overflow.isPresent()) {
            throw new Refusal(overflow.get());
        }
    }

    private static Conflict refused(Publication publication, String reason) {
        return new Conflict("Cannot roll back " + publication + ": " + reason);
    }
}
