package dev.loadstone.data.store.contribution;

import static dev.loadstone.data.store.contribution.ContributionTable.REPLACES;
import static dev.loadstone.data.store.contribution.ContributionTable.RETIRED;
import static dev.loadstone.data.store.contribution.ContributionTable.SOURCE;
import static dev.loadstone.data.store.table.StoreTables.REQUEST;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.data.store.table.Publication;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;

/**
 * What each source key has put into a store, kept so that its before image can take back exactly that. It follows the
 * store's rows through every publication, deletion and rollback. Like those rows, it counts once its request is published.
 */
public final class Contributions {
    private final StoreDefinition store;
    private final ContributionTable table;

    public Contributions(StoreDefinition store) {
        this.store = store;
        table = new ContributionTable(store);
    }

    /** Before a request that keeps contributions begins; commit before any worker appends. */
    public void open(Connection connection) throws SQLException {
        table.createIfMissing(connection);
    }

    public void append(Connection connection, long request, List<Contribution> contributions) throws SQLException {
        if (!contributions.isEmpty()) {
            new ContributionCopy(store, table.name()).send(connection, request, contributions);
        }
    }

    /** Retires what the request's images take the place of. */
    void retireReplaced(Connection connection, Name dtp, long request) throws SQLException {
        retire(
                connection,
                request,
                "%s AND %s IN (SELECT %2$s FROM %s WHERE %s = %s AND %s)"
                        .formatted(ContributingRequests.of(dtp), SOURCE, table.name(), REQUEST, request, REPLACES));
    }

    /** For a publication that removes the store's rows that pass the condition. */
    public void retireRemoved(Connection connection, long request, String condition) throws SQLException {
        retire(
                connection,
                request,
                "%s AND (%s) AND %s"
                        .formatted(ContributionTable.IS_ROW, condition, new StoreTables(store).published()));
    }

    /** For a publication that has deleted keys of a standard or master store. */
    public void retireDeletedKeys(Connection connection, long request) throws SQLException {
        retireRemoved(
                connection,
                request,
                "(%1$s) IN (SELECT %1$s FROM %2$s WHERE %3$s = %4$s AND %5$s = 'R')"
                        .formatted(
                                Sql.columns(store.key()),
                                new StoreTables(store).history(),
                                REQUEST,
                                request,
                                StoreTables.MODE));
    }

    private void retire(Connection connection, long request, String condition) throws SQLException {
        update(
                connection,
                "UPDATE %s SET %s = %s WHERE %2$s IS NULL AND %s".formatted(table.name(), RETIRED, request, condition));
    }

    /** The later requests that changed a source key whose rows this publication removed, and would bring back. */
    public List<Long> buildingOn(Connection connection, Publication removal) throws SQLException {
        if (removal.changes().deleted() == 0 || !table.exists(connection)) {
            return List.of();
        }
        return Jdbc.list(
                connection,
                """
                SELECT DISTINCT later.request
                FROM %1$s removed JOIN %1$s replacing USING ("$source")
                JOIN loadstone.contributing_request own ON own.request = removed."$request"
                JOIN loadstone.contributing_request later ON later.request = replacing."$request" AND later.dtp = own.dtp
                JOIN loadstone.publication p ON p.request = later.request
                WHERE removed."$retired" = ? AND replacing.%2$s AND p.number > ?""".formatted(table.name(), REPLACES),
                row -> row.getLong(1),
                removal.request(),
                removal.number());
    }

    public void undo(Connection connection, long request) throws SQLException {
        update(connection, "DELETE FROM %s WHERE %s = %s".formatted(table.name(), REQUEST, request));
        update(connection, "UPDATE %s SET %s = NULL WHERE %2$s = %s".formatted(table.name(), RETIRED, request));
    }

    /** Removes what only the rollback of these publications would need. */
    public void expire(Connection connection, Collection<Publication> publications) throws SQLException {
        update(
                connection,
                "DELETE FROM %s WHERE %s IN (%s)"
                        .formatted(
                                table.name(),
                                RETIRED,
                                StoreTables.join(List.copyOf(publications), each -> Long.toString(each.request()))));
    }

    public void clear(Connection connection) throws SQLException {
        update(connection, "DELETE FROM " + table.name());
    }

    /** For a request that was never published, whose store may no longer be in the model. */
    public static void discard(Connection connection, Name store, long request) throws SQLException {
        String table = ContributionTable.nameOf(store);
        if (ContributionTable.exists(connection, table)) {
            Jdbc.execute(connection, "DELETE FROM %s WHERE %s = %s".formatted(table, REQUEST, request));
        }
    }

    private void update(Connection connection, String sql) throws SQLException {
        if (table.exists(connection)) {
            Jdbc.execute(connection, sql);
        }
    }
}
