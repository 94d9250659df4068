package dev.loadstone.data.store.contribution;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.plan.FieldUpdate;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;

/**
 * The R images of a standard store that may sum several source keys in one of its own. Such an image takes its numbers
 * out of the sums, and deletes the key only if it is the key's last row and leaves nothing.
 */
record Reversals(StoreDefinition store, List<FieldUpdate> updates, String inbound) {
    void subtract(Connection connection) throws SQLException {
        if (Jdbc.number(connection, "SELECT EXISTS (SELECT FROM %s WHERE \"$mode\" = 'R')::int".formatted(inbound))
                == 0) {
            return;
        }
        String key = Sql.columns(store.key());
        Jdbc.execute(connection, "SET LOCAL jit = off; ANALYZE " + inbound + " (\"$mode\", " + key + ")");
        String reversed = "(SELECT DISTINCT %s FROM %s WHERE \"$mode\" = 'R')".formatted(key, inbound);
        Jdbc.update(connection, """
                UPDATE %1$s image SET "$mode" = 'X'
                FROM (%2$s) totals JOIN (SELECT %3$s, max("$position") AS "$last" FROM %1$s GROUP BY %3$s) loaded USING (%3$s)
                WHERE image."$mode" = 'R' AND %4$s AND NOT ("$empty" AND image."$position" = "$last")""".formatted(
                        inbound,
                        new KeyTotals(store, updates, inbound).sql(reversed, false),
                        key,
                        StoreTables.equal("image", "totals", store.key())));
    }
}
