package dev.loadstone.store;

import static dev.loadstone.store.StoreTables.POSITION;
import static dev.loadstone.store.StoreTables.REQUEST;

import dev.loadstone.model.Field;
import dev.loadstone.model.Name;
import dev.loadstone.model.StoreDefinition;
import dev.loadstone.sql.Jdbc;
import dev.loadstone.sql.Sql;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/**
 * The table of a store's {@link Contribution}s. It is made when a DTP first needs it. A NULL value is one that the row
 * did not update, and {@code $retired} names the publication that took the row back or removed it.
 */
record ContributionTable(StoreDefinition store) {
    static final String SOURCE = "\"$source\"";
    static final String KIND = "\"$kind\"";
    static final String RETIRED = "\"$retired\"";
    static final String OWN_COLUMNS = String.join(", ", SOURCE, KIND, REQUEST, POSITION, RETIRED);
    static final String REPLACES = KIND + " <> 'A'";
    static final String IS_ROW = KIND + " IN ('A', 'C')";

    String name() {
        return nameOf(store.name());
    }

    static String nameOf(Name store) {
        return StoreTables.qualified(store.lowerCase() + "$contributions");
    }

    boolean exists(Connection connection) throws SQLException {
        return exists(connection, name());
    }

    static boolean exists(Connection connection, String table) throws SQLException {
        return Jdbc.number(connection, "SELECT (to_regclass(?) IS NOT NULL)::int", table) > 0;
    }

    /** For a transaction that commits soon, since it holds the store's publishing lock. */
    void createIfMissing(Connection connection) throws SQLException {
        if (!exists(connection)) {
            StoreVersions.lock(connection, store.name());
            // A query on the catalog, as the cache behind to_regclass may not know a table that we waited for.
            if (Jdbc.number(
                            connection,
                            "SELECT count(*) FROM pg_tables WHERE schemaname = ? AND tablename = ?",
                            StoreTables.SCHEMA,
                            new StoreTables(store).localName("contributions"))
                    == 0) {
                Jdbc.execute(connection, definition(name()));
                createIndexes(connection);
            }
        }
    }

    String definition(String table) {
        TableDefinitions definitions = new TableDefinitions(store);
        return "CREATE TABLE %s (%s text COLLATE \"C\" NOT NULL, %s \"char\" NOT NULL, %s bigint NOT NULL, %s bigint NOT NULL, %s bigint, %s)"
                .formatted(
                        table,
                        SOURCE,
                        KIND,
                        REQUEST,
                        POSITION,
                        RETIRED,
                        StoreTables.join(
                                store.storedFields(),
                                field -> Sql.column(field.name()) + " " + definitions.storedType(field)));
    }

    void createIndexes(Connection connection) throws SQLException {
        Jdbc.execute(connection, "CREATE INDEX ON %s (%s)".formatted(name(), SOURCE));
        Jdbc.execute(connection, "CREATE INDEX ON %s (%s) WHERE %s".formatted(name(), REQUEST, REPLACES));
        if (store.type().overwrites()) {
            Jdbc.execute(connection, "CREATE INDEX ON %s (%s)".formatted(name(), Sql.columns(store.key())));
        }
    }

    void drop(Connection connection) throws SQLException {
        Jdbc.execute(connection, "DROP TABLE IF EXISTS " + name());
    }
}
