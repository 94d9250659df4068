package dev.loadstone.data.store.schema;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.data.store.contribution.ContributionTable;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.data.store.table.StoreVersions;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.rename.Rename;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;

/**
 * Renames a store's tables and view, or a column of theirs. No row is touched. PostgreSQL knows a view by its number,
 * so grants and users' own views stay.
 */
public record StoreRenaming(Rename rename, Model before, Model after) {

    private static final int LONGEST_IDENTIFIER = 63;

    /** The stores that it changes, with the unions that show them, under their old names. */
    public List<StoreDefinition> stores() {
        return before.all(StoreDefinition.class).stream()
                .filter(store -> rename.owners().contains(store.name())
                        || Stream.concat(Stream.of(store.name()), store.members().stream())
                                .anyMatch(name -> !rename.sourceOrStore(name).equals(name)))
                .toList();
    }

    /** Whether something that is not Loadstone's has the name that the view would get. */
    public boolean isViewNameTaken(Connection connection) throws SQLException {
        return !rename.isOfField()
                && !stores().isEmpty()
                && Jdbc.number(connection, "SELECT (to_regclass(?) IS NOT NULL)::int", viewOf(rename.to())) > 0;
    }

    private static String viewOf(Name store) {
        return ReportingView.nameOf(store);
    }

    /** The caller holds the stores' locks, and renames their rows in {@code loadstone.store} afterwards. */
    public void apply(Connection connection) throws SQLException {
        // Views first, as a reader locks them before their tables.
        for (StoreDefinition store : stores()) {
            if (rename.isOfField()) {
                Jdbc.execute(
                        connection,
                        "ALTER VIEW %s RENAME COLUMN %s TO %s"
                                .formatted(
                                        viewOf(store.name()),
                                        Sql.identifier(rename.from().lowerCase()),
                                        Sql.identifier(rename.to().lowerCase())));
            } else if (store.name().equals(rename.from())) {
                Jdbc.execute(
                        connection,
                        "ALTER VIEW %s RENAME TO %s"
                                .formatted(
                                        viewOf(store.name()),
                                        Sql.identifier(rename.to().lowerCase())));
            }
        }
        for (StoreDefinition store : stores()) {
            if (rename.isOfField()) {
                renameColumn(connection, store);
            } else if (store.name().equals(rename.from())) {
                renameTables(connection, store);
            }
            raiseVersion(connection, store);
        }
        // A view's query has store names as values, to find the publications and for INFOPROV.
        for (StoreDefinition store : stores()) {
            new ReportingView(after, after.store(rename.sourceOrStore(store.name()))).replace(connection);
        }
    }

    private void renameColumn(Connection connection, StoreDefinition store) throws SQLException {
        StoreTables tables = new StoreTables(store);
        for (String table : List.of(tables.rows(), tables.history(), new ContributionTable(store).name())) {
            Jdbc.execute(
                    connection,
                    "ALTER TABLE IF EXISTS %s RENAME COLUMN %s TO %s"
                            .formatted(table, Sql.column(rename.from()), Sql.column(rename.to())));
        }
    }

    /** A buffer of the old version would have the old names. What requests have written or looked up is the same. */
    private static void raiseVersion(Connection connection, StoreDefinition store) throws SQLException {
        String name = store.name().id();
        long old = StoreVersions.lock(connection, store.name());
        long raised = StoreVersions.next(connection);
        Jdbc.update(connection, "UPDATE loadstone.store SET version = ? WHERE name = ?", raised, name);
        for (String table : List.of("looked_up_store", "publication")) {
            Jdbc.update(
                    connection,
                    "UPDATE loadstone." + table + " SET version = ? WHERE store = ? AND version = ?",
                    raised,
                    name,
                    old);
        }
    }

    /** The tables, their partitions, and the indexes that PostgreSQL has not named by itself. */
    private void renameTables(Connection connection, StoreDefinition store) throws SQLException {
        String prefix = new StoreTables(store).localName("");
        for (String old :
                Jdbc.list(connection, """
                SELECT relname FROM pg_class WHERE relnamespace = ?::regnamespace AND starts_with(relname, ?)
                  AND (relkind IN ('r', 'p') OR NOT relispartition AND substr(relname, ?) ~ '^(key$|[$])')""", row -> row.getString(1), StoreTables.SCHEMA, prefix, prefix.length() + 1)) {
            String name = rename.to().lowerCase() + "$" + old.substring(prefix.length());
            Jdbc.execute(
                    connection,
                    "ALTER TABLE %s RENAME TO %s"
                            .formatted(
                                    StoreTables.qualified(old),
                                    Sql.identifier(name.substring(0, Math.min(name.length(), LONGEST_IDENTIFIER)))));
        }
    }
}
