package dev.loadstone.data.sql;

import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.SQLException;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyIn;

/** Sends tuples to a table by binary COPY. Closing it without {@link #finish} abandons them. */
public final class CopyWriter implements AutoCloseable {
    private static final byte[] HEADER = "PGCOPY\n\377\r\n\0\0\0\0\0\0\0\0\0".getBytes(StandardCharsets.ISO_8859_1);
    private static final int FLUSH_BYTES = 60_000;
    private static final int TRAILER = -1;

    private final CopyIn copy;
    private final TupleBuffer buffer = new TupleBuffer();

    /** The target is a table with its column list, as SQL. */
    public CopyWriter(Connection connection, String target) throws SQLException {
        copy = connection
                .unwrap(PGConnection.class)
                .getCopyAPI()
                .copyIn("COPY " + target + " FROM STDIN (FORMAT binary)");
        copy.writeToCopy(HEADER, 0, HEADER.length);
    }

    /** Starts a tuple; the caller adds exactly that many values to the buffer. */
    public TupleBuffer beginTuple(int columns) throws SQLException {
        if (buffer.size() >= FLUSH_BYTES) {
            flush();
        }
        buffer.beginTuple(columns);
        return buffer;
    }

    /** Returns the number of rows that the table took. */
    public long finish() throws SQLException {
        buffer.beginTuple(TRAILER);
        flush();
        return copy.endCopy();
    }

    private void flush() throws SQLException {
        copy.writeToCopy(buffer.array(), 0, buffer.size());
        buffer.clear();
    }

    @Override
    public void close() throws SQLException {
        if (copy.isActive()) {
            copy.cancelCopy();
        }
    }
}
