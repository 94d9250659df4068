package dev.loadstone.data.store.contribution;

import static dev.loadstone.data.store.table.StoreTables.POSITION;
import static dev.loadstone.data.store.table.StoreTables.REQUEST;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.data.store.table.StoreVersions;
import dev.loadstone.data.store.table.TableDefinitions;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;

/**
 * The table of a store's {@link Contribution}s. It is made when a DTP first needs it. A NULL value is one that the row
 * did not update, and {@code $retired} names the publication that took the row back or removed it.
 */
public record ContributionTable(StoreDefinition store) {
    static final String SOURCE = "\"$source\"";
    static final String KIND = "\"$kind\"";
    static final String RETIRED = "\"$retired\"";
    public static final String OWN_COLUMNS = String.join(", ", SOURCE, KIND, REQUEST, POSITION, RETIRED);
    static final String REPLACES = KIND + " <> 'A'";
    static final String IS_ROW = KIND + " IN ('A', 'C')";

    public String name() {
        return nameOf(store.name());
    }

    static String nameOf(Name store) {
        return StoreTables.qualified(store.lowerCase() + "$contributions");
    }

    public boolean exists(Connection connection) throws SQLException {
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

    public String definition(String table) {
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

    public void createIndexes(Connection connection) throws SQLException {
        Jdbc.execute(connection, "CREATE INDEX ON %s (%s)".formatted(name(), SOURCE));
        Jdbc.execute(connection, "CREATE INDEX ON %s (%s) WHERE %s".formatted(name(), REQUEST, REPLACES));
        if (store.type().overwrites()) {
            Jdbc.execute(connection, "CREATE INDEX ON %s (%s)".formatted(name(), Sql.columns(store.key())));
        }
    }

    public void drop(Connection connection) throws SQLException {
        Jdbc.execute(connection, "DROP TABLE IF EXISTS " + name());
    }
}
