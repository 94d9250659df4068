package dev.loadstone.data.source.staging;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.RowDecoder;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;

/** Finds ranges of rows in the chunks of staged files. For one thread. */
final class ChunkReader {
    private static final String CHUNKS = """
            SELECT end_row, row_count, tuples FROM loadstone.staged_chunk
            WHERE file_id = ? AND end_row > ? AND end_row < ? AND end_row - row_count < ? ORDER BY end_row""";
    private static final int CHUNKS_PER_FETCH = 8;

    private final Connection connection;
    // Packages are often much smaller than a chunk, or end within one.
    private long lastFile;
    private long lastStart;
    private long lastEnd;
    private byte[] lastTuples = new byte[0];

    @FunctionalInterface
    interface Visitor {
        void tuple(byte[] tuples, int at, long indexInFile);
    }

    ChunkReader(Connection connection) {
        this.connection = connection;
    }

    /** Visits the rows from one index up to, but without, another. Returns how many there were. */
    long read(long fileId, long from, long to, Visitor visitor) throws SQLException {
        long next = fileId == lastFile && lastStart <= from && from < lastEnd ? visitLast(from, to, visitor) : from;
        if (next < to) {
            try (PreparedStatement statement = connection.prepareStatement(CHUNKS)) {
                Jdbc.streamBytes(statement, CHUNKS_PER_FETCH);
                statement.setLong(1, fileId);
                statement.setLong(2, next);
                statement.setLong(3, to + ChunkWriter.MAX_ROWS);
                statement.setLong(4, to);
                try (ResultSet chunks = statement.executeQuery()) {
                    while (chunks.next()) {
                        lastFile = fileId;
                        lastEnd = chunks.getLong(1);
                        lastStart = lastEnd - chunks.getInt(2);
                        lastTuples = chunks.getBytes(3);
                        next = visitLast(next, to, visitor);
                    }
                }
            }
        }
        return next - from;
    }

    private long visitLast(long from, long to, Visitor visitor) {
        long end = Math.min(to, lastEnd);
        int at = 0;
        for (long index = lastStart; index < end; index++) {
            if (index >= from) {
                visitor.tuple(lastTuples, at, index);
            }
            at = RowDecoder.endOf(lastTuples, at);
        }
        return end;
    }
}
