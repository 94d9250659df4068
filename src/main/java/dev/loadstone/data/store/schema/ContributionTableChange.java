package dev.loadstone.data.store.schema;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.data.store.contribution.ContributionTable;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.data.store.table.TableDefinitions;
import dev.loadstone.model.value.Field;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** Gives a store's table of contributions the definition that it has after a change of the store. */
record ContributionTableChange(ContributionTable table, StoreChange change) {
    void apply(Connection connection) throws SQLException {
        if (!change.reshapes() || !table.exists(connection)) {
            return;
        }
        // PostgreSQL only hides a dropped column, which goes on counting against its limits.
        if (change.rewrites() || !change.removed().isEmpty()) {
            rewrite(connection);
        } else {
            alter(connection);
        }
    }

    private void rewrite(Connection connection) throws SQLException {
        String old = TableChange.setAside(connection, table.name());
        Jdbc.execute(connection, table.definition(table.name()));
        Jdbc.update(
                connection,
                "INSERT INTO %s SELECT %s, %s FROM %s"
                        .formatted(
                                table.name(),
                                ContributionTable.OWN_COLUMNS,
                                StoreTables.join(table.store().storedFields(), field -> valueOf(field)),
                                old));
        Jdbc.execute(connection, "DROP TABLE " + old);
        table.createIndexes(connection);
    }

    private void alter(Connection connection) throws SQLException {
        TableDefinitions definitions = new TableDefinitions(table.store());
        List<String> actions = new ArrayList<>();
        for (Field field : change.added()) {
            actions.add("ADD COLUMN %s %s DEFAULT %s"
                    .formatted(Sql.column(field.name()), definitions.storedType(field), valueOf(field)));
        }
        for (Field field : change.retyped()) {
            actions.add("ALTER COLUMN %1$s DROP DEFAULT, ALTER COLUMN %1$s TYPE %2$s"
                    .formatted(Sql.column(field.name()), definitions.storedType(field)));
        }

        if (!actions.isEmpty()) {
            Jdbc.execute(connection, "ALTER TABLE " + table.name() + " " + String.join(", ", actions));
        }
    }

    private String valueOf(Field field) {
        boolean neverUpdated = change.old(field).isEmpty()
                && table.store().type().overwrites()
                && !table.store().key().contains(field.name());
        return neverUpdated ? "NULL" : change.valueOf(field);
    }
}
