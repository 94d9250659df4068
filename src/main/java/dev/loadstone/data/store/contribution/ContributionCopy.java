package dev.loadstone.data.store.contribution;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.sql.CopyWriter;
import dev.loadstone.data.sql.TupleBuffer;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Values;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.List;

/** Sends a package's contributions to a table like {@link ContributionTable}. */
final class ContributionCopy {
    private static final int OWN_COLUMNS = 5;

    private final String target;
    private final FieldType[] types;

    ContributionCopy(StoreDefinition store, String table) {
        target = "%s (%s, %s)".formatted(table, ContributionTable.OWN_COLUMNS, new StoreTables(store).columns());
        types = store.storedFields().stream().map(Field::type).toArray(FieldType[]::new);
    }

    void send(Connection connection, long request, List<Contribution> contributions) throws SQLException {
        try (CopyWriter writer = new CopyWriter(connection, target)) {
            for (Contribution contribution : contributions) {
                TupleBuffer tuple = writer.beginTuple(OWN_COLUMNS + types.length);
                tuple.text(contribution.source());
                tuple.text(contribution.kind().letter());
                tuple.int64(request);
                tuple.int64(contribution.position());
                if (contribution.takenBack()) {
                    tuple.int64(request);
                } else {
                    tuple.absent();
                }
                addValues(tuple, contribution);
            }
            writer.finish();
        }
    }

    private void addValues(TupleBuffer tuple, Contribution contribution) {
        Row row = contribution.row();
        BitSet mask = contribution.notUpdated();
        for (int slot = 0; slot < types.length; slot++) {
            if (row == null
                    || (mask != null
                            && mask.get(slot)
                            && Values.compare(types[slot], row.get(slot), types[slot].initialValue()) == 0)) {
                tuple.absent();
            } else {
                tuple.value(row, slot, types[slot]);
            }
        }
    }
}
