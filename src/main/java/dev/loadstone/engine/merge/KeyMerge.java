package dev.loadstone.engine.merge;

import dev.loadstone.data.row.Row;
import java.util.List;
import java.util.function.BiConsumer;

/** Makes one row of a package's rows of equal keys. */
public interface KeyMerge {
    /** Tells the listener of each row that is kept and the row that it absorbs. */
    List<Row> merge(List<Row> rows, BiConsumer<Row, Row> listener);
}
