package dev.loadstone.store;

import dev.loadstone.model.Field;
import dev.loadstone.model.FieldType;
import dev.loadstone.model.Name;
import dev.loadstone.model.NotFound;
import dev.loadstone.model.StoreDefinition;
import dev.loadstone.sql.Sql;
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
record StoreTables(StoreDefinition store) {
    static final String SCHEMA = "loadstone_data";
    static final String REQUEST = "\"$request\"";
    static final String POSITION = "\"$position\"";
    static final String MODE = "\"$mode\"";
    static final String ORIGIN = "\"$origin\"";
    static final String PUBLICATION = "\"$publication\"";

    static String qualified(String name) {
        return SCHEMA + "." + Sql.identifier(name);
    }

    static String rowsOf(Name store) {
        return qualified(store.lowerCase() + "$rows");
    }

    static String inbound(long write) {
        return qualified("$inbound" + write);
    }

    static String initial(FieldType type) {
        return Sql.literal(type, type.initialValue());
    }

    static <T> String join(List<T> items, Function<T, String> sql) {
        return items.stream().map(sql).collect(Collectors.joining(", "));
    }

    static String equal(String left, String right, List<Name> names) {
        return names.stream()
                .map(name -> left + "." + Sql.column(name) + " = " + right + "." + Sql.column(name))
                .collect(Collectors.joining(" AND "));
    }

    String localName(String suffix) {
        return store.name().lowerCase() + "$" + suffix;
    }

    String rows() {
        return rowsOf(store.name());
    }

    String history() {
        return qualified(localName("history"));
    }

    String columns() {
        return Sql.columns(Field.names(store.storedFields()));
    }

    /** What tells the rows of a standard or master store apart. */
    List<Name> rowKey() {
        return store.isTimeDependent()
                ? Stream.concat(store.key().stream(), Stream.of(Field.DATEFROM)).toList()
                : store.key();
    }

    boolean isKey(Field field) {
        return store.key().contains(field.name());
    }

    List<Field> fields(List<Name> names) {
        return names.stream()
                .map(name -> Field.find(store.storedFields(), name).orElseThrow(() -> new NotFound("field", name)))
                .toList();
    }

    /** Passes the rows of a write-optimized store or cube that belong to a green request. */
    String published() {
        // IS TRUE keeps this a hashed filter. As a join, a poor estimate could scan the rows once per request.
        return "(%s IN (SELECT request FROM loadstone.publication WHERE store = %s)) IS TRUE"
                .formatted(REQUEST, Sql.literal(store.name().id()));
    }
}
