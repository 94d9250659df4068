package dev.loadstone.data.store.read;

import static dev.loadstone.data.store.table.StoreTables.MODE;
import static dev.loadstone.data.store.table.StoreTables.POSITION;
import static dev.loadstone.data.store.table.StoreTables.PUBLICATION;
import static dev.loadstone.data.store.table.StoreTables.REQUEST;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.data.store.table.Publication;
import dev.loadstone.data.store.table.Publications;
import dev.loadstone.data.store.table.StoreRelation;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.value.Field;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a delta reads of a store's publications: the change log of a standard store, or the rows that the requests of a
 * write-optimized store or cube loaded and that are still there. The fields are the store's inbound fields.
 */
public final class PublishedRows {
    private final StoreDefinition store;
    private final StoreTables tables;

    /**
     * Consecutive rows of one publication. A range addresses rows by their place on disk, so it holds only in the
     * snapshot in which it was found, and while the transaction that found it lasts.
     *
     * @param sql a subquery like {@link PublishedRows#sql}, with exactly these rows
     */
    public record Range(Publication publication, long rows, String sql) {}

    private record Piece(long request, long chunk, String table, String places, long first, long last, long rows) {}

    public PublishedRows(StoreDefinition store) {
        this.store = store;
        tables = new StoreTables(store);
    }

    /**
     * A subquery for the rows of the publications, to be given an alias. A cube's are summed by key within each, so
     * they do not depend on the packages in which it was loaded.
     */
    public String sql(Collection<Publication> publications) {
        return sql(Publications.anyOf(publications), store.fields());
    }

    /** As {@link #sql(Collection)}, for all that retention has left. */
    public String sqlOfAll() {
        return sql("TRUE", store.fields());
    }

    /** Source order, as expressions for ORDER BY on the unqualified columns of {@link #sql} or of a range. */
    public List<String> order() {
        return switch (store.type()) {
            case STANDARD -> List.of(PUBLICATION, POSITION, Sql.column(Field.RECORDMODE) + " DESC");
            case WRITE_OPTIMIZED, CUBE, MASTER, UNION -> List.of(PUBLICATION, POSITION);
        };
    }

    /** The fields may have wider types than the store's. */
    String sql(String requests, List<Field> fields) {
        String rows = switch (store.type()) {
            case CUBE ->
                "SELECT %s, %s, min(%s) AS %s FROM %s WHERE %s GROUP BY %s"
                        .formatted(
                                StoreRelation.summed(tables),
                                REQUEST,
                                POSITION,
                                POSITION,
                                table(),
                                requests,
                                Stream.concat(
                                                Stream.of(REQUEST),
                                                store.key().stream().map(Sql::column))
                                        .collect(Collectors.joining(", ")));
            case STANDARD, WRITE_OPTIMIZED, MASTER, UNION ->
                "SELECT %s FROM %s WHERE %s".formatted(columns(fields), table(), requests);
        };
        return "(SELECT r.*, p.number AS %s FROM (%s) r LEFT JOIN loadstone.publication p ON p.request = r.%s)"
                .formatted(PUBLICATION, rows, REQUEST);
    }

    /**
     * Divides the rows that pass a condition into ranges of about the given size, in source order, with one scan of the
     * table. Reading a range then touches only its own pages. A before image stays with its after image. The rows of a
     * cube come as they were loaded, not summed.
     */
    public List<Range> ranges(Connection connection, List<Publication> publications, String condition, int size)
            throws SQLException {
        if (publications.isEmpty()) {
            return List.of();
        }
        Map<Long, SortedMap<Long, List<Piece>>> chunks = new HashMap<>();
        for (Piece piece : pieces(connection, publications, condition, size)) {
            chunks.computeIfAbsent(piece.request(), request -> new TreeMap<>())
                    .computeIfAbsent(piece.chunk(), chunk -> new ArrayList<>())
                    .add(piece);
        }
        List<Range> ranges = new ArrayList<>();
        for (Publication publication : publications) {
            chunks.getOrDefault(publication.request(), Collections.emptySortedMap())
                    .values()
                    .forEach(pieces -> ranges.add(range(publication, pieces, condition)));
        }
        return ranges;
    }

    private List<Piece> pieces(Connection connection, List<Publication> publications, String condition, int size)
            throws SQLException {
        String query =
                """
                SELECT "$request", chunk, (SELECT relname FROM pg_class WHERE oid = "$table"), min("$place"), max("$place"),
                       min("$position"), max("$position"), count(*)
                FROM (SELECT "$request", "$position", "$table", "$place",
                             (rank() OVER (PARTITION BY "$request" ORDER BY "$position") - 1) / %s AS chunk
                      FROM (SELECT %s, tableoid AS "$table", ctid AS "$place" FROM %s WHERE %s) r WHERE %s) r
                GROUP BY "$request", chunk, "$table"
                """.formatted(size, columns(store.fields()), table(), Publications.anyOf(publications), condition);
        return Jdbc.list(
                connection,
                query,
                row -> new Piece(
                        row.getLong(1),
                        row.getLong(2),
                        StoreTables.qualified(row.getString(3)),
                        "ctid BETWEEN '%s' AND '%s'".formatted(row.getString(4), row.getString(5)),
                        row.getLong(6),
                        row.getLong(7),
                        row.getLong(8)));
    }

    private Range range(Publication publication, List<Piece> pieces, String condition) {
        String rows = pieces.stream()
                .map(piece -> "SELECT %s FROM %s WHERE %s AND %s = %s AND %s BETWEEN %s AND %s"
                        .formatted(
                                columns(store.fields()),
                                piece.table(),
                                piece.places(),
                                REQUEST,
                                piece.request(),
                                POSITION,
                                piece.first(),
                                piece.last()))
                .collect(Collectors.joining(" UNION ALL "));
        return new Range(
                publication,
                pieces.stream().mapToLong(Piece::rows).sum(),
                "(SELECT *, %s::bigint AS %s FROM (%s) r WHERE %s)"
                        .formatted(publication.number(), PUBLICATION, rows, condition));
    }

    /** Whether the publications have rows that pass a condition, such as that of a partition. */
    public boolean holdAny(Connection connection, Collection<Publication> publications, String condition)
            throws SQLException {
        return Jdbc.number(
                        connection,
                        "SELECT EXISTS (SELECT FROM %s WHERE %s AND (%s))::int"
                                .formatted(table(), Publications.anyOf(publications), condition))
                > 0;
    }

    /** Whether one of a cube's publications has a key that another request has too. */
    public boolean shareKeys(Connection connection, Collection<Publication> publications) throws SQLException {
        return Jdbc.number(
                        connection,
                        "SELECT EXISTS (SELECT FROM %s WHERE %s GROUP BY (%s) HAVING min(%s) < max(%4$s) AND bool_or(%s))::int"
                                .formatted(
                                        table(),
                                        tables.published(),
                                        Sql.columns(store.key()),
                                        REQUEST,
                                        Publications.anyOf(publications)))
                > 0;
    }

    private String table() {
        return store.type().overwrites() ? tables.history() : tables.rows();
    }

    private String columns(List<Field> fields) {
        String order = ", " + REQUEST + ", " + POSITION;
        return switch (store.type()) {
            case STANDARD ->
                StoreTables.join(fields, this::logged) + ", " + MODE + " AS " + Sql.column(Field.RECORDMODE) + order;
            case WRITE_OPTIMIZED, CUBE, MASTER, UNION -> tables.columns() + order;
        };
    }

    private String logged(Field field) {
        String column = Sql.column(field.name());
        return field.type().isNumber() && !tables.isKey(field)
                ? "CASE WHEN %1$s IN ('X', 'R') THEN %3$s ELSE %2$s END AS %2$s"
                        .formatted(MODE, column, Sql.negated(column, field.type()))
                : column;
    }
}
