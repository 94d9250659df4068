package dev.loadstone.data.source.staging;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.source.file.RowSink;
import dev.loadstone.data.sql.CopyWriter;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.TupleBuffer;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;

/** Stores the rows of one file in chunks. The database writes a chunk while the next is parsed. */
final class ChunkWriter implements RowSink, AutoCloseable {
    static final int MAX_ROWS = 4096;

    private static final int CHUNK_BYTES = 1 << 18;
    private static final String TABLE = "loadstone.staged_chunk (file_id, end_row, row_count, tuples)";

    private final Connection connection;
    private final long fileId;
    private final FieldType[] types;
    private final TupleBuffer chunk = new TupleBuffer();
    private CopyWriter copy;
    private int chunkRows;
    private long rows;

    ChunkWriter(Connection connection, long fileId, List<Field> fields) throws SQLException {
        this.connection = connection;
        this.fileId = fileId;
        types = fields.stream().map(Field::type).toArray(FieldType[]::new);
        copy = new CopyWriter(connection, TABLE);
    }

    @Override
    public void add(Row row) throws SQLException {
        chunk.beginTuple(types.length);
        chunk.values(row, types);
        rows++;
        if (++chunkRows == MAX_ROWS || chunk.size() >= CHUNK_BYTES) {
            flush();
        }
    }

    @Override
    public void startOver() throws SQLException {
        finish();
        Jdbc.update(connection, "DELETE FROM loadstone.staged_chunk WHERE file_id = ?", fileId);
        rows = 0;
        copy = new CopyWriter(connection, TABLE);
    }

    /** Returns the number of rows. */
    long finish() throws SQLException {
        flush();
        copy.finish();
        return rows;
    }

    private void flush() throws SQLException {
        if (chunkRows > 0) {
            TupleBuffer tuple = copy.beginTuple(4);
            tuple.int64(fileId);
            tuple.int64(rows);
            tuple.int32(chunkRows);
            tuple.binary(chunk.array(), chunk.size());
            chunk.clear();
            chunkRows = 0;
        }
    }

    @Override
    public void close() throws SQLException {
        copy.close();
    }
}
