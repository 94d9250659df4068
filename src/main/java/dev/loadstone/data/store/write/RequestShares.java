package dev.loadstone.data.store.write;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.data.store.table.Publications;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.plan.FieldUpdate;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;

/**
 * Takes what earlier requests added to a standard or master store out again, by inbound rows that come before a new
 * request's own. A key that only they wrote starts afresh; in any other, their share of each sum is subtracted.
 *
 * @param requests with those that they replaced in turn, since a request's images hold only the difference to those
 */
record RequestShares(StoreDefinition store, List<FieldUpdate> updates, Set<Long> requests) {
    private static final String SHARES = "pg_temp.\"$shares\"";

    /** Whether no other request has a share in the store, so that all its rows give way. */
    boolean areAll(Connection connection) throws SQLException {
        return Publications.of(connection, store.name()).stream()
                .allMatch(each -> requests.contains(each.request())
                        || each.changes().inserted()
                                        + each.changes().updated()
                                        + each.changes().unchanged()
                                == 0);
    }

    /** Returns the number of inbound rows that it has added. */
    long withdraw(Connection connection, String inbound) throws SQLException {
        long removedUpTo = HistoryExpiry.removedUpTo(connection, store.name());
        if (store.isTimeDependent()) {
            throw inseparable("its intervals have no share of their own");
        }
        if (Publications.of(connection, store.name()).stream()
                .anyMatch(each -> each.number() <= removedUpTo && requests.contains(each.request()))) {
            throw inseparable("retention has removed the history that tells their shares apart");
        }
        String key = Sql.columns(store.key());
        List<Field> sums = store.fields().stream()
                .filter(field -> updates.get(store.fields().indexOf(field)) == FieldUpdate.SUM)
                .toList();
        if (sums.isEmpty()) {
            throw inseparable("what images of mode A have added is not kept");
        }
        String own = Publications.anyOfRequests(requests);
        Jdbc.execute(connection, """
                CREATE TEMPORARY TABLE %1$s ON COMMIT DROP AS
                SELECT row_number() OVER (ORDER BY %2$s) - 1 AS "$position",
                       CASE WHEN bool_and(%3$s) AND bool_or("$mode" = 'N') THEN 'D' ELSE 'X' END AS "$mode", %2$s, %4$s
                FROM %5$s image GROUP BY %2$s HAVING bool_or(%3$s)""".formatted(
                        SHARES,
                        key,
                        own,
                        StoreTables.join(sums, field -> negatedShare(field, own)),
                        new HeldRows(store).liveImages()));
        if ((updates.contains(FieldUpdate.MIN) || updates.contains(FieldUpdate.MAX))
                && Jdbc.number(connection, "SELECT count(*) FROM " + SHARES + " WHERE \"$mode\" = 'X'") > 0) {
            throw inseparable("a minimum or maximum cannot be taken back");
        }
        Jdbc.update(
                connection,
                "UPDATE %s SET \"$position\" = \"$position\" + (SELECT count(*) FROM %s)".formatted(inbound, SHARES));
        return Jdbc.update(
                connection,
                "INSERT INTO %s (\"$position\", \"$mode\", %s, %s) SELECT * FROM %s"
                        .formatted(inbound, key, Sql.columns(Field.names(sums)), SHARES));
    }

    private static String negatedShare(Field field, String own) {
        String column = Sql.column(field.name());
        String wide = field.type().kind() == FieldType.Kind.FLOAT ? column : column + "::numeric";
        return "sum(CASE WHEN \"$mode\" = 'X' THEN %1$s ELSE 0 - %1$s END) FILTER (WHERE %2$s) AS %3$s"
                .formatted(wide, own, column);
    }

    private Conflict inseparable(String reason) {
        return new Conflict("repeat: replace cannot take the earlier requests out of " + store.name()
                + ": other requests have loaded it too, and " + reason
                + ". Roll the earlier requests back, or delete the store's content and load it anew.");
    }
}
