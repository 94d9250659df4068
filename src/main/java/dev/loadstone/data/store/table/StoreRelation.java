package dev.loadstone.data.store.table;

import static dev.loadstone.data.store.table.StoreTables.POSITION;
import static dev.loadstone.data.store.table.StoreTables.PUBLICATION;
import static dev.loadstone.data.store.table.StoreTables.REQUEST;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A store's published rows, for use in a query. Columns are named by {@link Sql#column} and have their field's type;
 * an initial date is -infinity, and none is NULL. A cube is summed by key, and a union has INFOPROV.
 */
public final class StoreRelation {
    private static final String MEMBER = "\"$member\"";

    private final StoreDefinition store;
    private final List<Field> fields;
    private final List<StoreDefinition> members;

    private final @Nullable TemporaryStoreTables standIns;

    private StoreRelation(Model model, StoreDefinition store, @Nullable TemporaryStoreTables standIns) {
        this.standIns = standIns;
        this.store = store;
        fields = model.readableFields(store);
        members = store.type() == StoreType.UNION
                ? store.members().stream().map(model::store).toList()
                : List.of(store);
    }

    public static StoreRelation of(Model model, StoreDefinition store) {
        return of(model, store, null);
    }

    /** Over the stand-ins if there are any, else over the store's own tables. */
    public static StoreRelation of(Model model, StoreDefinition store, @Nullable TemporaryStoreTables standIns) {
        return new StoreRelation(model, store, standIns);
    }

    private String tableOf(StoreDefinition member) {
        return standIns == null ? rowsOf(member) : TemporaryStoreTables.tableOf(member);
    }

    public List<Field> fields() {
        return fields;
    }

    /** A table or a subquery, to be given an alias. Besides the fields it has the columns that its orders need. */
    public String sql() {
        if (store.type() != StoreType.UNION) {
            return tableOf(store);
        }
        StringJoiner branches = new StringJoiner(" UNION ALL ", "(", ")");
        for (StoreDefinition member : members) {
            String loadOrder = hasLoadOrder(member)
                    ? PUBLICATION + ", " + POSITION
                    : "0::bigint AS " + PUBLICATION + ", 0::bigint AS " + POSITION;
            branches.add("SELECT %s, %s AS %s, %s FROM %s r"
                    .formatted(
                            StoreTables.join(
                                    fields, field -> valueIn(member, field) + " AS " + Sql.column(field.name())),
                            members.indexOf(member),
                            MEMBER,
                            loadOrder,
                            tableOf(member)));
        }
        return branches.toString();
    }

    /**
     * The contract's order of rows, as expressions for ORDER BY on unqualified columns: by key, then DATEFROM;
     * write-optimized rows as they were loaded; a union member by member. No two rows tie.
     */
    public List<String> order() {
        return order(false);
    }

    /** As {@link #order}, but a write-optimized store that declares a key is ordered by that first. */
    public List<String> keyOrder() {
        return order(true);
    }

    /** Whether the rows come with their publication and position. */
    private static boolean hasLoadOrder(StoreDefinition store) {
        return switch (store.type()) {
            case WRITE_OPTIMIZED, UNION -> true;
            case STANDARD, MASTER, CUBE -> false;
        };
    }

    private List<String> order(boolean keyFirst) {
        boolean union = store.type() == StoreType.UNION;
        List<String> order = new ArrayList<>(union ? List.of(MEMBER) : List.of());
        for (StoreDefinition member : members) {
            if (keyFirst || !hasLoadOrder(member)) {
                for (Name field : new StoreTables(member).rowKey()) {
                    order.add(
                            union
                                    ? "CASE WHEN %s = %s THEN %s END"
                                            .formatted(MEMBER, members.indexOf(member), Sql.column(field))
                                    : Sql.column(field));
                }
            }
        }
        if (hasLoadOrder(store)) {
            order.addAll(List.of(PUBLICATION, POSITION));
        }
        // A cube without characteristics has one row.
        return order.isEmpty() ? List.of(Sql.column(fields.get(0).name())) : order;
    }

    /** As the connection's snapshot sees it. It changes whenever the rows or their fields do, and never comes back. */
    public long version(Connection connection) throws SQLException {
        return standIns != null ? 0 : StoreVersions.current(connection, store.name());
    }

    /** From the publications, without reading a row. Exact but for cubes, where it counts rows before they are summed. */
    public long estimatedRows(Connection connection) throws SQLException {
        if (standIns != null) {
            return members.stream().mapToLong(standIns::size).sum();
        }
        Object names = members.stream().map(member -> member.name().id()).toArray(String[]::new);
        return Jdbc.number(
                connection, "SELECT sum(inserted - deleted) FROM loadstone.publication WHERE store = ANY (?)", names);
    }

    /** The stores that hold the rows: a union's members, or the store itself. */
    public List<StoreDefinition> members() {
        return members;
    }

    /** One of this relation's fields, from the rows of a member. */
    public String valueIn(StoreDefinition member, Field field) {
        FieldType type = field.type();
        Optional<Field> own = Field.find(member.storedFields(), field.name());
        String value;
        if (own.isEmpty()) {
            value = field.name().equals(Field.INFOPROV)
                    ? Sql.literal(member.name().id())
                    : StoreTables.initial(type);
        } else {
            value = Sql.column(field.name());
            if (own.get().type().length() < type.length() && (type.alpha() || type.kind() == FieldType.Kind.NUMC)) {
                value = FieldConversion.sql(value, own.get().type(), type);
            }
        }
        boolean rescaled = type.kind() == FieldType.Kind.DEC
                && own.map(held -> held.type().scale() < type.scale()).orElse(false);
        return (rescaled ? "round(%s, %s)".formatted(value, type.scale()) : "(" + value + ")") + "::"
                + unsizedType(type);
    }

    static String unsizedType(FieldType type) {
        String base = Sql.baseType(type);
        return base.equals("text") ? Sql.columnType(FieldType.STRING) : base;
    }

    public static String rowsOf(StoreDefinition store) {
        StoreTables tables = new StoreTables(store);
        return switch (store.type()) {
            // PostgreSQL leaves the join out unless the query uses the order.
            case WRITE_OPTIMIZED ->
                "(SELECT %s, %s, %s FROM %s LEFT JOIN (SELECT request AS \"$of\", number AS %s FROM loadstone.publication) p ON \"$of\" = %s WHERE %s)"
                        .formatted(
                                tables.columns(),
                                PUBLICATION,
                                POSITION,
                                tables.rows(),
                                PUBLICATION,
                                REQUEST,
                                tables.published());
            case CUBE ->
                "(SELECT %s FROM %s WHERE %s %s)"
                        .formatted(
                                summed(tables),
                                tables.rows(),
                                tables.published(),
                                store.key().isEmpty() ? "HAVING count(*) > 0" : "GROUP BY " + Sql.columns(store.key()));
            case STANDARD, MASTER -> tables.rows();
            case UNION -> throw new IllegalArgumentException("A union has no rows of its own");
        };
    }

    public static String summed(StoreTables cube) {
        return StoreTables.join(
                cube.store().fields(),
                field -> (cube.isKey(field) ? "%1$s" : "sum(%1$s)::%2$s AS %1$s")
                        .formatted(Sql.column(field.name()), Sql.baseType(field.type())));
    }
}
