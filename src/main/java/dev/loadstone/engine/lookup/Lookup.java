package dev.loadstone.engine.lookup;

import dev.loadstone.data.row.Row;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One declared lookup, for one worker. Source rows are {@code RowType.ofPackage(sourceFields)} rows. */
public interface Lookup {
    /** Announces the rows that {@link #find} is about to be asked for, so that their keys can be read together. */
    void beginPackage(List<Row> sourceRows);

    /** A row of the plan's fields, which the caller may keep but must not change; null if no row matches. */
    @Nullable
    Row find(Row sourceRow);

    /** Puts what {@link #find} gives for each of the rows at its index. */
    default void findAll(List<Row> sourceRows, @Nullable Row[] found) {
        for (int index = 0; index < found.length; index++) {
            found[index] = find(sourceRows.get(index));
        }
    }
}
