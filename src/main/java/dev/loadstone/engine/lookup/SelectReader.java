package dev.loadstone.engine.lookup;

import dev.loadstone.abap.query.StatementReader;
import dev.loadstone.data.row.Row;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A reader that counts what it does. */
interface SelectReader extends StatementReader {
    @Override
    default @Nullable Row first(Row parameters) {
        List<Row> rows = rows(parameters);
        return rows.isEmpty() ? null : rows.get(0);
    }

    /** Forgets what was read for the package. */
    ReadFigures endPackage();
}
