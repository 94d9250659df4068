package dev.loadstone.data.store.read;

import static dev.loadstone.data.store.table.StoreTables.MODE;
import static dev.loadstone.data.store.table.StoreTables.ORIGIN;
import static dev.loadstone.data.store.table.StoreTables.POSITION;
import static dev.loadstone.data.store.table.StoreTables.REQUEST;

import dev.loadstone.data.row.RowType;
import dev.loadstone.data.sql.CopyReader;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.RowDecoder;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;

/**
 * The rows that a published request stored, as far as the store and its history still have them. Of a standard or
 * master store these are the rows that it changed, as it left them.
 */
public record RequestRows(StoreDefinition store, long request) {
    private static final int MOST_ROWS = 10;

    public long count(Connection connection) throws SQLException {
        return Jdbc.number(connection, "SELECT count(*) FROM " + sql());
    }

    /** The first rows whose position is at least {@code from} and less than {@code to}. */
    public List<Map<String, String>> at(Connection connection, long from, long to) throws SQLException {
        return where(connection, "%1$s >= %2$d AND %1$s < %3$d".formatted(POSITION, from, to));
    }

    /** The first rows that pass the selections. */
    public List<Map<String, String>> with(Connection connection, Map<Name, Selection> values) throws SQLException {
        return where(connection, StoreContent.condition(values, store.storedFields()));
    }

    private List<Map<String, String>> where(Connection connection, String condition) throws SQLException {
        RowType type = RowType.of(store.storedFields());
        String query = "SELECT %s FROM %s WHERE %s ORDER BY %s LIMIT %d"
                .formatted(new StoreTables(store).columns(), sql(), condition, POSITION, MOST_ROWS);
        return CopyReader.readAll(connection, query, new RowDecoder(type, store.storedFields())).stream()
                .map(type::format)
                .toList();
    }

    private String sql() {
        StoreTables tables = new StoreTables(store);
        String select = "SELECT " + POSITION + ", " + tables.columns() + " FROM ";
        return store.type().overwrites()
                ? "(%s%s WHERE %s = %d AND %s IN ('N', '')) r"
                        .formatted(select, tables.history(), REQUEST, request, MODE)
                : "(%1$s%2$s WHERE %3$s = %6$d UNION ALL %1$s%4$s WHERE %5$s = %6$d) r"
                        .formatted(select, tables.rows(), REQUEST, tables.history(), ORIGIN, request);
    }
}
