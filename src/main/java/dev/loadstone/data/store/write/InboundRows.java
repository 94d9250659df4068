package dev.loadstone.data.store.write;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.value.Field;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;

/** The rows that wait for their activation in a standard or master store, while their request is being published. */
public final class InboundRows {
    private final StoreDefinition store;
    private final long write;
    private final String table;

    public InboundRows(StoreDefinition store, StoreWrite write) {
        this.store = store;
        this.write = write.id();
        table = StoreTables.inbound(write.id());
    }

    /** A subquery with each row's {@code position}, its record {@code mode} and a hash of its {@code key}. */
    public String keys() {
        return "(SELECT %s AS position, %s AS mode, hashtextextended(ROW(%s)::text, 0) AS key FROM %s)"
                .formatted(StoreTables.POSITION, StoreTables.MODE, Sql.columns(store.key()), table);
    }

    /** A subquery with each row's {@code position}, and each {@code request} that has changed the stored row of its key. */
    public String earlierWriters() {
        return "(SELECT waiting.%s AS position, image.%s AS request FROM %s waiting JOIN %s image USING (%s))"
                .formatted(
                        StoreTables.POSITION,
                        StoreTables.REQUEST,
                        table,
                        new StoreTables(store).history(),
                        Sql.columns(store.key()));
    }

    public void remove(Connection connection, long[] positions) throws SQLException {
        long removed = Jdbc.update(connection, "DELETE FROM " + table + among(), (Object) positions);
        // Only the markers' sum is compared with the table.
        Jdbc.update(connection, """
                UPDATE loadstone.package_marker SET row_count = row_count - ? WHERE write = ?
                AND package = (SELECT min(package) FROM loadstone.package_marker WHERE write = ?)""", removed, write, write);
    }

    /** Makes the rows leave the stored values of these fields alone. */
    public void leaveAlone(Connection connection, long[] positions, List<Field> fields) throws SQLException {
        if (!fields.isEmpty()) {
            String nulls = StoreTables.join(fields, field -> Sql.column(field.name()) + " = NULL");
            Jdbc.update(connection, "UPDATE " + table + " SET " + nulls + among(), (Object) positions);
        }
    }

    private static String among() {
        return " WHERE " + StoreTables.POSITION + " IN (SELECT unnest(?::bigint[]))";
    }
}
