package dev.loadstone.service.load.retention;

import dev.loadstone.data.source.delta.DeltaLedger;
import dev.loadstone.data.source.staging.Staging;
import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.store.write.HistoryExpiry;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.Catalog;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;

/** Removes staged files that every DTP took before a given time, and that no load will read again. */
record OldFiles(Catalog catalog, ConnectionSource database) {

    long remove(Instant before) {
        long removed = 0;
        for (SourceDefinition source : catalog.model().all(SourceDefinition.class)) {
            if (!isReadWhole(catalog.model(), source.name())) {
                removed += database.inTransaction(connection -> removeOf(connection, source.name(), before));
            }
        }
        return removed;
    }

    /** A full load and the reload of a partition read every staged file, and would miss those that are gone. */
    private static boolean isReadWhole(Model model, Name source) {
        return model.all(DtpDefinition.class).stream().anyMatch(dtp -> {
            TransformationDefinition transformation = model.transformation(dtp.transformation());
            return transformation.source().equals(source)
                    && (dtp.mode() == DtpDefinition.Mode.FULL
                            || model.store(transformation.target()).partitions() != null);
        });
    }

    private long removeOf(Connection connection, Name source, Instant before) throws SQLException {
        List<Long> takenLongAgo =
                Jdbc.list(connection, """
                SELECT f.id FROM loadstone.staged_file f
                JOIN loadstone.delta_item d ON d.origin = f.source AND d.item = f.id
                JOIN loadstone.request r ON r.id = d.request_id
                WHERE f.source = ? GROUP BY f.id HAVING max(r.ended_at) < ? ORDER BY f.id""", row -> row.getLong(1), source.id(), before.atOffset(ZoneOffset.UTC));
        long removed = 0;
        for (long file : takenLongAgo) {
            List<DeltaLedger.Taker> takers = DeltaLedger.takers(connection, source, file);
            for (DeltaLedger.Taker taker : takers) {
                HistoryExpiry.keepRollbackAway(connection, taker.requestId());
            }
            // Asked only now: a rollback that was under way has ended, and no other can begin.
            if (!takers.isEmpty()
                    && takers.equals(DeltaLedger.takers(connection, source, file))
                    && Staging.waitingFor(connection, catalog.model(), source, file)
                            .isEmpty()) {
                Staging.delete(connection, catalog.model(), source, file);
                connection.commit();
                removed++;
            } else {
                connection.rollback();
            }
        }
        return removed;
    }
}
