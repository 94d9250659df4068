package dev.loadstone.data.store.schema;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.data.store.table.Partitioning;
import dev.loadstone.data.store.table.StoreRelation;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/**
 * The view {@code bw.<store>}. Its columns have no length or precision, so that widening a field leaves them as they
 * are, and with them whatever users have built on the view.
 */
final class ReportingView {
    private final StoreDefinition store;
    private final StoreRelation relation;

    ReportingView(Model model, StoreDefinition store) {
        this.store = store;
        relation = StoreRelation.of(model, store);
    }

    static String nameOf(Name store) {
        return "bw." + Sql.identifier(store.lowerCase());
    }

    void create(Connection connection) throws SQLException {
        Jdbc.execute(connection, "CREATE VIEW " + nameOf(store.name()) + " AS " + query(relation.fields()));
    }

    void replace(Connection connection) throws SQLException {
        String view = nameOf(store.name());
        Map<String, Field> wanted = new LinkedHashMap<>();
        relation.fields().forEach(field -> wanted.put(field.name().lowerCase(), field));
        // CREATE OR REPLACE can only add columns at the end.
        List<Field> ordered = new ArrayList<>();
        for (Map.Entry<String, String> column : Jdbc.list(
                connection,
                "SELECT attname, atttypid::regtype::text FROM pg_attribute WHERE attrelid = to_regclass(?) ORDER BY attnum",
                row -> Map.entry(row.getString(1), row.getString(2)),
                view)) {
            Field field = wanted.remove(column.getKey());
            if (field == null || !column.getValue().equals(catalogName(field.type()))) {
                ViewReplacement.recreate(connection, view, () -> create(connection));
                return;
            }
            ordered.add(field);
        }
        ordered.addAll(wanted.values());
        ViewReplacement.redefine(connection, view, query(ordered));
    }

    private static String catalogName(FieldType type) {
        return switch (type.kind()) {
            case FLOAT -> "double precision";
            case TIME -> "time without time zone";
            case CHAR, NUMC, STRING, INT, INT8, DEC, DATE -> Sql.baseType(type);
        };
    }

    private static String shown(String value, FieldType type) {
        return switch (type.kind()) {
            case DATE -> "NULLIF(" + value + ", '-infinity')";
            case CHAR, NUMC, STRING, INT, INT8, DEC, FLOAT, TIME -> value;
        };
    }

    private String query(List<Field> columns) {
        StringJoiner branches = new StringJoiner(" UNION ALL ");
        for (StoreDefinition member : relation.members()) {
            Optional<Name> date = Partitioning.of(member)
                    .map(Partitioning::field)
                    .filter(field -> field.type().kind() == FieldType.Kind.DATE)
                    .map(Field::name);
            if (date.isEmpty()) {
                branches.add(select(member, columns, Map.of()));
            } else {
                // NULLIF on the partition field would keep PostgreSQL from skipping partitions.
                String column = Sql.column(date.get());
                branches.add(
                        select(member, columns, Map.of(date.get(), column)) + " WHERE " + column + " > '-infinity'");
                branches.add(select(member, columns, Map.of(date.get(), "NULL::date")) + " WHERE " + column
                        + " = '-infinity'");
            }
        }
        return "SELECT * FROM (%s) r WHERE %s"
                .formatted(
                        branches,
                        relation.members().stream().map(ReportingView::guard).collect(Collectors.joining(" AND ")));
    }

    // PostgreSQL evaluates it once per query.
    private static String guard(StoreDefinition member) {
        return "loadstone.require_visible(%s::regclass)".formatted(Sql.literal(StoreTables.rowsOf(member.name())));
    }

    private String select(StoreDefinition member, List<Field> columns, Map<Name, String> given) {
        String values = StoreTables.join(columns, field -> {
            String shown = shown(relation.valueIn(member, field), field.type());
            return given.getOrDefault(field.name(), shown) + " AS "
                    + Sql.identifier(field.name().lowerCase());
        });
        return "SELECT " + values + " FROM " + StoreRelation.rowsOf(member) + " r";
    }
}
