package dev.loadstone.data.store.table;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Numbers;
import dev.loadstone.model.value.Storage;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/**
 * Makes sure that a cube's sums fit their fields, nearly always without reading it. Each package notes its magnitude:
 * the share of a field's range that its values would fill if all went to one key. While the magnitudes of a cube add
 * up to less than the whole range, no sum can overflow.
 */
public final class CubeTotals {
    // Below 1, because the magnitudes are rounded.
    private static final double SAFE_MAGNITUDE = 0.99;

    private final StoreTables tables;
    private final List<Field> measures;

    public CubeTotals(StoreDefinition store) {
        tables = new StoreTables(store);
        measures = store.type() == StoreType.CUBE
                ? store.fields().stream().filter(field -> !tables.isKey(field)).toList()
                : List.of();
    }

    public double magnitude(List<Row> rows) {
        double largest = 0;
        for (Field measure : measures) {
            int slot = tables.store().fields().indexOf(measure);
            FieldType type = measure.type();
            Storage storage = type.storage();
            double sum = 0;
            for (Row row : rows) {
                sum += Math.abs(
                        switch (storage) {
                            case INT32 -> (double) row.int32(slot);
                            case INT64 -> (double) row.int64(slot);
                            case FLOAT64 -> row.float64(slot);
                            case DECIMAL -> row.decimal(slot).doubleValue();
                            case TEXT, OBJECT ->
                                throw new IllegalArgumentException("Slot " + slot + " holds no number");
                        });
            }
            BigDecimal range = Numbers.largest(type).movePointRight(storage == Storage.INT64 ? type.scale() : 0);
            largest = Math.max(largest, sum / range.doubleValue());
        }
        return Math.min(largest, 1);
    }

    /** A sentence on a published sum that does not fit its field. */
    public Optional<String> overflow(Connection connection) throws SQLException {
        boolean possible = !measures.isEmpty()
                && Jdbc.number(
                                connection,
                                "SELECT (sum(magnitude) >= ?)::int FROM loadstone.publication WHERE store = ?",
                                SAFE_MAGNITUDE,
                                tables.store().name().id())
                        > 0;
        return possible
                ? overflowIn(connection, "(SELECT * FROM " + tables.rows() + " WHERE " + tables.published() + ")")
                : Optional.empty();
    }

    /** The same for rows that have the cube's fields. */
    public Optional<String> overflowIn(Connection connection, String rows) throws SQLException {
        List<Name> key = tables.store().key();
        String sums = "(SELECT %s FROM %s r GROUP BY (%s))"
                .formatted(
                        StoreTables.join(
                                tables.store().fields(),
                                field -> (tables.isKey(field) ? "%1$s" : "sum(%1$s::text::numeric) AS %1$s")
                                        .formatted(Sql.column(field.name()))),
                        rows,
                        Sql.columns(key));
        return new RefusedRows(tables.store()).overflow(connection, sums, measures);
    }

    /** After a change of types, the magnitudes that were noted no longer tell. */
    public void forgetMagnitudes(Connection connection) throws SQLException {
        Jdbc.update(
                connection,
                "UPDATE loadstone.publication SET magnitude = 1 WHERE store = ?",
                tables.store().name().id());
    }
}
