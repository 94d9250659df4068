package dev.loadstone.source.table;

import dev.loadstone.row.Row;
import dev.loadstone.source.RowCollector;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** The result of a {@link TableQuery}, row by row. Closing its connection ends it. */
interface TableRows {
    /** The next row, or null after the last. Values that do not fit go to the collector. */
    @Nullable
    Row next(RowCollector collector) throws SQLException;

    /** One bit for each of the probe's flags that the last row meets. */
    int flags();

    /** The text of a column of the probe in the last row. */
    String probed(int column);
}
