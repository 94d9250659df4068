package dev.loadstone.data.store.write;

import static dev.loadstone.data.store.table.StoreTables.MODE;
import static dev.loadstone.data.store.table.StoreTables.POSITION;
import static dev.loadstone.data.store.table.StoreTables.REQUEST;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.data.store.table.PublishedChanges;
import dev.loadstone.data.store.table.RefusedRows;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.plan.FieldUpdate;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Merges a request's inbound rows into a standard or master store, and writes the images of what changed.
 *
 * @param replaced the condition on the stored rows that give way to the request, if it reloads a partition
 */
record Activation(
        StoreDefinition store,
        long request,
        String inbound,
        List<FieldUpdate> updates,
        @Nullable String replaced) {

    PublishedChanges run(Connection connection, long rows) throws SQLException {
        if (rows == 0 && replaced == null) {
            return PublishedChanges.NONE;
        }
        try {
            return fillEmptyStore(connection) ? new PublishedChanges(rows, 0, 0, 0) : merge(connection);
        } catch (SQLException failure) {
            throw new RefusedRows(store).explain(failure);
        }
    }

    /** An empty store takes rows with distinct keys as they are, and its primary key finds out whether they are. */
    private boolean fillEmptyStore(Connection connection) throws SQLException {
        StoreTables tables = new StoreTables(store);
        String obstacles =
                "SELECT (EXISTS (SELECT FROM %s) OR EXISTS (SELECT FROM %s WHERE %s IN ('X', 'D', 'R')))::int"
                        .formatted(tables.rows(), inbound, MODE);
        if (store.isTimeDependent() || Jdbc.number(connection, obstacles) > 0) {
            return false;
        }
        String values = StoreTables.join(
                store.fields(),
                field -> "coalesce(" + Sql.column(field.name()) + ", " + StoreTables.initial(field.type()) + ")");
        Savepoint start = connection.setSavepoint();
        try {
            Jdbc.update(
                    connection,
                    "INSERT INTO %s (%s) SELECT %s FROM %s"
                            .formatted(tables.rows(), tables.columns(), values, inbound));
        } catch (SQLException failure) {
            if (!RefusedRows.UNIQUE_VIOLATION.equals(failure.getSQLState())) {
                throw failure;
            }
            connection.rollback(start);
            return false;
        }
        connection.releaseSavepoint(start);
        Jdbc.update(
                connection,
                "INSERT INTO %s (%s, %s, %s, %s) SELECT %s, %s, 'N', %s FROM %s"
                        .formatted(
                                tables.history(),
                                REQUEST,
                                POSITION,
                                MODE,
                                tables.columns(),
                                request,
                                POSITION,
                                values,
                                inbound));
        return true;
    }

    private PublishedChanges merge(Connection connection) throws SQLException {
        PublicationImages images = PublicationImages.create(connection, store);
        Jdbc.execute(connection, "ANALYZE " + inbound + " (" + Sql.columns(store.key()) + ")");
        if (store.isTimeDependent()) {
            new IntervalActivation(store, updates, replaced != null).writeImages(connection, inbound);
        } else {
            new ImageQuery(connection, store, updates, inbound, replaced != null).writeImages(connection);
        }
        if (replaced != null) {
            images.addRemovals(
                    connection,
                    "(%s) AND NOT EXISTS (SELECT FROM %s loaded WHERE %s)"
                            .formatted(replaced, inbound, StoreTables.equal("loaded", "stored", store.key())));
        }
        return images.apply(connection, request);
    }
}
