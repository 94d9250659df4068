package dev.loadstone.store;

import static dev.loadstone.store.StoreTables.MODE;
import static dev.loadstone.store.StoreTables.POSITION;

import dev.loadstone.model.Field;
import dev.loadstone.model.FieldType;
import dev.loadstone.model.StoreDefinition;
import dev.loadstone.model.plan.FieldUpdate;
import dev.loadstone.sql.Sql;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The query that folds all inbound rows of a key, in source order, into the key's {@link Images}. It only reads.
 *
 * <p>Of a key's rows, those after its last deletion count. An overwritten field takes the last value written, plus
 * what later rows of mode A add. A NULL is a value that is not updated, and every aggregate passes over it.
 */
final class ImageQuery {
    private static final String CUT = "\"$cut\"";
    private static final String COUNTS = POSITION + " > " + CUT;
    private static final String NO_BEFORE_IMAGE = MODE + " <> 'X'";

    private final StoreTables tables;
    private final List<Field> fields;
    private final List<FieldUpdate> updates;
    private final boolean replacing;

    /** When replacing, stored values do not count, and are only compared with. */
    ImageQuery(StoreDefinition store, List<FieldUpdate> updates, boolean replacing) {
        tables = new StoreTables(store);
        fields = store.fields();
        this.updates = updates;
        this.replacing = replacing;
    }

    String sql(String inbound) {
        String key = Sql.columns(tables.store().key());
        String stored = "stored." + Sql.column(tables.store().key().get(0)) + " IS NOT NULL";
        String kept = replacing ? "FALSE" : stored + " AND NOT loaded.\"$deletes\"";
        return """
                SELECT merged."$position", image."$mode", %s
                FROM (SELECT loaded."$position", %s AS "$was", (loaded."$writes" OR %s) AS "$is", %s
                      FROM (SELECT %s, max("$position") AS "$position", max("$cut") >= 0 AS "$deletes",
                                   bool_or(%s) AS "$writes" %s
                            FROM (SELECT *, coalesce(max("$position") FILTER (WHERE "$mode" IN ('D', 'R')) OVER same_key, -1) AS "$cut" %s
                                  FROM (SELECT "$position", "$mode", %s FROM %s) inbound
                                  WINDOW same_key AS (PARTITION BY %s)) marked
                            GROUP BY %s) loaded
                      LEFT JOIN %s stored ON %s OFFSET 0) merged,
                LATERAL unnest(CASE WHEN "$is" AND NOT "$was" THEN '{N}' WHEN "$was" AND NOT "$is" THEN '{R}'
                                    WHEN "$was" AND (%s) THEN '{X,""}' ELSE '{U}' END::text[]) AS image ("$mode")""".formatted(
                        StoreTables.join(fields, this::imageValue),
                        stored,
                        kept,
                        StoreTables.join(fields, field -> oldAndNew(field, kept)),
                        key,
                        writes(),
                        perAttribute(this::folded),
                        perAttribute(this::lastWrite),
                        StoreTables.join(fields, this::inboundValue),
                        inbound,
                        key,
                        key,
                        tables.rows(),
                        StoreTables.equal("stored", "loaded", tables.store().key()),
                        differs());
    }

    private Stream<Field> attributes() {
        return fields.stream().filter(field -> !tables.isKey(field));
    }

    private String perAttribute(Function<Field, String> sql) {
        return attributes().map(sql).collect(Collectors.joining());
    }

    private FieldUpdate update(Field field) {
        return updates.get(fields.indexOf(field));
    }

    private boolean overwrites(Field field) {
        return update(field) == FieldUpdate.OVERWRITE || update(field) == FieldUpdate.KEEP_UNLESS_SET;
    }

    private static String own(String purpose, Field field) {
        return Sql.identifier("$" + purpose + "$" + field.name().lowerCase());
    }

    // A before image alone makes a row only where it has something to add.
    private String writes() {
        boolean sums = attributes().anyMatch(field -> update(field) == FieldUpdate.SUM);
        return sums ? COUNTS : COUNTS + " AND " + NO_BEFORE_IMAGE;
    }

    private String inboundValue(Field field) {
        String column = Sql.column(field.name());
        return !tables.isKey(field) && update(field) == FieldUpdate.KEEP_UNLESS_SET
                ? "NULLIF(%s, %s) AS %s".formatted(column, StoreTables.initial(field.type()), column)
                : column;
    }

    private String lastWrite(Field field) {
        return overwrites(field)
                ? ", coalesce(max(%s) FILTER (WHERE %s IS NOT NULL AND %s IN (%s)) OVER same_key, -1) AS %s"
                        .formatted(
                                POSITION,
                                Sql.column(field.name()),
                                MODE,
                                field.type().isNumber() ? "'', 'N'" : "'', 'N', 'A'",
                                own("last", field))
                : "";
    }

    private String folded(Field field) {
        String column = Sql.column(field.name());
        String last = own("last", field);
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
                        ? ", %s FILTER (WHERE %s AND %s >= %s) AS %s, bool_or(%s > %s) AS %s"
                                .formatted(sum, written, POSITION, last, column, last, CUT, own("set", field))
                        : ", max(%s) FILTER (WHERE %s AND %s = %s) AS %s"
                                .formatted(column, COUNTS, POSITION, last, column);
        };
    }

    private String oldAndNew(Field field, String kept) {
        String column = Sql.column(field.name());
        String loaded = "loaded." + column;
        if (tables.isKey(field)) {
            return loaded;
        }
        String base = "CASE WHEN %s THEN stored.%s END".formatted(kept, column);
        String added = "coalesce(%s, 0) + coalesce(%s, 0)".formatted(base, loaded);
        String value = switch (update(field)) {
            case SUM -> added;
            case MIN -> "least(%s, %s)".formatted(base, loaded);
            case MAX -> "greatest(%s, %s)".formatted(base, loaded);
            case OVERWRITE, KEEP_UNLESS_SET ->
                field.type().isNumber()
                        ? "CASE WHEN loaded.%s THEN %s ELSE %s END".formatted(own("set", field), loaded, added)
                        : "coalesce(%s, %s)".formatted(loaded, base);
        };
        return "stored.%s AS %s, coalesce(%s, %s) AS %s"
                .formatted(column, own("old", field), value, StoreTables.initial(field.type()), column);
    }

    private String differs() {
        return Stream.concat(
                        Stream.of("FALSE"),
                        attributes().map(field -> own("old", field) + " <> " + Sql.column(field.name())))
                .collect(Collectors.joining(" OR "));
    }

    private String imageValue(Field field) {
        String column = Sql.column(field.name());
        return tables.isKey(field)
                ? column
                : "CASE WHEN %s IN ('N', '') THEN %s WHEN %s <> 'U' THEN %s END AS %s"
                        .formatted(MODE, column, MODE, own("old", field), column);
    }
}
