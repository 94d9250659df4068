package dev.loadstone.data.source.staging;

import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.PackageBytes;
import dev.loadstone.data.sql.Jdbc;
import java.sql.Connection;
import java.sql.SQLException;

/** Tells from the sizes of a source's chunks how many staged rows fit a package, without reading any. */
public final class StagedSizes {
    private StagedSizes() {}

    /** At most the request's package size. So many fit even if they are those of the fullest chunks. */
    public static int rowsThatFit(Connection connection, ExtractionRequest request) throws SQLException {
        return Jdbc.first(
                        connection,
                        """
                SELECT greatest(1, least(?, rows_so_far - ceil((bytes_so_far - ?) / row_bytes)))::int
                FROM (SELECT row_bytes, sum(row_count) OVER so_far AS rows_so_far, sum(row_count * row_bytes) OVER so_far AS bytes_so_far
                      FROM (SELECT c.row_count, ? + ?::numeric * octet_length(tuples) / c.row_count AS row_bytes
                            FROM loadstone.staged_chunk c JOIN loadstone.staged_file f ON f.id = file_id WHERE source = ?) chunks
                      WINDOW so_far AS (ORDER BY row_bytes DESC ROWS UNBOUNDED PRECEDING)) sums
                WHERE bytes_so_far > ? ORDER BY rows_so_far LIMIT 1""",
                        row -> row.getInt(1),
                        request.packageSize(),
                        PackageBytes.OF_ONE_WORKER,
                        new PackageBytes(request).withEmptyTexts(),
                        PackageBytes.PER_CHARACTER,
                        request.origin().id(),
                        PackageBytes.OF_ONE_WORKER)
                .orElse(request.packageSize());
    }
}
