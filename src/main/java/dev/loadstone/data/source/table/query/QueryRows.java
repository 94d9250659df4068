package dev.loadstone.data.source.table.query;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.source.PackageBuilder;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** The result of a {@link TableQuery}, row by row. Closing its connection ends it. */
public interface QueryRows {
    /** The next row, or null after the last. Values that do not fit go to the collector. */
    @Nullable
    Row next(PackageBuilder collector) throws SQLException;

    /** One bit for each of the probe's flags that the last row meets. */
    int flags();

    /** The text of a column of the probe in the last row. */
    String probed(int column);
}
