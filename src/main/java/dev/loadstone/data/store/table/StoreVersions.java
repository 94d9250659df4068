package dev.loadstone.data.store.table;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.problem.NotFound;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;

/** The row of each store in {@code loadstone.store}: its version, and the lock under which it is published. */
public final class StoreVersions {
    private StoreVersions() {}

    static long current(Connection connection, Name store) throws SQLException {
        return select(connection, store, "");
    }

    /** Waits for other publishers of the store, and returns its version. */
    public static long lock(Connection connection, Name store) throws SQLException {
        return select(connection, store, " FOR NO KEY UPDATE");
    }

    private static long select(Connection connection, Name store, String locking) throws SQLException {
        return Jdbc.first(
                        connection,
                        "SELECT version FROM loadstone.store WHERE name = ?" + locking,
                        row -> row.getLong(1),
                        store.id())
                .orElseThrow(() -> new NotFound("store", store));
    }

    public static long next(Connection connection) throws SQLException {
        return Jdbc.number(connection, "SELECT nextval('loadstone.store_version')");
    }

    /**
     * Gives the store and its unions new versions, and returns the store's. The highest version of its members would
     * not do for a union, since two members can commit in the opposite order of their numbers.
     */
    public static long raise(Connection connection, Name store) throws SQLException {
        Jdbc.update(connection, """
                UPDATE loadstone.store SET version = nextval('loadstone.store_version')
                WHERE name IN (SELECT name FROM loadstone.store WHERE name = ? OR ? = ANY (members)
                               ORDER BY name FOR NO KEY UPDATE)""", store.id(), store.id());
        return current(connection, store);
    }

    public static void register(Connection connection, StoreDefinition store) throws SQLException {
        Jdbc.update(
                connection,
                """
                INSERT INTO loadstone.store (name, members) VALUES (?, ?)
                ON CONFLICT (name) DO UPDATE SET members = excluded.members, version = excluded.version""",
                store.name().id(),
                store.members().stream().map(Name::id).toArray(String[]::new));
    }

    public static void remove(Connection connection, Name store) throws SQLException {
        Jdbc.update(connection, "DELETE FROM loadstone.store WHERE name = ?", store.id());
    }
}
