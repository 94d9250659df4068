package dev.loadstone.data.store.table;

import static dev.loadstone.data.store.table.StoreTables.MODE;
import static dev.loadstone.data.store.table.StoreTables.ORIGIN;
import static dev.loadstone.data.store.table.StoreTables.POSITION;
import static dev.loadstone.data.store.table.StoreTables.REQUEST;

import dev.loadstone.data.sql.Sql;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The statements that create a store's tables. */
public final class TableDefinitions {
    private final StoreDefinition store;
    private final StoreTables tables;

    public TableDefinitions(StoreDefinition store) {
        this.store = store;
        tables = new StoreTables(store);
    }

    /** The rows, their partitions and the history, without any index. */
    public List<String> createTables() {
        Optional<Partitioning> partitioning = Partitioning.of(store);
        List<String> statements = new ArrayList<>();
        statements.add("CREATE TABLE %s (%s%s)%s"
                .formatted(
                        tables.rows(),
                        store.type().overwrites()
                                ? ""
                                : REQUEST + " bigint NOT NULL, " + POSITION + " bigint NOT NULL, ",
                        columns(field -> storedType(field) + " NOT NULL"),
                        partitioning
                                .map(parts -> " PARTITION BY RANGE ("
                                        + Sql.column(parts.field().name()) + ")")
                                .orElse("")));
        partitioning.ifPresent(parts -> statements.addAll(createLeaves(parts)));
        statements.add("CREATE TABLE %s (%s bigint NOT NULL, %s bigint NOT NULL, %s NOT NULL, %s)"
                .formatted(
                        tables.history(),
                        REQUEST,
                        POSITION,
                        store.type().overwrites() ? MODE + " text COLLATE \"C\"" : ORIGIN + " bigint",
                        columns(field -> storedType(field) + " NOT NULL")));
        return statements;
    }

    private List<String> createLeaves(Partitioning partitioning) {
        FieldType type = partitioning.field().type();
        List<String> statements = new ArrayList<>();
        for (Partitioning.Leaf leaf : partitioning.leaves()) {
            statements.add(createLeaf(
                    leaf.part(),
                    statements.size(),
                    "FOR VALUES FROM (%s) TO (%s)"
                            .formatted(
                                    leaf.first() == null ? "MINVALUE" : Sql.literal(type, leaf.first()),
                                    leaf.end() == null ? "MAXVALUE" : Sql.literal(type, leaf.end()))));
        }
        partitioning.others().ifPresent(part -> statements.add(createLeaf(part, statements.size(), "DEFAULT")));
        return statements;
    }

    // The number makes the name unique; the part's name, cut to fit 63 bytes, makes a query plan readable.
    private String createLeaf(Name part, int number, String bounds) {
        String name = tables.localName(number + "$" + part.lowerCase());
        return "CREATE TABLE %s PARTITION OF %s %s"
                .formatted(
                        StoreTables.qualified(name.substring(0, Math.min(name.length(), 63))), tables.rows(), bounds);
    }

    public String addPrimaryKey() {
        return "ALTER TABLE %s ADD CONSTRAINT %s PRIMARY KEY (%s)"
                .formatted(tables.rows(), Sql.identifier(tables.localName("key")), Sql.columns(tables.rowKey()));
    }

    public String createInbound(long write) {
        return "CREATE UNLOGGED TABLE %s (%s) WITH (autovacuum_enabled = false)"
                .formatted(StoreTables.inbound(write), inboundColumns());
    }

    public String createTemporaryInbound(String table) {
        return "CREATE TABLE %s (%s)".formatted(table, inboundColumns());
    }

    private String inboundColumns() {
        return "%s bigint NOT NULL, %s text COLLATE \"C\" NOT NULL DEFAULT '', %s"
                .formatted(POSITION, MODE, columns(this::storedType));
    }

    public String createImages(String table) {
        return "CREATE TABLE %s (%s bigint, %s text COLLATE \"C\", %s)"
                .formatted(table, POSITION, MODE, columns(this::storedType));
    }

    private String columns(Function<Field, String> type) {
        return StoreTables.join(store.storedFields(), field -> Sql.column(field.name()) + " " + type.apply(field));
    }

    /** A partition field of text has no length, since its bounds can be one character longer than any value. */
    public String storedType(Field field) {
        StoreDefinition.Partitions partitions = store.partitions();
        boolean unbounded = partitions != null
                && partitions.field().equals(field.name())
                && field.type().kind() == FieldType.Kind.CHAR;
        return Sql.columnType(unbounded ? FieldType.STRING : field.type());
    }
}
