package dev.loadstone.data.store.contribution;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.plan.FieldUpdate;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;

/** The part of taking rows back that needs the whole request and the store's present state. It comes before activation. */
public record TakeBacks(StoreDefinition store, List<FieldUpdate> updates, TakeBackTerms settlement, String inbound) {
    private static final String PREVIEWED = "pg_temp.\"$contributions\"";

    /** Under the store's publishing lock. Returns the number of inbound rows that it has added. */
    public long publish(Connection connection, long request) throws SQLException {
        subtractReversals(connection);
        if (!settlement.keepsContributions()) {
            return 0;
        }
        long added = 0;
        if (store.type().overwrites()) {
            String table = new ContributionTable(store).name();
            Jdbc.execute(connection, Withdrawals.createKeys(store));
            added = new Withdrawals(store, updates, settlement, inbound).settle(connection, request, table, table);
            Jdbc.execute(connection, Withdrawals.dropKeys());
        }
        new Contributions(store).retireReplaced(connection, settlement.dtp(), request);
        ContributingRequests.add(connection, settlement.dtp(), request, settlement.sourceKeys());
        return added;
    }

    /** Makes the temporary tables that {@link #preview} fills. */
    public static void preparePreview(Connection connection, StoreDefinition store) throws SQLException {
        if (store.type().overwrites()) {
            Jdbc.execute(connection, Withdrawals.createKeys(store));
            Jdbc.execute(connection, new ContributionTable(store).definition(PREVIEWED));
        }
    }

    /** Changes the inbound rows as publishing would, and nothing else. */
    public void preview(Connection connection, List<Contribution> contributions) throws SQLException {
        subtractReversals(connection);
        if (settlement.keepsContributions() && store.type().overwrites()) {
            ContributionTable table = new ContributionTable(store);
            new ContributionCopy(store, PREVIEWED).send(connection, 0, contributions);
            new Withdrawals(store, updates, settlement, inbound)
                    .settle(connection, 0, PREVIEWED, table.exists(connection) ? table.name() : PREVIEWED);
        }
    }

    private void subtractReversals(Connection connection) throws SQLException {
        if (store.type() == StoreType.STANDARD && !settlement.oneSourceKey() && updates.contains(FieldUpdate.SUM)) {
            new Reversals(store, updates, inbound).subtract(connection);
        }
    }
}
