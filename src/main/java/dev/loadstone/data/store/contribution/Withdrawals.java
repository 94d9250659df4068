package dev.loadstone.data.store.contribution;

import static dev.loadstone.data.store.contribution.ContributionTable.IS_ROW;
import static dev.loadstone.data.store.contribution.ContributionTable.REPLACES;
import static dev.loadstone.data.store.contribution.ContributionTable.RETIRED;
import static dev.loadstone.data.store.contribution.ContributionTable.SOURCE;
import static dev.loadstone.data.store.table.StoreTables.MODE;
import static dev.loadstone.data.store.table.StoreTables.POSITION;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.data.store.table.TableDefinitions;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.plan.FieldUpdate;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Field;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;

/**
 * Settles the keys from which a source row is withdrawn, by further inbound rows. A key gets the values of the source
 * rows that are left, since only a sum can be taken back by negating it. With the last of them, a standard store's key
 * goes, and master data keeps its attributes.
 */
final class Withdrawals {
    private static final String KEYS = "pg_temp.\"$withdrawn\"";

    private final StoreDefinition store;
    private final StoreTables tables;
    private final List<FieldUpdate> updates;
    private final TakeBackTerms settlement;
    private final String inbound;
    private final String key;
    private final List<Field> attributes;

    Withdrawals(StoreDefinition store, List<FieldUpdate> updates, TakeBackTerms settlement, String inbound) {
        this.store = store;
        this.updates = updates;
        this.settlement = settlement;
        this.inbound = inbound;
        tables = new StoreTables(store);
        key = Sql.columns(store.key());
        attributes =
                store.fields().stream().filter(field -> !tables.isKey(field)).toList();
    }

    static String createKeys(StoreDefinition store) {
        StoreTables tables = new StoreTables(store);
        TableDefinitions definitions = new TableDefinitions(store);
        return "CREATE TABLE %s (%s)"
                .formatted(
                        KEYS,
                        StoreTables.join(
                                tables.fields(store.key()),
                                field -> Sql.column(field.name()) + " " + definitions.storedType(field)));
    }

    static String dropKeys() {
        return "DROP TABLE " + KEYS;
    }

    /**
     * Needs the empty table of {@link #createKeys}. Returns the number of inbound rows that it has added.
     *
     * @param own the table that has the request's contributions
     * @param earlier the one that has those of earlier requests, which this one has not retired yet
     */
    long settle(Connection connection, long request, String own, String earlier) throws SQLException {
        String ofRequest = "%s WHERE %s = %s".formatted(own, StoreTables.REQUEST, request);
        String replaced = "%s AND %s IN (SELECT %2$s FROM %s AND %s)"
                .formatted(ContributingRequests.of(settlement.dtp()), SOURCE, ofRequest, REPLACES);
        if (findKeys(connection, ofRequest, earlier, replaced) == 0) {
            return 0;
        }
        long added = 0;
        Jdbc.execute(connection, "SET LOCAL jit = off; ANALYZE " + KEYS + "; ANALYZE " + inbound + " (" + key + ")");
        String live = "%s AND %s IS NULL AND (%s) IN (SELECT * FROM %s)".formatted(IS_ROW, RETIRED, key, KEYS);
        String remaining = """
                (SELECT 0 AS "$own", "$request", "$position", %1$s FROM %2$s WHERE %3$s AND %4$s AND NOT (%5$s)
                 UNION ALL SELECT 1, "$request", "$position", %1$s FROM %6$s AND %3$s)""".formatted(tables.columns(), earlier, live, tables.published(), replaced, ofRequest);
        boolean knowsOtherRows = settlement.complete() || settlement.oneSourceKey();
        if (store.type() == StoreType.MASTER) {
            Jdbc.update(
                    connection,
                    "DELETE FROM %s withdrawn WHERE NOT EXISTS (SELECT FROM %s remaining WHERE %s)"
                            .formatted(KEYS, remaining, StoreTables.equal("remaining", "withdrawn", store.key())));
        } else if (knowsOtherRows || updates.contains(FieldUpdate.SUM)) {
            String totals = new KeyTotals(store, updates, inbound)
                    .sql(KEYS, settlement.complete() && ContributingRequests.areAllOf(connection, store.name()));
            added += deleteEmptied(connection, remaining, totals);
            spareSharedKeys(connection, remaining, totals);
        }
        if (knowsOtherRows && attributes.stream().anyMatch(this::isRestored)) {
            added += restore(connection, remaining);
        } else if (!knowsOtherRows && !settlement.acceptsInexact()) {
            String withdrawn = """
                    (SELECT %1$s FROM %2$s WHERE %3$s AND %4$s
                     UNION ALL SELECT %1$s FROM %5$s AND %6$s AND "$retired" IS NOT NULL)""".formatted(tables.columns(), earlier, live, replaced, ofRequest, IS_ROW);
            checkExtremes(connection, withdrawn, remaining);
        }
        return added;
    }

    /** A source row that only changes its values overwrites them itself, unless one is a minimum or maximum. */
    private long findKeys(Connection connection, String ofRequest, String earlier, String replaced)
            throws SQLException {
        boolean extremes = updates.contains(FieldUpdate.MIN) || updates.contains(FieldUpdate.MAX);
        return Jdbc.update(connection, """
                INSERT INTO %1$s
                SELECT %2$s FROM (SELECT "$source", %2$s FROM %3$s WHERE %4$s AND "$retired" IS NULL AND %5$s
                                  UNION ALL SELECT "$source", %2$s FROM %6$s AND %7$s AND %4$s AND "$retired" IS NOT NULL
                                  EXCEPT SELECT "$source", %2$s FROM %6$s AND %7$s AND %4$s AND "$retired" IS NULL AND %8$s) left_rows
                EXCEPT SELECT %2$s FROM %9$s WHERE "$mode" IN ('D', 'R')""".formatted(
                        KEYS, key, earlier, IS_ROW, replaced, ofRequest, REPLACES, !extremes, inbound));
    }

    /** A key stays while it has a sum or a value that another transformation wrote. */
    private long deleteEmptied(Connection connection, String remaining, String totals) throws SQLException {
        String othersAreInitial = String.join(
                "",
                attributes.stream()
                        .filter(field -> !settlement.ownFields().contains(field.name()))
                        .map(field -> " AND coalesce(stored.%s = %s, TRUE)"
                                .formatted(Sql.column(field.name()), StoreTables.initial(field.type())))
                        .toList());
        return Jdbc.update(connection, """
                WITH emptied AS (
                    DELETE FROM %1$s withdrawn
                    WHERE (%2$s) IN (SELECT %2$s FROM (%3$s) totals LEFT JOIN %4$s stored USING (%2$s) WHERE "$empty" %5$s)
                    AND NOT EXISTS (SELECT FROM %6$s remaining WHERE %7$s)
                    RETURNING *)
                INSERT INTO %8$s ("$position", "$mode", %2$s)
                SELECT coalesce(max("$position"), 0) + 1, 'R', %2$s FROM emptied LEFT JOIN %8$s USING (%2$s) GROUP BY %2$s""".formatted(
                        KEYS,
                        key,
                        totals,
                        tables.rows(),
                        othersAreInitial,
                        remaining,
                        StoreTables.equal("remaining", "withdrawn", store.key()),
                        inbound));
    }

    /** A sum that no contribution explains is of other rows, which may have written the key's other fields too. */
    private void spareSharedKeys(Connection connection, String remaining, String totals) throws SQLException {
        if (updates.contains(FieldUpdate.SUM) && attributes.stream().anyMatch(this::isRestored)) {
            Jdbc.update(connection, """
                    DELETE FROM %s withdrawn WHERE (%s) IN (SELECT %2$s FROM (%s) totals WHERE NOT "$empty")
                    AND NOT EXISTS (SELECT FROM %s remaining WHERE %s)""".formatted(
                            KEYS, key, totals, remaining, StoreTables.equal("remaining", "withdrawn", store.key())));
        }
    }

    /** The next minimum or maximum may be that of a row whose contribution was not kept. */
    private void checkExtremes(Connection connection, String withdrawn, String remaining) throws SQLException {
        for (Field field : attributes) {
            String reaches = switch (update(field)) {
                case MAX -> ">=";
                case MIN -> "<=";
                case OVERWRITE, SUM, KEEP_UNLESS_SET -> null;
            };
            if (reaches == null) {
                continue;
            }
            long unknown = Jdbc.number(connection, """
                    SELECT count(*) FROM %1$s k JOIN %2$s stored USING (%3$s) JOIN %4$s withdrawn USING (%3$s, %5$s)
                    WHERE NOT EXISTS (SELECT FROM %6$s remaining WHERE %7$s AND remaining.%5$s %8$s stored.%5$s)""".formatted(
                            KEYS,
                            tables.rows(),
                            key,
                            withdrawn,
                            Sql.column(field.name()),
                            remaining,
                            StoreTables.equal("remaining", "stored", store.key()),
                            reaches));
            if (unknown > 0) {
                throw new Refusal("A source row no longer gives the "
                        + (update(field) == FieldUpdate.MAX ? "maximum" : "minimum") + " of " + field.name()
                        + ", and the next one is not known, since earlier requests did not keep what their rows put in."
                        + " Delete the whole content of " + store.name()
                        + " and reload it, or accept BW's result with before-images: bw in the DTP.");
            }
        }
    }

    /** The key starts afresh with the stored sums, and the request's own rows then count for the sums only. */
    private long restore(Connection connection, String remaining) throws SQLException {
        Jdbc.update(
                connection,
                "UPDATE %s SET %s = 'X', %s = %3$s + 2 WHERE (%s) IN (SELECT * FROM %s)"
                        .formatted(inbound, MODE, POSITION, key, KEYS));
        Jdbc.update(connection, """
                INSERT INTO %1$s ("$position", "$mode", %2$s) SELECT 0, 'D', %2$s FROM %3$s""".formatted(inbound, key, KEYS));
        return 2
                * Jdbc.update(connection, """
                INSERT INTO %1$s ("$position", "$mode", %2$s) SELECT 1, '', %3$s
                FROM %4$s withdrawn LEFT JOIN %5$s stored USING (%6$s)
                LEFT JOIN (SELECT %6$s, %7$s FROM %8$s remaining GROUP BY %6$s) restored USING (%6$s)""".formatted(
                        inbound,
                        tables.columns(),
                        StoreTables.join(
                                store.fields(),
                                field -> (tables.isKey(field) ? "" : isRestored(field) ? "restored." : "stored.")
                                        + Sql.column(field.name())),
                        KEYS,
                        tables.rows(),
                        key,
                        StoreTables.join(
                                attributes.stream().filter(this::isRestored).toList(), this::ofRemaining),
                        remaining));
    }

    private boolean isRestored(Field field) {
        return settlement.ownFields().contains(field.name()) && update(field) != FieldUpdate.SUM;
    }

    private String ofRemaining(Field field) {
        String value = switch (update(field)) {
            case MIN -> "min(%1$s)";
            case MAX -> "max(%1$s)";
            case OVERWRITE, KEEP_UNLESS_SET, SUM ->
                "(array_agg(%1$s ORDER BY \"$own\" DESC, \"$request\" DESC, \"$position\" DESC) FILTER (WHERE %1$s IS NOT NULL))[1]";
        };
        return (value + " AS %1$s").formatted(Sql.column(field.name()));
    }

    private FieldUpdate update(Field field) {
        return updates.get(store.fields().indexOf(field));
    }
}
