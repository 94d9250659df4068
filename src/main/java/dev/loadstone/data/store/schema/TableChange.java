package dev.loadstone.data.store.schema;

import static dev.loadstone.data.store.table.StoreTables.MODE;
import static dev.loadstone.data.store.table.StoreTables.ORIGIN;
import static dev.loadstone.data.store.table.StoreTables.POSITION;
import static dev.loadstone.data.store.table.StoreTables.REQUEST;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.data.store.contribution.ContributionTable;
import dev.loadstone.data.store.table.CubeTotals;
import dev.loadstone.data.store.table.SecondaryIndexes;
import dev.loadstone.data.store.table.StoreMaintenance;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.data.store.table.TableDefinitions;
import dev.loadstone.data.store.write.StoreWrite;
import dev.loadstone.model.check.StoreWidth;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.value.Field;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Carries out a checked change on a store's tables. The history changes with the rows, so rollback goes on working. */
record TableChange(StoreChange change) {

    static void create(Connection connection, StoreDefinition store) throws SQLException {
        if (store.type() != StoreType.UNION) {
            createTables(connection, store);
            createIndexes(connection, store);
        }
    }

    static void drop(Connection connection, StoreDefinition store) throws SQLException {
        if (store.type() != StoreType.UNION) {
            StoreWrite.discardAll(connection, store.name());
            StoreTables tables = new StoreTables(store);
            Jdbc.execute(connection, "DROP TABLE " + tables.rows() + ", " + tables.history());
            new ContributionTable(store).drop(connection);
        }
    }

    private static void createTables(Connection connection, StoreDefinition store) throws SQLException {
        Jdbc.execute(connection, String.join(";\n", new TableDefinitions(store).createTables()));
    }

    private static void createIndexes(Connection connection, StoreDefinition store) throws SQLException {
        if (store.type().overwrites()) {
            Jdbc.execute(connection, new TableDefinitions(store).addPrimaryKey());
        }
        new SecondaryIndexes(store).change(connection, Map.of());
    }

    void apply(Connection connection) throws SQLException {
        StoreDefinition store = change.after();
        if (change.changesType()) {
            drop(connection, change.before());
            create(connection, store);
            return;
        }
        if (store.type() == StoreType.UNION) {
            return;
        }
        if (change.reshapes()) {
            // What a red request wrote has the old shape; resuming it starts over.
            StoreWrite.discardAll(connection, store.name());
        }
        new ContributionTableChange(new ContributionTable(store), change).apply(connection);
        if (change.rewrites() || (change.reshapes() && !StoreWidth.fitsBeside(store, droppedColumns(connection)))) {
            rewrite(connection);
        } else {
            alterColumns(connection, addedAndWidened());
            new SecondaryIndexes(store).change(connection, change.before().indexes());
            alterColumns(
                    connection,
                    change.removed().stream()
                            .map(field -> "DROP COLUMN " + Sql.column(field.name()))
                            .toList());
        }
    }

    /** With those that this change would drop. PostgreSQL only hides them. */
    private int droppedColumns(Connection connection) throws SQLException {
        return change.removed().size()
                + (int) Jdbc.number(
                        connection,
                        "SELECT count(*) FROM pg_attribute WHERE attrelid = ?::regclass AND attisdropped",
                        StoreTables.rowsOf(change.after().name()));
    }

    private List<String> addedAndWidened() {
        TableDefinitions definitions = new TableDefinitions(change.after());
        List<String> actions = new ArrayList<>();
        for (Field field : change.added()) {
            actions.add("ADD COLUMN %s %s NOT NULL DEFAULT %s"
                    .formatted(Sql.column(field.name()), definitions.storedType(field), change.valueOf(field)));
        }
        for (Field field : change.retyped()) {
            String column = Sql.column(field.name());
            actions.add("ALTER COLUMN %1$s DROP DEFAULT, ALTER COLUMN %1$s TYPE %2$s"
                    .formatted(column, definitions.storedType(field)));
        }
        return actions;
    }

    private void alterColumns(Connection connection, List<String> actions) throws SQLException {
        if (!actions.isEmpty()) {
            StoreTables tables = new StoreTables(change.after());
            for (String table : List.of(tables.rows(), tables.history())) {
                Jdbc.execute(connection, "ALTER TABLE " + table + " " + String.join(", ", actions));
            }
        }
    }

    private void rewrite(Connection connection) throws SQLException {
        StoreDefinition store = change.after();
        StoreTables tables = new StoreTables(store);
        String oldRows = setAside(connection, tables.rows());
        String oldHistory = setAside(connection, tables.history());
        createTables(connection, store);
        boolean overwrites = store.type().overwrites();
        copy(connection, oldRows, tables.rows(), overwrites ? List.of() : List.of(REQUEST, POSITION));
        copy(connection, oldHistory, tables.history(), List.of(REQUEST, POSITION, overwrites ? MODE : ORIGIN));
        Jdbc.execute(connection, "DROP TABLE " + oldRows + ", " + oldHistory);
        createIndexes(connection, store);
        StoreMaintenance.analyze(connection, store);
        if (change.retyped().stream().anyMatch(field -> !tables.isKey(field))) {
            new CubeTotals(store).forgetMagnitudes(connection);
        }
        if (change.repartitions()) {
            Jdbc.update(
                    connection,
                    "UPDATE loadstone.publication SET replaced = '' WHERE store = ? AND replaced IS NOT NULL",
                    store.name().id());
        }
    }

    /** Frees the names of a table and its partitions, and returns the table's new one. */
    static String setAside(Connection connection, String table) throws SQLException {
        long whole = Jdbc.number(connection, "SELECT ?::regclass::oid", table);
        for (String rename : Jdbc.list(connection, """
                SELECT format('ALTER TABLE %s RENAME TO %I', oid::regclass, '$old' || oid) FROM pg_class
                WHERE oid = ? OR oid IN (SELECT inhrelid FROM pg_inherits WHERE inhparent = ?) ORDER BY relispartition""", row -> row.getString(1), whole, whole)) {
            Jdbc.execute(connection, rename);
        }
        return StoreTables.qualified("$old" + whole);
    }

    private void copy(Connection connection, String from, String to, List<String> ownColumns) throws SQLException {
        String own = ownColumns.stream().map(column -> column + ", ").collect(Collectors.joining());
        Jdbc.update(
                connection,
                "INSERT INTO %s (%s%s) SELECT %s%s FROM %s"
                        .formatted(
                                to,
                                own,
                                new StoreTables(change.after()).columns(),
                                own,
                                StoreTables.join(change.after().storedFields(), change::valueOf),
                                from));
    }
}
