package dev.loadstone.service.request;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.model.problem.Place;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** The messages of requests. */
public final class MessageLog {
    /** A request shows this many, the errors before any others. */
    public static final int MOST_SHOWN = 1_000;

    private MessageLog() {}

    public static void add(Connection connection, long request, List<LoadMessage> messages) throws SQLException {
        if (messages.isEmpty()) {
            return;
        }
        try (PreparedStatement insert = connection.prepareStatement(
                "INSERT INTO loadstone.request_message (request, type, package, record, place, line, text, may_hold_row_data) VALUES (?, ?, ?, ?, ?, ?, ?, ?)")) {
            for (LoadMessage message : messages) {
                insert.setLong(1, request);
                insert.setString(2, message.type());
                insert.setInt(3, message.packageNumber());
                insert.setInt(4, message.record());
                insert.setString(5, message.where().toString());
                insert.setInt(6, message.line());
                insert.setString(7, message.text());
                insert.setBoolean(8, message.mayHoldRowData());
                insert.addBatch();
            }
            insert.executeBatch();
        }
    }

    static List<LoadMessage> of(Connection connection, long request) throws SQLException {
        return Jdbc.list(connection, """
                SELECT * FROM (SELECT * FROM loadstone.request_message WHERE request = ?
                               ORDER BY type IN ('E', 'A', 'X') DESC, package, id LIMIT ?) shown
                ORDER BY package, id""", MessageLog::read, request, MOST_SHOWN);
    }

    static Optional<LoadMessage> lastError(Connection connection, long request) throws SQLException {
        return Jdbc.first(
                connection,
                "SELECT * FROM loadstone.request_message WHERE request = ? AND type = 'E' ORDER BY id DESC LIMIT 1",
                MessageLog::read,
                request);
    }

    private static LoadMessage read(ResultSet row) throws SQLException {
        return new LoadMessage(
                row.getString("type"),
                row.getInt("package"),
                row.getInt("record"),
                Place.parse(row.getString("place")),
                row.getInt("line"),
                row.getString("text"),
                row.getBoolean("may_hold_row_data"));
    }
}
