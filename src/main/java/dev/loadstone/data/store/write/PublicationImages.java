package dev.loadstone.data.store.write;

import static dev.loadstone.data.store.table.StoreTables.MODE;
import static dev.loadstone.data.store.table.StoreTables.POSITION;
import static dev.loadstone.data.store.table.StoreTables.REQUEST;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.data.store.contribution.Contributions;
import dev.loadstone.data.store.table.PublishedChanges;
import dev.loadstone.data.store.table.RefusedRows;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.data.store.table.TableDefinitions;
import dev.loadstone.model.definition.StoreDefinition;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;

/**
 * The changes of one publication to a standard or master store, collected in a temporary table and then applied. The
 * modes are the change log's: N for a new row, X and blank for a changed one before and after, R for a removed one.
 * U counts a key that stays as it is. Numbers keep their sign here and in the history; the change log negates on reading.
 */
public final class PublicationImages {
    static final String TABLE = "pg_temp.\"$images\"";

    private static final String BEFORE = MODE + " IN ('X', 'R')";
    private static final String AFTER = MODE + " IN ('N', '')";

    // Removals have no source position. They come first, so that a reader of the log never sees more than there is.
    private static final long FIRST_REMOVAL = -(1L << 62);

    private final StoreTables tables;

    private PublicationImages(StoreDefinition store) {
        tables = new StoreTables(store);
    }

    public static PublicationImages create(Connection connection, StoreDefinition store) throws SQLException {
        // Compiling the expressions of a wide store takes longer than running them.
        Jdbc.execute(connection, """
                SET LOCAL jit = off;
                SELECT set_config('work_mem', '64MB', true) FROM pg_settings WHERE name = 'work_mem' AND setting::int < 65536""");
        Jdbc.execute(connection, new TableDefinitions(store).createImages(TABLE));
        return new PublicationImages(store);
    }

    /** Adds the rows of a query for position, mode and the stored fields. */
    private void add(Connection connection, String query) throws SQLException {
        Jdbc.update(connection, "INSERT INTO " + TABLE + " " + query);
    }

    /** Adds the removal of the rows, known as {@code stored}, that pass the condition. */
    public void addRemovals(Connection connection, String condition) throws SQLException {
        add(
                connection,
                "SELECT %s + row_number() OVER (ORDER BY %s), 'R', %s FROM %s stored WHERE %s"
                        .formatted(
                                FIRST_REMOVAL,
                                Sql.columns(tables.rowKey()),
                                tables.columns(),
                                tables.rows(),
                                condition));
    }

    /** Changes the store's rows, and keeps the images in its history. */
    public PublishedChanges apply(Connection connection, long request) throws SQLException {
        PublishedChanges changes = Jdbc.first(
                        connection,
                        "SELECT "
                                + StoreTables.join(
                                        List.of("N", "X", "R", "U"),
                                        mode -> "count(*) FILTER (WHERE " + MODE + " = '" + mode + "')")
                                + " FROM " + TABLE,
                        row -> new PublishedChanges(row.getLong(1), row.getLong(2), row.getLong(3), row.getLong(4)))
                .orElseThrow();
        if (changes.changed() > 0) {
            exchange(connection, BEFORE, AFTER);
            Jdbc.update(
                    connection,
                    "INSERT INTO %1$s (%2$s, %3$s, %4$s, %5$s) SELECT %6$s, %3$s, %4$s, %5$s FROM %7$s WHERE %4$s <> 'U' ORDER BY %3$s"
                            .formatted(tables.history(), REQUEST, POSITION, MODE, tables.columns(), request, TABLE));
        }
        if (changes.deleted() > 0) {
            new Contributions(tables.store()).retireDeletedKeys(connection, request);
        }
        Jdbc.execute(connection, "DROP TABLE " + TABLE);
        return changes;
    }

    /** Takes a request's images out of the history, and puts back the rows as they were before it. */
    public void revert(Connection connection, long request) throws SQLException {
        Jdbc.update(
                connection,
                "WITH taken AS (DELETE FROM %s WHERE %s = %s RETURNING *) INSERT INTO %s SELECT %s, %s, %s FROM taken"
                        .formatted(tables.history(), REQUEST, request, TABLE, POSITION, MODE, tables.columns()));
        exchange(connection, AFTER, BEFORE);
        Jdbc.execute(connection, "DROP TABLE " + TABLE);
    }

    // Not an UPDATE: unique indexes are checked row by row, and two rows may swap their values.
    private void exchange(Connection connection, String outgoing, String incoming) throws SQLException {
        Jdbc.execute(connection, "ANALYZE " + TABLE + " (" + MODE + ", " + Sql.columns(tables.rowKey()) + ")");
        Jdbc.update(
                connection,
                "DELETE FROM %s stored USING %s image WHERE %s AND %s"
                        .formatted(
                                tables.rows(), TABLE, outgoing, StoreTables.equal("stored", "image", tables.rowKey())));
        String arriving = "SELECT %s FROM %s WHERE %s".formatted(tables.columns(), TABLE, incoming);
        new RefusedRows(tables.store())
                .insert(
                        connection,
                        "INSERT INTO %s (%s) %s".formatted(tables.rows(), tables.columns(), arriving),
                        refused -> refused.refuseDuplicate(
                                connection, arriving, "SELECT " + tables.columns() + " FROM " + tables.rows()));
    }
}
