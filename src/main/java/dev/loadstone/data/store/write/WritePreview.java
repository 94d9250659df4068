package dev.loadstone.data.store.write;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.data.sql.CopyReader;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.RowDecoder;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.data.store.contribution.Contribution;
import dev.loadstone.data.store.contribution.TakeBackTerms;
import dev.loadstone.data.store.contribution.TakeBacks;
import dev.loadstone.data.store.table.RefusedRows;
import dev.loadstone.data.store.table.RowCheck;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.data.store.table.TableDefinitions;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.plan.FieldUpdate;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Works out what publishing some rows would do to a store, by the queries of a real activation. It writes to temporary
 * tables only, which a read-only transaction may fill but not create.
 */
public final class WritePreview {
    private static final String INBOUND = "pg_temp.\"$inbound\"";

    private final StoreDefinition store;
    private final StoreTables tables;
    private final RowCheck check;

    private WritePreview(StoreDefinition store) {
        this.store = store;
        tables = new StoreTables(store);
        check = new RowCheck(store);
    }

    /** Call it before the read-only transaction begins, and once per session. */
    public static WritePreview prepare(Connection connection, StoreDefinition store) throws SQLException {
        if (store.type().overwrites()) {
            TableDefinitions definitions = new TableDefinitions(store);
            Jdbc.execute(connection, definitions.createTemporaryInbound(INBOUND));
            Jdbc.execute(connection, definitions.createImages(PublicationImages.TABLE));
            TakeBacks.preparePreview(connection, store);
        }
        return new WritePreview(store);
    }

    /**
     * Takes what {@link StoreWrite#append} takes.
     *
     * @throws Refusal if a sum would overflow or a unique index would not hold
     */
    public List<RowChange> changes(
            Connection connection,
            List<Row> rows,
            long[] positions,
            IntFunction<@Nullable BitSet> notUpdated,
            List<FieldUpdate> updates,
            TakeBackTerms settlement,
            List<Contribution> contributions)
            throws SQLException {
        if (!store.type().overwrites() || (rows.isEmpty() && contributions.isEmpty())) {
            return rows.stream()
                    .map(row -> change(RowChange.Kind.INSERTED, row, null))
                    .toList();
        }
        new PackageCopy(store, 0, INBOUND).send(connection, rows, positions, notUpdated);
        new TakeBacks(store, updates, settlement, INBOUND).preview(connection, contributions);
        Jdbc.execute(connection, "SET LOCAL jit = off; ANALYZE " + INBOUND + " (" + Sql.columns(store.key()) + ")");
        if (store.isTimeDependent()) {
            new IntervalActivation(store, updates, false).writeImages(connection, INBOUND);
        } else {
            new ImageQuery(connection, store, updates, INBOUND, false).writeImages(connection);
        }
        Jdbc.execute(connection, "ANALYZE " + PublicationImages.TABLE + " (" + Sql.columns(tables.rowKey()) + ")");
        new RefusedRows(store)
                .refuseDuplicate(
                        connection,
                        "SELECT %s FROM %s WHERE %s IN ('N', '')"
                                .formatted(tables.columns(), PublicationImages.TABLE, StoreTables.MODE),
                        "SELECT %s FROM %s stored WHERE NOT EXISTS (SELECT FROM %s image WHERE %s IN ('X', 'R') AND %s)"
                                .formatted(
                                        tables.columns(),
                                        tables.rows(),
                                        PublicationImages.TABLE,
                                        StoreTables.MODE,
                                        StoreTables.equal("stored", "image", tables.rowKey())));
        return readImages(connection);
    }

    private List<RowChange> readImages(Connection connection) throws SQLException {
        List<Field> fields = new ArrayList<>(store.storedFields());
        // The image of an unchanged row holds only its key.
        String values = StoreTables.join(
                fields,
                field -> "coalesce(image.%1$s, stored.%1$s)::%2$s"
                        .formatted(Sql.column(field.name()), Sql.baseType(field.type())));
        int modeSlot = fields.size();
        fields.add(new Field(Name.of("$MODE"), FieldType.STRING));
        String query = "SELECT %1$s, %2$s FROM %3$s image LEFT JOIN %4$s stored ON %5$s ORDER BY %6$s, %2$s DESC"
                .formatted(
                        values,
                        StoreTables.MODE,
                        PublicationImages.TABLE,
                        tables.rows(),
                        StoreTables.equal("stored", "image", tables.rowKey()),
                        StoreTables.POSITION);
        List<RowChange> changes = new ArrayList<>();
        Row before = null;
        for (Row image : CopyReader.readAll(connection, query, new RowDecoder(RowType.of(fields), fields))) {
            switch (image.text(modeSlot)) {
                case "X" -> before = image;
                case "N" -> changes.add(change(RowChange.Kind.INSERTED, image, null));
                case "R" -> changes.add(change(RowChange.Kind.DELETED, image, null));
                case "U" -> changes.add(change(RowChange.Kind.UNCHANGED, image, null));
                default -> changes.add(change(RowChange.Kind.UPDATED, image, before));
            }
        }
        return changes;
    }

    private RowChange change(RowChange.Kind kind, Row row, @Nullable Row before) {
        return new RowChange(kind, row, before, Objects.toString(check.partitionOf(row), ""));
    }
}
