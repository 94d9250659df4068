package dev.loadstone.service.simulation.kept;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.data.sql.CopyReader;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.RowDecoder;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.data.store.table.StoreRelation;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;

/** Notes which rows of which stores a run depends on, and then reads them whole. */
final class UsedRows {
    static final int MOST_ROWS = 5_000;

    private final Model model;
    private final Map<Name, Set<String>> conditions = new TreeMap<>();

    UsedRows(Model model) {
        this.model = model;
    }

    /** Notes the store's rows that have these values. They need to hold its key, or all fields where that is not unique. */
    void add(StoreDefinition store, List<Field> fields, Row row) {
        if (store.type() != StoreType.UNION) {
            addValues(store, identifying(store), fields, row);
            return;
        }
        Name member = Name.ofId(row.text(Field.indexOf(fields, Field.INFOPROV)));
        // A row that an outer join did not find names no member.
        if (store.members().contains(member)) {
            StoreDefinition holder = model.store(member);
            addValues(
                    holder,
                    identifying(holder).stream().filter(fields::contains).toList(),
                    fields,
                    row);
        }
    }

    /** All intervals of a key count, since a view of master data may take its attributes from any. */
    private static List<Field> identifying(StoreDefinition store) {
        return store.storedFields().stream()
                .filter(field ->
                        store.type() == StoreType.WRITE_OPTIMIZED || store.key().contains(field.name()))
                .toList();
    }

    private void addValues(StoreDefinition store, List<Field> compared, List<Field> fields, Row row) {
        StringJoiner condition = new StringJoiner(" AND ", "(", ")").setEmptyValue("TRUE");
        compared.forEach(field -> condition.add(Sql.column(field.name()) + " = "
                + Sql.literal(field.type(), row.get(Field.indexOf(fields, field.name())))));
        addCondition(store.name(), condition.toString());
    }

    void addAll(StoreDefinition store) {
        (store.type() == StoreType.UNION ? store.members() : List.of(store.name()))
                .forEach(name -> addCondition(name, "TRUE"));
    }

    private void addCondition(Name store, String condition) {
        Set<String> known = conditions.computeIfAbsent(store, name -> new LinkedHashSet<>());
        if (known.size() <= MOST_ROWS) {
            known.add(condition);
        }
    }

    Map<Name, List<Map<Name, String>>> read(Connection connection) throws SQLException {
        Map<Name, List<Map<Name, String>>> stores = new LinkedHashMap<>();
        Jdbc.execute(connection, "SET LOCAL jit = off");
        for (Map.Entry<Name, Set<String>> entry : conditions.entrySet()) {
            StoreDefinition store = model.store(entry.getKey());
            StoreRelation relation = StoreRelation.of(model, store);
            List<Field> fields = relation.fields();
            RowType type = RowType.of(fields);
            String query = "SELECT %s FROM %s r WHERE %s ORDER BY %s LIMIT %s"
                    .formatted(
                            Sql.columns(Field.names(fields)),
                            relation.sql(),
                            String.join(" OR ", entry.getValue()),
                            String.join(", ", relation.order()),
                            MOST_ROWS + 1);
            List<Row> rows = CopyReader.readAll(connection, query, new RowDecoder(type, fields));
            if (rows.size() > MOST_ROWS || entry.getValue().size() > MOST_ROWS) {
                throw new Refusal("The routines read more than %,d rows of %s, which is too many for a test."
                        .formatted(MOST_ROWS, store.name()));
            }
            if (!rows.isEmpty()) {
                stores.put(
                        store.name(),
                        rows.stream()
                                .map(row -> TestRows.brief(fields, type.format(row)))
                                .toList());
            }
        }
        return stores;
    }
}
