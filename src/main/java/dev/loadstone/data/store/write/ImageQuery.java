package dev.loadstone.data.store.write;

import static dev.loadstone.data.store.table.StoreTables.MODE;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.data.store.table.RefusedRows;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.plan.FieldUpdate;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The query that compares what a request brings for each key with the stored row, and gives the {@link PublicationImages}. */
final class ImageQuery {
    private final StoreTables tables;
    private final KeyFold fold;
    private final String stored;
    private final String kept;

    /** When replacing, stored values do not count, and are only compared with. */
    ImageQuery(
            Connection connection, StoreDefinition store, List<FieldUpdate> updates, String inbound, boolean replacing)
            throws SQLException {
        tables = new StoreTables(store);
        fold = new KeyFold(connection, store, updates, inbound);
        stored = "stored." + Sql.column(store.key().get(0)) + " IS NOT NULL";
        kept = replacing ? "FALSE" : stored + " AND NOT loaded.\"$deletes\"";
    }

    // No subquery holds both the old and the new values: together they can be more columns than PostgreSQL allows.
    private String sql() {
        return """
                SELECT loaded."$position", image."$mode", %1$s
                FROM (%2$s) loaded LEFT JOIN %3$s stored ON %4$s,
                     LATERAL unnest(CASE WHEN NOT %5$s THEN CASE WHEN loaded."$writes" THEN '{N}'::text[] ELSE '{U}' END
                                         WHEN NOT (loaded."$writes" OR %6$s) THEN '{R}'
                                         WHEN %7$s THEN '{X,""}' ELSE '{U}' END) AS image ("$mode")""".formatted(
                StoreTables.join(
                        tables.store().fields(), field -> imageValue(field) + " AS " + Sql.column(field.name())),
                fold.sql(),
                tables.rows(),
                StoreTables.equal("stored", "loaded", tables.store().key()),
                stored,
                kept,
                differs());
    }

    private String newValue(Field field) {
        String column = Sql.column(field.name());
        String loaded = "loaded." + column;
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
                        ? "CASE WHEN %s THEN %s ELSE %s END".formatted(fold.isSet(field), loaded, added)
                        : "coalesce(%s, %s)".formatted(loaded, base);
        };
        return "coalesce(%s, %s)".formatted(value, StoreTables.initial(field.type()));
    }

    private String differs() {
        return Stream.concat(
                        Stream.of("FALSE"),
                        fold.attributes().map(field -> "stored." + Sql.column(field.name()) + " <> " + newValue(field)))
                .collect(Collectors.joining(" OR "));
    }

    private String imageValue(Field field) {
        String column = Sql.column(field.name());
        return tables.isKey(field)
                ? "loaded." + column
                : "CASE WHEN %s IN ('N', '') THEN %s WHEN %s <> 'U' THEN stored.%s END"
                        .formatted(MODE, newValue(field), MODE, column);
    }

    /** Fills the table of {@link PublicationImages}, or names a sum that does not fit its field. */
    void writeImages(Connection connection) throws SQLException {
        // A cache of the images would have the old and new values as its key, which again are too many columns.
        Jdbc.execute(connection, "SET LOCAL enable_memoize = off");
        String images = sql();
        new RefusedRows(tables.store())
                .insert(
                        connection,
                        "INSERT INTO " + PublicationImages.TABLE + " " + images,
                        refused -> refused.refuseOverflow(connection, images));
    }
}
