package dev.loadstone.data.store.table;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.sql.CopyWriter;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.data.sql.TupleBuffer;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Temporary tables that reads see in place of the stores' own, so that they need neither those tables nor their rows. */
public final class TemporaryStoreTables {
    private final Map<Name, Integer> sizes = new HashMap<>();

    /** Adds a store that is no union, with rows of its stored fields. Call it before a read-only transaction begins. */
    public void add(Connection connection, StoreDefinition store, List<Row> rows) throws SQLException {
        List<Field> fields = store.storedFields();
        Jdbc.execute(
                connection,
                "DROP TABLE IF EXISTS %1$s; CREATE TABLE %1$s (%2$s, %3$s bigint, %4$s bigint DEFAULT 0)"
                        .formatted(
                                tableOf(store),
                                StoreTables.join(
                                        fields, field -> Sql.column(field.name()) + " " + Sql.columnType(field.type())),
                                StoreTables.POSITION,
                                StoreTables.PUBLICATION));
        FieldType[] types = fields.stream().map(Field::type).toArray(FieldType[]::new);
        String target = "%s (%s, %s)".formatted(tableOf(store), new StoreTables(store).columns(), StoreTables.POSITION);
        try (CopyWriter writer = new CopyWriter(connection, target)) {
            for (int index = 0; index < rows.size(); index++) {
                TupleBuffer tuple = writer.beginTuple(types.length + 1);
                tuple.values(rows.get(index), types);
                tuple.int64(index);
            }
            writer.finish();
        }
        sizes.put(store.name(), rows.size());
    }

    static String tableOf(StoreDefinition store) {
        return "pg_temp." + Sql.identifier(store.name().lowerCase() + "$standin");
    }

    int size(StoreDefinition store) {
        return sizes.getOrDefault(store.name(), 0);
    }
}
