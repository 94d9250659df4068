package dev.loadstone.data.store.table;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Makes a store's secondary indexes match the model while readers go on. Building one blocks only writers. Dropping one
 * needs the table to itself, so an index is first retired by renaming it, and dropped when no reader is in the way.
 */
public final class SecondaryIndexes {
    private static final String RETIRED = "$retired";
    private static final Duration PATIENCE = Duration.ofMillis(200);

    private final StoreTables tables;
    private final Map<Name, StoreDefinition.SecondaryIndex> indexes;

    public SecondaryIndexes(StoreDefinition store) {
        tables = new StoreTables(store);
        indexes = store.indexes();
    }

    private String localName(Name index) {
        return tables.localName("$" + index.lowerCase());
    }

    /** Leaves the retired indexes for {@link #dropRetired}, which is best called just before the commit. */
    public void change(Connection connection, Map<Name, StoreDefinition.SecondaryIndex> existing) throws SQLException {
        for (Map.Entry<Name, StoreDefinition.SecondaryIndex> old : existing.entrySet()) {
            if (!old.getValue().equals(indexes.get(old.getKey()))) {
                Jdbc.execute(
                        connection,
                        "ALTER INDEX IF EXISTS %s RENAME TO %s"
                                .formatted(
                                        StoreTables.qualified(localName(old.getKey())),
                                        Sql.identifier(RETIRED + StoreVersions.next(connection))));
            }
        }
        for (Map.Entry<Name, StoreDefinition.SecondaryIndex> index : indexes.entrySet()) {
            if (!index.getValue().equals(existing.get(index.getKey()))) {
                Jdbc.execute(
                        connection,
                        "CREATE %sINDEX %s ON %s (%s)"
                                .formatted(
                                        index.getValue().unique() ? "UNIQUE " : "",
                                        Sql.identifier(localName(index.getKey())),
                                        tables.rows(),
                                        Sql.columns(index.getValue().fields())));
            }
        }
    }

    /** A unique index would go on refusing rows, so for that it waits as long as the transaction's lock timeout. */
    public void dropRetired(Connection connection) throws SQLException {
        for (Map.Entry<String, Boolean> index : Jdbc.list(
                connection, """
                SELECT relname, indisunique FROM pg_index JOIN pg_class ON oid = indexrelid
                WHERE indrelid = to_regclass(?) AND starts_with(relname, ?)""", row -> Map.entry(row.getString(1), row.getBoolean(2)), tables.rows(), RETIRED)) {
            LockTimeout.Step drop =
                    () -> Jdbc.execute(connection, "DROP INDEX IF EXISTS " + StoreTables.qualified(index.getKey()));
            if (index.getValue()) {
                drop.run();
            } else {
                LockTimeout.attempt(connection, PATIENCE, drop);
            }
        }
    }

    public List<IndexUse> use(Connection connection) throws SQLException {
        List<IndexUse> uses = new ArrayList<>();
        for (Map.Entry<Name, StoreDefinition.SecondaryIndex> index : indexes.entrySet()) {
            uses.addAll(Jdbc.list(
                    connection,
                    """
                    SELECT sum(pg_relation_size(indexrelid)), sum(idx_scan)
                    FROM pg_stat_all_indexes, to_regclass(?) AS whole
                    WHERE indexrelid = whole OR indexrelid IN (SELECT inhrelid FROM pg_inherits WHERE inhparent = whole)""",
                    row -> new IndexUse(
                            index.getKey().toString(),
                            index.getValue().fields().stream().map(Name::id).toList(),
                            index.getValue().unique(),
                            row.getLong(1),
                            row.getLong(2)),
                    StoreTables.qualified(localName(index.getKey()))));
        }
        return uses;
    }
}
