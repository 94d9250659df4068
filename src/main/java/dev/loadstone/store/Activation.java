package dev.loadstone.store;

import static dev.loadstone.store.StoreTables.MODE;
import static dev.loadstone.store.StoreTables.POSITION;
import static dev.loadstone.store.StoreTables.REQUEST;

import dev.loadstone.model.StoreDefinition;
import dev.loadstone.model.plan.FieldUpdate;
import dev.loadstone.sql.Jdbc;
import dev.loadstone.sql.Sql;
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

    Changes run(Connection connection, long rows) throws SQLException {
        if (rows == 0 && replaced == null) {
            return Changes.NONE;
        }
        try {
            return fillEmptyStore(connection) ? new Changes(rows, 0, 0, 0) : merge(connection);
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

    private Changes merge(Connection connection) throws SQLException {
        Images images = Images.create(connection, store);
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
