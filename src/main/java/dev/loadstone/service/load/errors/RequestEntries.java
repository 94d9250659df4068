package dev.loadstone.service.load.errors;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.service.request.StoredJson;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The rows that a request put on the error stack, whatever has become of them. */
public final class RequestEntries {
    /** The row is as the request read it, without later corrections. */
    public record AsRead(int packageNumber, int record, long position, Map<String, String> row) {}

    private RequestEntries() {}

    public static List<AsRead> of(Connection connection, long request) throws SQLException {
        return Jdbc.list(
                connection,
                """
                SELECT package, record, position, content, coalesce((
                    SELECT json_object_agg(field, old_text) FROM (
                        SELECT DISTINCT ON (field) field, old_text FROM loadstone.error_correction
                        WHERE error_row = e.id ORDER BY field, id) earliest), '{}')
                FROM loadstone.error_row e WHERE request = ? AND ordinal IS NOT NULL ORDER BY position""",
                row -> {
                    Map<String, String> texts = new LinkedHashMap<>(StoredJson.readTexts(row.getString(4)));
                    texts.putAll(StoredJson.readTexts(row.getString(5)));
                    return new AsRead(row.getInt(1), row.getInt(2), row.getLong(3), texts);
                },
                request);
    }
}
