package dev.loadstone.service.load.undo;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.store.table.Publication;
import dev.loadstone.model.problem.NotFound;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import dev.loadstone.platform.security.CurrentUser;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The stored {@link SelectiveDeletion}s. */
final class DeletionLog {
    private static final String SELECT = """
            SELECT d.*, CASE WHEN undone_at IS NOT NULL THEN 'UNDONE' WHEN p.number IS NULL THEN 'STORE_EMPTIED'
                             WHEN history_removed THEN 'EXPIRED' ELSE 'IN_EFFECT' END AS state
            FROM loadstone.deletion d LEFT JOIN loadstone.publication p ON p.number = d.publication WHERE d.store = ?
            """;

    private DeletionLog() {}

    static void add(Connection connection, Publication deletion, Map<Name, Selection> selections, long rows)
            throws SQLException {
        Jdbc.update(
                connection,
                "INSERT INTO loadstone.deletion (publication, store, selection, row_count, deleted_by, deleted_at) VALUES (?, ?, ?, ?, ?, now())",
                deletion.number(),
                deletion.store().id(),
                describe(selections),
                rows,
                CurrentUser.name());
    }

    static void markUndone(Connection connection, Publication deletion) throws SQLException {
        Jdbc.update(
                connection,
                "UPDATE loadstone.deletion SET undone_by = ?, undone_at = now() WHERE publication = ?",
                CurrentUser.name(),
                deletion.number());
    }

    /** The newest first. */
    static List<SelectiveDeletion> page(Connection connection, Name store, long offset, int limit) throws SQLException {
        return Jdbc.list(
                connection,
                SELECT + "ORDER BY d.publication DESC OFFSET ? LIMIT ?",
                DeletionLog::read,
                store.id(),
                offset,
                limit);
    }

    static SelectiveDeletion get(Connection connection, Name store, long id) throws SQLException {
        return Jdbc.first(connection, SELECT + "AND d.publication = ?", DeletionLog::read, store.id(), id)
                .orElseThrow(() -> new NotFound("deletion", id + " in " + store));
    }

    private static SelectiveDeletion read(ResultSet row) throws SQLException {
        OffsetDateTime undoneAt = row.getObject("undone_at", OffsetDateTime.class);
        return new SelectiveDeletion(
                row.getLong("publication"),
                Name.ofId(row.getString("store")),
                row.getString("selection"),
                row.getLong("row_count"),
                row.getString("deleted_by"),
                row.getObject("deleted_at", OffsetDateTime.class).toInstant(),
                SelectiveDeletion.State.valueOf(row.getString("state")),
                row.getString("undone_by"),
                undoneAt == null ? null : undoneAt.toInstant());
    }

    /** Such as {@code DOC: like 'A*'; QTY: from '2' up to '20'}. */
    private static String describe(Map<Name, Selection> selections) {
        return new TreeMap<>(selections)
                .entrySet().stream()
                        .map(field -> field.getKey() + ": "
                                + field.getValue().entries().stream()
                                        .map(DeletionLog::describe)
                                        .collect(Collectors.joining(", ")))
                        .collect(Collectors.joining("; "));
    }

    private static String describe(Selection.Entry entry) {
        return switch (entry) {
            case Selection.Value value -> "'" + value.text() + "'";
            case Selection.Range range ->
                Stream.concat(
                                Stream.ofNullable(range.from()).map(from -> "from '" + from + "'"),
                                Stream.ofNullable(range.to()).map(to -> "up to '" + to + "'"))
                        .collect(Collectors.joining(" "));
            case Selection.Wildcard wildcard -> "like '" + wildcard.pattern() + "'";
            case Selection.Not not -> "not " + describe(not.entry());
        };
    }
}
