package dev.loadstone.store;

import static dev.loadstone.store.StoreTables.MODE;

import dev.loadstone.model.Field;
import dev.loadstone.model.FieldType;
import dev.loadstone.model.StoreDefinition;
import dev.loadstone.model.plan.FieldUpdate;
import dev.loadstone.sql.Sql;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The query that compares what a request brings for each key with the stored row, and gives the {@link Images}. */
final class ImageQuery {
    private final StoreTables tables;
    private final KeyFold fold;
    private final String stored;
    private final String kept;

    /** When replacing, stored values do not count, and are only compared with. */
    ImageQuery(StoreDefinition store, List<FieldUpdate> updates, boolean replacing) {
        tables = new StoreTables(store);
        fold = new KeyFold(store, updates);
        stored = "stored." + Sql.column(store.key().get(0)) + " IS NOT NULL";
        kept = replacing ? "FALSE" : stored + " AND NOT loaded.\"$deletes\"";
    }

    // OFFSET 0 has each new value computed once, instead of wherever it is used.
    String sql(Connection connection, String inbound) throws SQLException {
        List<Field> fields = tables.store().fields();
        return """
                SELECT merged."$position", image."$mode", %s
                FROM (SELECT loaded."$position", %s AS "$was", (loaded."$writes" OR %s) AS "$is", %s
                      FROM (%s) loaded LEFT JOIN %s stored ON %s OFFSET 0) merged,
                LATERAL unnest(CASE WHEN "$is" AND NOT "$was" THEN '{N}'::text[] WHEN "$was" AND NOT "$is" THEN '{R}'
                                    WHEN "$was" AND (%s) THEN '{X,""}' ELSE '{U}' END) AS image ("$mode")""".formatted(
                        StoreTables.join(fields, this::imageValue),
                        stored,
                        kept,
                        StoreTables.join(fields, this::oldAndNew),
                        fold.choose(connection, inbound),
                        tables.rows(),
                        StoreTables.equal("stored", "loaded", tables.store().key()),
                        differs());
    }

    private static String old(Field field) {
        return KeyFold.own("old", field);
    }

    private String oldAndNew(Field field) {
        String column = Sql.column(field.name());
        String loaded = "loaded." + column;
        if (tables.isKey(field)) {
            return loaded;
        }
        String base = "CASE WHEN %s THEN stored.%s END".formatted(kept, column);
        // As numeric, a whole number that overflows gets as far as the message that names its key.
        String added = "coalesce(%s, 0)%s + coalesce(%s, 0)"
                .formatted(base, field.type().kind() == FieldType.Kind.FLOAT ? "" : "::numeric", loaded);
        String value = switch (fold.update(field)) {
            case SUM -> added;
            case MIN -> "least(%s, %s)".formatted(base, loaded);
            case MAX -> "greatest(%s, %s)".formatted(base, loaded);
            case OVERWRITE, KEEP_UNLESS_SET ->
                field.type().isNumber()
                        ? "CASE WHEN loaded.%s THEN %s ELSE %s END".formatted(KeyFold.isSet(field), loaded, added)
                        : "coalesce(%s, %s)".formatted(loaded, base);
        };
        return "stored.%s AS %s, coalesce(%s, %s) AS %s"
                .formatted(column, old(field), value, StoreTables.initial(field.type()), column);
    }

    private String differs() {
        return Stream.concat(
                        Stream.of("FALSE"),
                        fold.attributes().map(field -> old(field) + " <> " + Sql.column(field.name())))
                .collect(Collectors.joining(" OR "));
    }

    private String imageValue(Field field) {
        String column = Sql.column(field.name());
        return tables.isKey(field)
                ? column
                : "CASE WHEN %s IN ('N', '') THEN %s WHEN %s <> 'U' THEN %s END"
                        .formatted(MODE, column, MODE, old(field));
    }
}
