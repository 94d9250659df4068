package dev.loadstone.data.store.write;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowKey;
import dev.loadstone.data.row.RowType;
import dev.loadstone.data.sql.CopyWriter;
import dev.loadstone.data.sql.TupleBuffer;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Sends a package's rows to the table that takes them. In an inbound table, NULL stands for "not updated". */
final class PackageCopy {
    private final long request;
    private final boolean inbound;
    private final String target;
    private final FieldType[] types;
    private final Row initial;
    private final RowKey[] slots;
    private final BitSet attributes = new BitSet();

    /** Only standard and master stores use the inbound table. */
    PackageCopy(StoreDefinition store, long request, String inboundTable) {
        this.request = request;
        StoreTables tables = new StoreTables(store);
        inbound = store.type().overwrites();
        types = store.inboundFields().stream().map(Field::type).toArray(FieldType[]::new);
        initial = RowType.of(store.inboundFields()).newRow();
        slots = IntStream.range(0, types.length).mapToObj(RowKey::new).toArray(RowKey[]::new);
        String mode = store.type() == StoreType.STANDARD ? ", " + StoreTables.MODE : "";
        target = inbound
                ? "%s (%s%s, %s)".formatted(inboundTable, tables.columns(), mode, StoreTables.POSITION)
                : "%s (%s, %s, %s)"
                        .formatted(tables.rows(), tables.columns(), StoreTables.POSITION, StoreTables.REQUEST);
        for (int slot = 0; slot < store.fields().size(); slot++) {
            attributes.set(slot, !tables.isKey(store.fields().get(slot)));
        }
    }

    void send(Connection connection, List<Row> rows, long[] positions, IntFunction<@Nullable BitSet> notUpdated)
            throws SQLException {
        int columns = types.length + (inbound ? 1 : 2);
        try (CopyWriter writer = new CopyWriter(connection, target)) {
            int index = 0;
            for (Row row : rows) {
                TupleBuffer tuple = writer.beginTuple(columns);
                BitSet mask = inbound ? notUpdated.apply(index) : null;
                if (mask == null) {
                    tuple.values(row, types);
                } else {
                    addMasked(tuple, row, mask);
                }
                tuple.int64(positions[index++]);
                if (!inbound) {
                    tuple.int64(request);
                }
            }
            writer.finish();
        }
    }

    private void addMasked(TupleBuffer tuple, Row row, BitSet mask) {
        for (int slot = 0; slot < types.length; slot++) {
            if (mask.get(slot) && attributes.get(slot) && slots[slot].equal(row, slots[slot], initial)) {
                tuple.absent();
            } else {
                tuple.value(row, slot, types[slot]);
            }
        }
    }
}
