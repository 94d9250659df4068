package dev.loadstone.data.store.write;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.model.definition.StoreDefinition;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Set;
import java.util.TreeSet;

/** Which requests the rows of a store come from. Each answer takes one scan. */
public record HeldRows(StoreDefinition store) {
    /**
     * The requests that have a share in the rows that pass a condition. In a standard or master store those are all
     * that changed such a row since it was last created, and all whose history is gone.
     */
    public Set<Long> requestsIn(Connection connection, String condition) throws SQLException {
        StoreTables tables = new StoreTables(store);
        String query = store.type().overwrites()
                ? """
                SELECT "$request" FROM %1$s image WHERE (%2$s) IN (SELECT %2$s FROM %3$s WHERE %4$s)
                UNION SELECT request FROM loadstone.publication
                WHERE store = %5$s AND history_removed AND inserted + updated > 0 AND EXISTS (SELECT FROM %3$s WHERE %4$s)""".formatted(
                                liveImages(),
                                Sql.columns(tables.rowKey()),
                                tables.rows(),
                                condition,
                                Sql.literal(store.name().id()))
                : "SELECT DISTINCT \"$request\" FROM %s WHERE (%s) AND %s"
                        .formatted(tables.rows(), condition, tables.published());
        return new TreeSet<>(Jdbc.list(connection, query, row -> row.getLong(1)));
    }

    /** A subquery for the images that make up today's rows: each key's since its last removal. */
    String liveImages() {
        StoreTables tables = new StoreTables(store);
        return """
                (SELECT * FROM (SELECT *, max("$publication") FILTER (WHERE "$mode" = 'R') OVER (PARTITION BY %s) AS "$cut"
                                FROM %s JOIN (SELECT request AS "$request", number AS "$publication"
                                              FROM loadstone.publication) p USING ("$request")) image
                 WHERE "$publication" > coalesce("$cut", 0))""".formatted(Sql.columns(tables.rowKey()), tables.history());
    }
}
