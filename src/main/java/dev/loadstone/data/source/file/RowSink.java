package dev.loadstone.data.source.file;

import dev.loadstone.data.row.Row;
import java.sql.SQLException;

/** Takes the rows of a file. */
public interface RowSink {
    /** The row is valid only during the call. */
    void add(Row row) throws SQLException;

    /** Forgets all rows: a later line has shown that they were read with the wrong setting. */
    void startOver() throws SQLException;
}
