package dev.loadstone.service.load.errors;

import dev.loadstone.data.row.PageSink;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.engine.errors.ErrorRow;
import dev.loadstone.model.problem.NotFound;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.request.StoredJson;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The stored error stack. Entries are written with their package, and appear when their request is published. */
public final class ErrorTable {
    /** The condition for an entry that is on the stack. */
    public static final String OPEN = "ordinal IS NOT NULL AND reloaded_by IS NULL AND discarded_at IS NULL";

    private static final String PAGE =
            "SELECT * FROM loadstone.error_row WHERE dtp = ? AND " + OPEN + " ORDER BY ordinal OFFSET ? LIMIT ?";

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

    /** Takes all entries off the stack. A row that failed again comes back at its old place, which was its position. */
    public static void publishReload(Connection connection, Name dtp, long request) throws SQLException {
        Jdbc.update(
                connection,
                "UPDATE loadstone.error_row SET reloaded_by = ? WHERE dtp = ? AND " + OPEN,
                request,
                dtp.id());
        Jdbc.update(connection, "UPDATE loadstone.error_row SET ordinal = position WHERE request = ?", request);
    }

    /** Removes the request's entries, and puts back those that it reloaded. */
    public static void undo(Connection connection, long request) throws SQLException {
        Jdbc.update(connection, "DELETE FROM loadstone.overtaking_keys WHERE request = ?", request);
        Jdbc.update(connection, "DELETE FROM loadstone.error_row WHERE request = ?", request);
        Jdbc.update(connection, "UPDATE loadstone.error_row SET reloaded_by = NULL WHERE reloaded_by = ?", request);
    }

    public static void deleteAll(Connection connection, Name dtp) throws SQLException {
        Jdbc.update(connection, "DELETE FROM loadstone.overtaking_keys WHERE dtp = ?", dtp.id());
        Jdbc.update(connection, "DELETE FROM loadstone.error_row WHERE dtp = ?", dtp.id());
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
        return page(connection, dtp, 0, Integer.MAX_VALUE);
    }

    /** The stack as a past request found it, but with the corrections made since. */
    public static List<ErrorEntry> asFoundBy(Connection connection, Name dtp, long request, Instant started)
            throws SQLException {
        return Jdbc.list(
                connection, """
                SELECT * FROM loadstone.error_row WHERE dtp = ? AND ordinal IS NOT NULL AND request < ?
                AND (reloaded_by IS NULL OR reloaded_by >= ?) AND (discarded_at IS NULL OR discarded_at > ?)
                ORDER BY ordinal""", ErrorTable::read, dtp.id(), request, request, started.atOffset(ZoneOffset.UTC));
    }

    /** What has become of a record that a request put on the stack, as the end of a sentence. */
    public static Optional<String> fateOf(Connection connection, long request, int packageNumber, int record)
            throws SQLException {
        return Jdbc.first(connection, """
                SELECT CASE WHEN discarded_at IS NOT NULL THEN 'was discarded by ' || discarded_by
                            WHEN reloaded_by IS NOT NULL THEN 'was taken off it by request ' || reloaded_by
                            ELSE 'is still there' END || '. Its message: ' || message
                FROM loadstone.error_row WHERE request = ? AND package = ? AND record = ? AND ordinal IS NOT NULL""", row -> row.getString(1), request, packageNumber, record);
    }

    static List<ErrorEntry> page(Connection connection, Name dtp, long offset, int limit) throws SQLException {
        return Jdbc.list(connection, PAGE, ErrorTable::read, dtp.id(), offset, limit);
    }

    static void page(Connection connection, Name dtp, long offset, int limit, PageSink<ErrorEntry> sink)
            throws SQLException {
        Jdbc.stream(connection, PAGE, row -> sink.add(read(row)), dtp.id(), offset, limit);
    }

    static ErrorEntry lock(Connection connection, Name dtp, long id) throws SQLException {
        return Jdbc.first(
                        connection,
                        "SELECT * FROM loadstone.error_row WHERE dtp = ? AND id = ? AND " + OPEN + " FOR UPDATE",
                        ErrorTable::read,
                        dtp.id(),
                        id)
                .orElseThrow(() -> new NotFound("row", id + " on the error stack of " + dtp));
    }

    static void correct(Connection connection, ErrorEntry entry, Map<String, String> texts, String user)
            throws SQLException {
        Map<String, String> row = new LinkedHashMap<>(entry.row());
        for (Map.Entry<String, String> field : texts.entrySet()) {
            String old = Objects.requireNonNullElse(row.put(field.getKey(), field.getValue()), "");
            if (!old.equals(field.getValue())) {
                Jdbc.update(
                        connection,
                        "INSERT INTO loadstone.error_correction (error_row, field, old_text, new_text, corrected_by) VALUES (?, ?, ?, ?, ?)",
                        entry.id(),
                        field.getKey(),
                        old.replace("\0", "\\0"),
                        field.getValue(),
                        user);
            }
        }
        Jdbc.update(
                connection,
                "UPDATE loadstone.error_row SET content = ?::json WHERE id = ?",
                StoredJson.write(row),
                entry.id());
    }

    static void discard(Connection connection, ErrorEntry entry, String user) throws SQLException {
        Jdbc.update(
                connection,
                "UPDATE loadstone.error_row SET discarded_by = ?, discarded_at = now() WHERE id = ?",
                user,
                entry.id());
    }

    /** A row keeps its ordinal through reloads, and so its history. */
    static List<Correction> corrections(Connection connection, Name dtp, long id) throws SQLException {
        return Jdbc.list(
                connection,
                """
                SELECT c.* FROM loadstone.error_row asked
                JOIN loadstone.error_row same USING (dtp, ordinal)
                JOIN loadstone.error_correction c ON c.error_row = same.id
                WHERE dtp = ? AND asked.id = ? ORDER BY c.id""",
                row -> new Correction(
                        row.getString("field"),
                        row.getString("old_text"),
                        row.getString("new_text"),
                        row.getString("corrected_by"),
                        row.getObject("corrected_at", OffsetDateTime.class).toInstant()),
                dtp.id(),
                id);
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
