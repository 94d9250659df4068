package dev.loadstone.data.store.read;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.data.sql.CopyReader;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.RowDecoder;
import dev.loadstone.data.sql.SelectionSql;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.data.store.table.IndexUse;
import dev.loadstone.data.store.table.Partitioning;
import dev.loadstone.data.store.table.SecondaryIndexes;
import dev.loadstone.data.store.table.StoreRelation;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.problem.NotFound;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Predicate;

/** A store's rows and figures for the API and the screens. A row is a map from field name to text. */
public final class StoreContent {
    private final StoreDefinition store;
    private final StoreRelation relation;

    public record Sort(Name field, boolean descending) {}

    /** A page of the rows that pass the selections. The store's own order breaks the ties of the sort. */
    public record Page(Map<Name, Selection> selections, List<Sort> sort, long offset, int limit) {
        public static Page of(long offset, int limit) {
            return new Page(Map.of(), List.of(), offset, limit);
        }
    }

    public record PartitionSize(String name, long rows) {}

    public StoreContent(Model model, StoreDefinition store) {
        this.store = store;
        relation = StoreRelation.of(model, store);
    }

    public List<Map<String, String>> rows(Connection connection, Page page) throws SQLException {
        List<Map<String, String>> rows = new ArrayList<>();
        rows(connection, page, rows::add);
        return rows;
    }

    /** Hands the rows over one by one, until one is not taken. */
    public void rows(Connection connection, Page page, Predicate<Map<String, String>> taker) throws SQLException {
        read(connection, relation.sql(), relation.fields(), relation.order(), page, taker);
    }

    public long count(Connection connection, Map<Name, Selection> selections) throws SQLException {
        // The publications of a cube count its rows before they are summed.
        boolean known = selections.isEmpty()
                && relation.members().stream().noneMatch(member -> member.type() == StoreType.CUBE);
        return known
                ? relation.estimatedRows(connection)
                : count(connection, relation.sql(), condition(selections, relation.fields()));
    }

    /** Only a standard store has one; for any other it is {@link NotFound}. */
    public void changeLog(Connection connection, Page page, Predicate<Map<String, String>> taker) throws SQLException {
        read(connection, changeLog(), widened(store.inboundFields()), new PublishedRows(store).order(), page, taker);
    }

    public long countChangeLog(Connection connection, Map<Name, Selection> selections) throws SQLException {
        return count(connection, changeLog(), condition(selections, widened(store.inboundFields())));
    }

    private String changeLog() {
        if (store.type() != StoreType.STANDARD) {
            throw new NotFound("change log of", store.name() + ": only a standard store has one");
        }
        return new PublishedRows(store).sql("TRUE", widened(store.fields()));
    }

    // The least int or int8, negated, does not fit its own type.
    private List<Field> widened(List<Field> fields) {
        return fields.stream()
                .map(field -> store.key().contains(field.name())
                        ? field
                        : switch (field.type().kind()) {
                            case INT -> new Field(field.name(), FieldType.INT8);
                            case INT8 -> new Field(field.name(), FieldType.dec(19, 0));
                            case CHAR, NUMC, STRING, DEC, FLOAT, DATE, TIME -> field;
                        })
                .toList();
    }

    /** In the model's order, counted as {@link #rows} shows them. */
    public List<PartitionSize> partitions(Connection connection) throws SQLException {
        List<PartitionSize> sizes = new ArrayList<>();
        Optional<Partitioning> partitioning = Partitioning.of(store);
        for (Name part : partitioning.map(Partitioning::parts).orElse(List.of())) {
            sizes.add(new PartitionSize(
                    part.toString(),
                    count(connection, relation.sql(), partitioning.orElseThrow().condition(part))));
        }
        return sizes;
    }

    /** The secondary indexes, in the model's order. */
    public List<IndexUse> indexes(Connection connection) throws SQLException {
        return new SecondaryIndexes(store).use(connection);
    }

    private static long count(Connection connection, String rows, String condition) throws SQLException {
        return Jdbc.number(connection, "SELECT count(*) FROM " + rows + " r WHERE " + condition);
    }

    private static void read(
            Connection connection,
            String rows,
            List<Field> fields,
            List<String> order,
            Page page,
            Predicate<Map<String, String>> taker)
            throws SQLException {
        if (page.offset() < 0 || page.limit() < 0) {
            throw new Refusal("The offset and the limit cannot be negative");
        }
        List<String> sorted = new ArrayList<>();
        for (Sort sort : page.sort()) {
            sorted.add(Sql.column(require(fields, sort.field()).name()) + (sort.descending() ? " DESC" : ""));
        }
        sorted.addAll(order);
        String query = "SELECT %s FROM %s r WHERE %s ORDER BY %s OFFSET %s LIMIT %s"
                .formatted(
                        Sql.columns(Field.names(fields)),
                        rows,
                        condition(page.selections(), fields),
                        String.join(", ", sorted),
                        page.offset(),
                        page.limit());
        RowType type = RowType.of(fields);
        try (CopyReader reader = new CopyReader(connection, query, new RowDecoder(type, fields))) {
            Row row = reader.next();
            while (row != null && taker.test(type.format(row))) {
                row = reader.next();
            }
        }
    }

    /** Refuses a field that does not exist, and a selection that has a fault. */
    public static String condition(Map<Name, Selection> selections, List<Field> fields) {
        StringJoiner conditions = new StringJoiner(" AND ").setEmptyValue("TRUE");
        selections.forEach((name, selection) -> {
            FieldType type = require(fields, name).type();
            selection.fault(type).ifPresent(fault -> {
                throw new Refusal(name + ": " + fault);
            });
            conditions.add(new SelectionSql(Sql.column(name), type).condition(selection));
        });
        return conditions.toString();
    }

    private static Field require(List<Field> fields, Name name) {
        return Field.find(fields, name).orElseThrow(() -> new Refusal("The store has no field " + name));
    }
}
