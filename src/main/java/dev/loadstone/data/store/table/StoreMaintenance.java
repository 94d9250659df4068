package dev.loadstone.data.store.table;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.StoreDefinition;
import java.sql.Connection;
import java.sql.SQLException;

/** Work that keeps a store fast, and that no result depends on. */
public final class StoreMaintenance {
    private static final long LEAST_CHANGED_ROWS = 1000;
    private static final int ROWS_PER_CHANGED_ROW = 10;

    private StoreMaintenance() {}

    /**
     * Renews the planner's statistics if the publication changed a tenth of the store: the next load may look it up
     * before autovacuum comes by, which never analyzes a partitioned table. For a transaction of its own, after the
     * publication has been committed.
     */
    public static void afterPublishing(Connection connection, StoreDefinition store, Publication publication)
            throws SQLException {
        long changed = publication.changes().changed();
        if (changed >= LEAST_CHANGED_ROWS
                && changed * ROWS_PER_CHANGED_ROW
                        >= StoreRelation.of(Model.EMPTY, store).estimatedRows(connection)) {
            analyze(connection, store);
        }
        new SecondaryIndexes(store).dropRetired(connection);
    }

    // A tenth of the usual sample is enough to choose between an index and a scan, and takes a tenth of the time.
    public static void analyze(Connection connection, StoreDefinition store) throws SQLException {
        Jdbc.execute(
                connection,
                "SET LOCAL default_statistics_target = 10; ANALYZE (SKIP_LOCKED) " + StoreTables.rowsOf(store.name()));
    }
}
