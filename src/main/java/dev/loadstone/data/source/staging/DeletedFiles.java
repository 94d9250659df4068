package dev.loadstone.data.source.staging;

import dev.loadstone.data.sql.Jdbc;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;

/** The input of published requests that can never come again. */
public final class DeletedFiles {
    private DeletedFiles() {}

    /** The names of the files that the request read, and whose rows no staged file has any more. */
    public static List<String> readBy(Connection connection, long request) throws SQLException {
        return readBy(connection, List.of(request)).stream().map(File::name).toList();
    }

    /** A deleted file, known by its original, and a request that read it. */
    public record File(long request, long original, String name) {}

    public static List<File> readBy(Connection connection, Collection<Long> requests) throws SQLException {
        return Jdbc.list(connection, """
                SELECT request, item, coalesce((SELECT name FROM loadstone.staged_content WHERE file_id = item), 'number ' || item)
                FROM loadstone.request_read, unnest(items) item
                WHERE request = ANY (?) AND kind = 'FILES'
                AND NOT EXISTS (SELECT FROM loadstone.staged_content JOIN loadstone.staged_file ON id = file_id WHERE original = item)
                ORDER BY request, item""", row -> new File(row.getLong(1), row.getLong(2), row.getString(3)), (Object)
                requests.stream().mapToLong(Long::longValue).toArray());
    }
}
