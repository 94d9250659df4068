package dev.loadstone.data.sql;

import dev.loadstone.data.row.Row;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyOut;

/** The rows of a query, by binary COPY. The connection can do nothing else until the reader is closed. */
public final class CopyReader implements AutoCloseable {
    private static final int HEADER_BYTES = 19;

    private final CopyOut copy;
    private final RowDecoder decoder;
    private boolean beforeHeader = true;

    public CopyReader(Connection connection, String query, RowDecoder decoder) throws SQLException {
        this.decoder = decoder;
        copy = connection
                .unwrap(PGConnection.class)
                .getCopyAPI()
                .copyOut("COPY (" + query + ") TO STDOUT (FORMAT binary)");
    }

    public static List<Row> readAll(Connection connection, String query, RowDecoder decoder) throws SQLException {
        List<Row> rows = new ArrayList<>();
        try (CopyReader reader = new CopyReader(connection, query, decoder)) {
            for (Row row = reader.next(); row != null; row = reader.next()) {
                rows.add(row);
            }
        }
        return rows;
    }

    /** The next row, or null after the last. */
    public @Nullable Row next() throws SQLException {
        // The server sends one message per row; the first also carries the header.
        byte[] message = copy.readFromCopy();
        int start = beforeHeader ? HEADER_BYTES : 0;
        beforeHeader = false;
        return message == null || BigEndian.int16(message, start) < 0 ? null : decoder.decode(message, start);
    }

    /** Reads to the end: cancelling the COPY would abort the transaction, and with it a load's snapshot. */
    @Override
    public void close() throws SQLException {
        while (copy.isActive()) {
            copy.readFromCopy();
        }
    }
}
