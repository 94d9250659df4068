package dev.loadstone.data.store.read;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.InvalidValue;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;

/**
 * Finds {@code alpha} keys that release 0.1.0 stored without their leading zeros. A load would add each of them a second
 * time, padded.
 */
public final class UnpaddedKeys {
    private final StoreDefinition store;
    private final StoreTables tables;

    public UnpaddedKeys(StoreDefinition store) {
        this.store = store;
        tables = new StoreTables(store);
    }

    /**
     * Returns whether the store has just proved free of them, so that {@link #neverAgain} is due.
     *
     * @throws Refusal naming the repair
     */
    public boolean check(Connection connection) throws SQLException {
        String unchecked = "SELECT count(*) FROM loadstone.unchecked_alpha_keys WHERE store = ?";
        if (Jdbc.number(connection, unchecked, store.name().id()) == 0) {
            return false;
        }
        String published = store.type().overwrites() ? "TRUE" : tables.published();
        boolean free = true;
        for (Field field : tables.fields(store.key())) {
            if (field.type().alpha()) {
                Optional<String> stored = example(connection, tables.rows(), published, field);
                if (stored.isPresent()) {
                    throw new Refusal(repairOf(field, stored.get()));
                }
                // A rollback could bring these back.
                free &= example(connection, tables.history(), "TRUE", field).isEmpty();
            }
        }
        return free;
    }

    public void neverAgain(Connection connection) throws SQLException {
        Jdbc.update(
                connection,
                "DELETE FROM loadstone.unchecked_alpha_keys WHERE store = ?",
                store.name().id());
    }

    private static Optional<String> example(Connection connection, String table, String condition, Field field)
            throws SQLException {
        return Jdbc.first(
                connection,
                "SELECT %1$s FROM %2$s WHERE %3$s AND (length(%1$s) < %4$s OR %1$s LIKE ' %%') AND %1$s ~ '^ *[0-9]+$' LIMIT 1"
                        .formatted(
                                Sql.column(field.name()),
                                table,
                                condition,
                                field.type().length()),
                row -> row.getString(1));
    }

    private String repairOf(Field field, String value) {
        return ("%1$s holds %2$s %3$s without the leading zeros of %4$s, and this load would add that key a second time."
                        + " To repair the store, change %2$s to %5$s and activate, then back to %4$s and activate again."
                        + " If that is refused because a key is there in both forms, delete the store's content and load it anew,"
                        + " or load a new store from it.")
                .formatted(
                        store.name(),
                        field.name(),
                        InvalidValue.quote(value),
                        field.type(),
                        FieldType.character(field.type().length()));
    }
}
