package dev.loadstone.data.store.write;

import static dev.loadstone.data.store.table.StoreTables.MODE;
import static dev.loadstone.data.store.table.StoreTables.POSITION;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.plan.FieldUpdate;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Queries that reduce a request's inbound rows to one row per key. It has the key's last {@code $position}, whether the
 * request {@code $deletes} the stored row and whether it then {@code $writes} one, and what it brings for each
 * attribute: NULL for nothing.
 *
 * <p>Of a key's rows, those after its last deletion count. An overwritten field takes the last value written, plus what
 * later rows of mode A add; {@link #isSet} tells whether a number was written at all, or only added to.
 *
 * <p>A query has at most 1,664 columns, so whatever is noted about each field goes into one array.
 */
final class KeyFold {
    private static final String CUT = "\"$cut\"";
    private static final String LAST = "\"$last\"";
    private static final String COUNTS = POSITION + " > " + CUT;
    private static final String NO_BEFORE_IMAGE = MODE + " <> 'X'";
    private static final String DELETES = MODE + " IN ('D', 'R')";

    private final StoreTables tables;
    private final List<Field> fields;
    private final List<FieldUpdate> updates;
    private final String key;

    private final List<Field> overwritten;
    private final String inbound;
    private final boolean keysRepeat;

    KeyFold(Connection connection, StoreDefinition store, List<FieldUpdate> updates, String inbound)
            throws SQLException {
        tables = new StoreTables(store);
        fields = store.fields();
        this.updates = updates;
        this.inbound = inbound;
        key = Sql.columns(store.key());
        overwritten = attributes().filter(this::overwrites).toList();
        keysRepeat = Jdbc.number(
                        connection,
                        "SELECT EXISTS (SELECT FROM %s GROUP BY %s HAVING count(*) > 1)::int".formatted(inbound, key))
                > 0;
    }

    /** For an overwritten number in the rows of {@link #sql}, known as {@code loaded}. */
    String isSet(Field number) {
        return keysRepeat
                ? "loaded." + element("\"$set\"", number)
                : "loaded.\"$set\" AND loaded.%s IS NOT NULL".formatted(Sql.column(number.name()));
    }

    private String element(String array, Field field) {
        return array + "[" + (overwritten.indexOf(field) + 1) + "]";
    }

    /** The fields outside the key. */
    Stream<Field> attributes() {
        return fields.stream().filter(field -> !tables.isKey(field));
    }

    FieldUpdate update(Field field) {
        return updates.get(fields.indexOf(field));
    }

    /** The cheaper of the two queries that is right for these rows. */
    String sql() {
        return keysRepeat ? ofAnyKeys() : ofDistinctKeys();
    }

    private String ofDistinctKeys() {
        return "SELECT %s, %s, %s AS \"$deletes\", %s AS \"$writes\", %s IN ('', 'N') AS \"$set\" %s FROM %s"
                .formatted(
                        key, POSITION, DELETES, writes("NOT " + DELETES), MODE, perAttribute(this::single), values());
    }

    private String ofAnyKeys() {
        return """
                SELECT %1$s, max("$position") AS "$position", max("$cut") >= 0 AS "$deletes", bool_or(%2$s) AS "$writes",
                       ARRAY[%7$s]::boolean[] AS "$set" %3$s
                FROM (SELECT *, coalesce(max("$position") FILTER (WHERE %4$s) OVER same_key, -1) AS "$cut",
                             ARRAY[%5$s]::bigint[] AS "$last"
                      FROM %6$s WINDOW same_key AS (PARTITION BY %1$s)) marked
                GROUP BY %1$s""".formatted(
                        key,
                        writes(COUNTS),
                        perAttribute(this::folded),
                        DELETES,
                        StoreTables.join(overwritten, KeyFold::lastWrite),
                        values(),
                        StoreTables.join(overwritten, this::setAfterCut));
    }

    private String values() {
        return "(SELECT %s, %s, %s FROM %s) inbound"
                .formatted(POSITION, MODE, StoreTables.join(fields, this::value), inbound);
    }

    private String value(Field field) {
        String column = Sql.column(field.name());
        return !tables.isKey(field) && update(field) == FieldUpdate.KEEP_UNLESS_SET
                ? "NULLIF(%s, %s) AS %s".formatted(column, StoreTables.initial(field.type()), column)
                : column;
    }

    private String perAttribute(Function<Field, String> sql) {
        return attributes().map(sql).collect(Collectors.joining());
    }

    private boolean overwrites(Field field) {
        return !update(field).aggregates();
    }

    // A before image alone makes a row only where it has something to add.
    private String writes(String counts) {
        boolean sums = attributes().anyMatch(field -> update(field) == FieldUpdate.SUM);
        return sums ? counts : counts + " AND " + NO_BEFORE_IMAGE;
    }

    private static String sets(Field field) {
        return "%s IS NOT NULL AND %s IN (%s)"
                .formatted(Sql.column(field.name()), MODE, field.type().isNumber() ? "'', 'N'" : "'', 'N', 'A'");
    }

    // What a deleting row brings does not matter, since no row is left.
    private String single(Field field) {
        String column = Sql.column(field.name());
        if (update(field) == FieldUpdate.SUM) {
            return ", " + column;
        }
        return ", CASE WHEN %s THEN %s END AS %s".formatted(NO_BEFORE_IMAGE, column, column);
    }

    private static String lastWrite(Field field) {
        return "coalesce(max(%s) FILTER (WHERE %s) OVER same_key, -1)".formatted(POSITION, sets(field));
    }

    private String setAfterCut(Field field) {
        return field.type().isNumber() ? "bool_or(%s > %s)".formatted(element(LAST, field), CUT) : "NULL";
    }

    private String folded(Field field) {
        String column = Sql.column(field.name());
        String last = element(LAST, field);
        // Floats are added in source order, since their sum depends on it.
        String sum =
                "sum(" + column + (field.type().kind() == FieldType.Kind.FLOAT ? " ORDER BY " + POSITION : "") + ")";
        String written = COUNTS + " AND " + NO_BEFORE_IMAGE;
        return switch (update(field)) {
            case SUM -> ", %s FILTER (WHERE %s) AS %s".formatted(sum, COUNTS, column);
            case MIN -> ", min(%s) FILTER (WHERE %s) AS %s".formatted(column, written, column);
            case MAX -> ", max(%s) FILTER (WHERE %s) AS %s".formatted(column, written, column);
            case OVERWRITE, KEEP_UNLESS_SET ->
                field.type().isNumber()
                        ? ", %s FILTER (WHERE %s AND %s >= %s) AS %s".formatted(sum, written, POSITION, last, column)
                        : ", max(%s) FILTER (WHERE %s AND %s = %s) AS %s"
                                .formatted(column, COUNTS, POSITION, last, column);
        };
    }
}
