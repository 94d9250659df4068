package dev.loadstone.service.load.errors;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.List;

/** Summaries of an error stack. */
final class ErrorReports {
    private static final String CAUSE = "regexp_replace(message, '''[^'']*''', '''…''', 'g')";

    private ErrorReports() {}

    /** The most frequent first, and held rows last. */
    static List<ErrorCause> causes(Connection connection, Name dtp) throws SQLException {
        return Jdbc.list(
                connection,
                "SELECT held, place, line, %s, count(*) FROM loadstone.error_row WHERE dtp = ? AND %s GROUP BY 1, 2, 3, 4 ORDER BY 1, 5 DESC, 2, 3, 4"
                        .formatted(CAUSE, ErrorTable.OPEN),
                row -> new ErrorCause(
                        row.getBoolean(1),
                        Place.parse(row.getString(2)),
                        row.getInt(3),
                        row.getString(4),
                        row.getLong(5)),
                dtp.id());
    }

    static List<ErrorEntry> entries(Connection connection, Name dtp, ErrorCause cause, long offset, int limit)
            throws SQLException {
        return Jdbc.list(
                connection,
                "SELECT * FROM loadstone.error_row WHERE dtp = ? AND %s AND held = ? AND place = ? AND line = ? AND %s = ? ORDER BY ordinal OFFSET ? LIMIT ?"
                        .formatted(ErrorTable.OPEN, CAUSE),
                ErrorTable::read,
                dtp.id(),
                cause.held(),
                cause.where().toString(),
                cause.line(),
                cause.text(),
                offset,
                limit);
    }

    static List<StackEdit> edits(Connection connection, Name dtp, long offset, int limit) throws SQLException {
        return Jdbc.list(
                connection,
                """
                SELECT request, package, record, field, old_text, new_text, corrected_by, corrected_at, c.id
                FROM loadstone.error_correction c JOIN loadstone.error_row e ON e.id = c.error_row WHERE dtp = ?
                UNION ALL
                SELECT request, package, record, '', '', '', discarded_by, discarded_at, id
                FROM loadstone.error_row WHERE dtp = ? AND discarded_at IS NOT NULL
                ORDER BY 8 DESC, 9 DESC OFFSET ? LIMIT ?""",
                row -> new StackEdit(
                        row.getLong(1),
                        row.getInt(2),
                        row.getInt(3),
                        row.getString(4),
                        row.getString(5),
                        row.getString(6),
                        row.getString(7),
                        row.getObject(8, OffsetDateTime.class).toInstant()),
                dtp.id(),
                dtp.id(),
                offset,
                limit);
    }
}
