package dev.loadstone.service.load.retention;

import dev.loadstone.data.source.delta.DeltaLedger;
import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.data.store.table.Publication;
import dev.loadstone.data.store.table.StoreLocks;
import dev.loadstone.data.store.write.HistoryExpiry;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.Catalog;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Removes the change logs and before images of publications before a given time, as far as no delta needs them. */
record OldHistory(Catalog catalog, ConnectionSource database) {

    private record Removed(int publications, long rows) {}

    /** A store's log can go only after that of the stores that it feeds, so this goes round until nothing more does. */
    long remove(Instant before) {
        long rows = 0;
        int publications;
        do {
            publications = 0;
            for (StoreDefinition store : catalog.model().all(StoreDefinition.class)) {
                Removed removed = database.inTransaction(connection -> removeOf(connection, store.name(), before));
                publications += removed.publications();
                rows += removed.rows();
            }
        } while (publications > 0);
        return rows;
    }

    private Removed removeOf(Connection connection, Name name, Instant before) throws SQLException {
        // As for a load, the lock keeps rollbacks and changes of the store away.
        try (StoreLocks locks =
                StoreLocks.share(connection, Model.EMPTY, List.of(name), "the removal of old history")) {
            Model model = catalog.model();
            StoreDefinition store = model.findStore(name).orElse(null);
            List<Publication> expired = store == null ? List.of() : unneeded(connection, model, store, before);
            if (store == null || expired.isEmpty()) {
                return new Removed(0, 0);
            }
            long rows = HistoryExpiry.removeHistory(connection, store, expired);
            for (Publication publication : expired) {
                DeltaLedger.settle(connection, publication.request());
            }
            connection.commit();
            return new Removed(expired.size(), rows);
        }
    }

    /** Only a standard store's deltas read its history. */
    private static List<Publication> unneeded(Connection connection, Model model, StoreDefinition store, Instant before)
            throws SQLException {
        List<Publication> old = HistoryExpiry.candidates(connection, store.name(), before);
        if (store.type() != StoreType.STANDARD || old.isEmpty()) {
            return old;
        }
        List<Set<Long>> begunDeltas = new ArrayList<>();
        for (DtpDefinition dtp : model.all(DtpDefinition.class)) {
            if (dtp.mode() == DtpDefinition.Mode.DELTA && reads(model, dtp, store.name())) {
                begunDeltas.add(DeltaLedger.taken(connection, dtp.name(), store.name()));
            }
        }
        // A delta that has taken nothing yet starts from the active rows.
        begunDeltas.removeIf(Set::isEmpty);
        List<Publication> unneeded = new ArrayList<>();
        for (Publication publication : old) {
            if (!begunDeltas.stream().allMatch(taken -> taken.contains(publication.number()))
                    || mayBecomeDue(connection, publication)) {
                break;
            }
            unneeded.add(publication);
        }
        return unneeded;
    }

    private static boolean reads(Model model, DtpDefinition dtp, Name store) {
        Name origin = model.transformation(dtp.transformation()).source();
        return origin.equals(store)
                || model.findStore(origin)
                        .filter(union -> union.members().contains(store))
                        .isPresent();
    }

    /** The rollback of a request that took it would make it due again. */
    private static boolean mayBecomeDue(Connection connection, Publication publication) throws SQLException {
        for (DeltaLedger.Taker taker : DeltaLedger.takers(connection, publication.store(), publication.number())) {
            if (HistoryExpiry.canBeRolledBack(connection, taker.requestId())) {
                return true;
            }
        }
        return false;
    }
}
