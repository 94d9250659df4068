package dev.loadstone.service.load.errors;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.engine.errors.ErrorRow;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.request.StoredJson;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;

/** The stored error stack. Entries are written with their package, and appear when their request is published. */
public final class ErrorTable {
    /** The condition for an entry that is on the stack. */
    public static final String OPEN =
            "ordinal IS NOT NULL AND reloaded_by IS NULL AND discarded_at IS NULL AND removed_at IS NULL";

    private ErrorTable() {}

    public static void add(Connection connection, Name dtp, long request, List<ErrorRow> errors) throws SQLException {
        if (errors.isEmpty()) {
            return;
        }
        try (PreparedStatement insert = connection.prepareStatement(
                "INSERT INTO loadstone.error_row (dtp, request, package, record, position, held, place, line, message, content) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?::json)")) {
            for (ErrorRow error : errors) {
                insert.setString(1, dtp.id());
                insert.setLong(2, request);
                insert.setInt(3, error.message().packageNumber());
                insert.setInt(4, error.message().record());
                insert.setLong(5, error.position());
                insert.setBoolean(6, error.held());
                insert.setString(7, error.message().where().toString());
                insert.setInt(8, error.message().line());
                insert.setString(9, error.message().text());
                insert.setString(10, StoredJson.write(error.texts()));
                insert.addBatch();
            }
            insert.executeBatch();
        }
    }

    /** Puts a load's entries behind all that the DTP has had. */
    public static void publish(Connection connection, Name dtp, long request) throws SQLException {
        Jdbc.update(connection, """
                UPDATE loadstone.error_row e
                SET ordinal = new.place + (SELECT coalesce(max(ordinal), 0) FROM loadstone.error_row WHERE dtp = ?)
                FROM (SELECT id, row_number() OVER (ORDER BY position) AS place FROM loadstone.error_row WHERE request = ?) new
                WHERE e.id = new.id""", dtp.id(), request);
    }

    static void setRow(Connection connection, long entry, Map<String, String> row) throws SQLException {
        Jdbc.update(
                connection,
                "UPDATE loadstone.error_row SET content = ?::json WHERE id = ?",
                StoredJson.write(row),
                entry);
    }

    /** Deletes the entries of a request that was never published. */
    public static void dropUnpublished(Connection connection, long request) throws SQLException {
        Jdbc.update(connection, "DELETE FROM loadstone.error_row WHERE request = ? AND ordinal IS NULL", request);
    }

    /** The requests that reloaded entries of this one. */
    public static List<Long> reloadsOf(Connection connection, long request) throws SQLException {
        return Jdbc.list(
                connection,
                "SELECT DISTINCT reloaded_by FROM loadstone.error_row WHERE request = ? AND reloaded_by IS NOT NULL",
                row -> row.getLong(1),
                request);
    }

    public static long count(Connection connection, Name dtp) throws SQLException {
        return Jdbc.number(connection, "SELECT count(*) FROM loadstone.error_row WHERE dtp = ? AND " + OPEN, dtp.id());
    }

    public static List<ErrorEntry> all(Connection connection, Name dtp) throws SQLException {
        return Jdbc.list(
                connection,
                "SELECT * FROM loadstone.error_row WHERE dtp = ? AND " + OPEN + " ORDER BY ordinal",
                ErrorTable::read,
                dtp.id());
    }

    /** The stack as a past request found it, but with the corrections made since. */
    public static List<ErrorEntry> asFoundBy(Connection connection, Name dtp, long request, Instant started)
            throws SQLException {
        return Jdbc.list(
                connection, """
                SELECT DISTINCT ON (ordinal) * FROM loadstone.error_row WHERE dtp = ? AND ordinal IS NOT NULL AND request < ?
                AND (reloaded_by IS NULL OR reloaded_by >= ?) AND coalesce(least(discarded_at, removed_at), 'infinity') > ?
                ORDER BY ordinal, id DESC""", ErrorTable::read, dtp.id(), request, request, started.atOffset(ZoneOffset.UTC));
    }

    static ErrorEntry read(ResultSet row) throws SQLException {
        return new ErrorEntry(
                row.getLong("id"),
                row.getLong("request"),
                row.getInt("package"),
                row.getInt("record"),
                row.getLong("ordinal"),
                row.getBoolean("held"),
                Place.parse(row.getString("place")),
                row.getInt("line"),
                row.getString("message"),
                StoredJson.readTexts(row.getString("content")));
    }
}
