package dev.loadstone.data.store.table;

import dev.loadstone.data.sql.Sql;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.problem.NotFound;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The names and columns of a store's tables. Loadstone's own names contain a dollar sign, which no field or store can.
 *
 * <p>The history of a standard or master store holds the images of each changed row. That of a write-optimized store
 * or cube holds the rows that a partition reload or a deletion removed.
 */
public record StoreTables(StoreDefinition store) {
    public static final String SCHEMA = "loadstone_data";
    public static final String REQUEST = "\"$request\"";
    public static final String POSITION = "\"$position\"";
    public static final String MODE = "\"$mode\"";
    public static final String ORIGIN = "\"$origin\"";
    public static final String PUBLICATION = "\"$publication\"";

    public static String qualified(String name) {
        return SCHEMA + "." + Sql.identifier(name);
    }

    public static String rowsOf(Name store) {
        return qualified(store.lowerCase() + "$rows");
    }

    public static String inbound(long write) {
        return qualified("$inbound" + write);
    }

    public static String initial(FieldType type) {
        return Sql.literal(type, type.initialValue());
    }

    public static <T> String join(List<T> items, Function<T, String> sql) {
        return items.stream().map(sql).collect(Collectors.joining(", "));
    }

    public static String equal(String left, String right, List<Name> names) {
        return names.stream()
                .map(name -> left + "." + Sql.column(name) + " = " + right + "." + Sql.column(name))
                .collect(Collectors.joining(" AND "));
    }

    public String localName(String suffix) {
        return store.name().lowerCase() + "$" + suffix;
    }

    public String rows() {
        return rowsOf(store.name());
    }

    public String history() {
        return qualified(localName("history"));
    }

    public String columns() {
        return Sql.columns(Field.names(store.storedFields()));
    }

    /** What tells the rows of a standard or master store apart. */
    public List<Name> rowKey() {
        return store.isTimeDependent()
                ? Stream.concat(store.key().stream(), Stream.of(Field.DATEFROM)).toList()
                : store.key();
    }

    public boolean isKey(Field field) {
        return store.key().contains(field.name());
    }

    public List<Field> fields(List<Name> names) {
        return names.stream()
                .map(name -> Field.find(store.storedFields(), name).orElseThrow(() -> new NotFound("field", name)))
                .toList();
    }

    /** Passes the rows of a write-optimized store or cube that belong to a green request. */
    public String published() {
        // IS TRUE keeps this a hashed filter. As a join, a poor estimate could scan the rows once per request.
        return "(%s IN (SELECT request FROM loadstone.publication WHERE store = %s)) IS TRUE"
                .formatted(REQUEST, Sql.literal(store.name().id()));
    }
}
