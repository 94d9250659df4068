package dev.loadstone.service.load.errors;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Reads all that happened to the rows of error stacks: users' edits, and what {@link StackMoves} has recorded. */
public final class StackHistory {
    private static final String EVENTS = """
            SELECT e.*, event.*, again.package AS next_package, again.record AS next_record,
                   again.held AS next_held, again.message AS next_message
            FROM loadstone.error_row e JOIN (
                SELECT error_row, id AS number, 'CORRECTED' AS kind, corrected_by AS actor, corrected_at AS at,
                       field, old_text, new_text, NULL::bigint AS by_request, NULL::bigint AS next_row
                FROM loadstone.error_correction
                UNION ALL SELECT id, id, 'DISCARDED', discarded_by, discarded_at, '', '', '', NULL, NULL
                FROM loadstone.error_row WHERE discarded_at IS NOT NULL
                UNION ALL SELECT error_row, id, kind, actor, at, '', '', '', request, next_row
                FROM loadstone.error_event) event ON event.error_row = e.id
            LEFT JOIN loadstone.error_row again ON again.id = event.next_row
            WHERE\s""";

    private static final String NEWEST_FIRST = " ORDER BY at DESC, number DESC";

    /** The names are stored. */
    private enum Kind {
        CORRECTED,
        DISCARDED,
        LOADED,
        FAILED_AGAIN,
        REPLACED,
        RETURNED,
        ROLLBACK,
        CONTENT_DELETION,
        DTP_DELETION
    }

    /**
     * Narrows a history.
     *
     * @param search a part of a row's value or message, of a correction, or of the user's name
     * @param onlyEdits whether to list only corrections and discards
     */
    public record Filter(String search, boolean onlyEdits) {}

    private StackHistory() {}

    /** Empty if the request did not put that record on the stack. */
    public static Optional<RowHistory> ofRecord(Connection connection, long request, int packageNumber, int record)
            throws SQLException {
        ErrorEntry entry = Jdbc.first(
                        connection,
                        "SELECT * FROM loadstone.error_row WHERE request = ? AND package = ? AND record = ? AND ordinal IS NOT NULL",
                        ErrorTable::read,
                        request,
                        packageNumber,
                        record)
                .orElse(null);
        if (entry == null) {
            return Optional.empty();
        }
        // Once this entry is removed, an entry that outlives it comes from an earlier one of its ordinal.
        List<StackEvent> events =
                Jdbc.list(connection, EVENTS + """
                (e.dtp, e.ordinal) = (SELECT dtp, ordinal FROM loadstone.error_row WHERE id = ?) AND e.id >= ?
                AND coalesce(e.removed_at, 'infinity') <= (SELECT coalesce(removed_at, 'infinity') FROM loadstone.error_row WHERE id = ?)
                ORDER BY at, number""", StackHistory::read, entry.id(), entry.id(), entry.id());
        return Optional.of(new RowHistory(entry, events));
    }

    static Optional<StackEvent> lastOf(Connection connection, Name dtp, long entry) throws SQLException {
        return Jdbc.first(
                connection, EVENTS + "e.dtp = ? AND e.id = ?" + NEWEST_FIRST, StackHistory::read, dtp.id(), entry);
    }

    /** The newest first, for as long as the taker takes them. */
    static void page(
            Connection connection, Name dtp, Filter filter, long offset, int limit, Predicate<StackEvent> taker)
            throws SQLException {
        List<Object> parameters = new ArrayList<>(List.of(dtp.id()));
        String texts = "VALUES (e.message), (actor), (field), (old_text), (new_text) UNION ALL " + TextSearch.VALUES;
        String sql = EVENTS + "e.dtp = ? AND " + new TextSearch(filter.search()).inAnyOf(texts, parameters)
                + (filter.onlyEdits() ? " AND kind IN ('CORRECTED', 'DISCARDED')" : "") + NEWEST_FIRST
                + " OFFSET ? LIMIT ?";
        parameters.addAll(List.of(offset, limit));
        Jdbc.stream(connection, sql, row -> taker.test(read(row)), parameters.toArray());
    }

    static boolean exists(Connection connection, Name dtp) throws SQLException {
        return Jdbc.number(
                        connection,
                        "SELECT 1 FROM loadstone.error_row WHERE dtp = ? AND ordinal IS NOT NULL LIMIT 1",
                        dtp.id())
                > 0;
    }

    private static StackEvent read(ResultSet row) throws SQLException {
        long request = row.getLong("by_request");
        StackChange change = switch (Kind.valueOf(row.getString("kind"))) {
            case CORRECTED ->
                new StackChange.Corrected(row.getString("field"), row.getString("old_text"), row.getString("new_text"));
            case DISCARDED -> new StackChange.Discarded();
            case LOADED -> new StackChange.Loaded(request);
            case FAILED_AGAIN ->
                new StackChange.FailedAgain(
                        request,
                        row.getLong("next_row"),
                        row.getInt("next_package"),
                        row.getInt("next_record"),
                        row.getBoolean("next_held"),
                        row.getString("next_message"));
            case REPLACED -> new StackChange.Replaced(request);
            case RETURNED -> new StackChange.Returned(request);
            case ROLLBACK -> new StackChange.Removed(Removal.ROLLBACK, request);
            case CONTENT_DELETION -> new StackChange.Removed(Removal.CONTENT_DELETION, request);
            case DTP_DELETION -> new StackChange.Removed(Removal.DTP_DELETION, request);
        };
        return new StackEvent(
                row.getObject("at", OffsetDateTime.class).toInstant(),
                row.getString("actor"),
                ErrorTable.read(row),
                change);
    }
}
