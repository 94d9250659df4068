package dev.loadstone.abap.query;

import dev.loadstone.data.row.Row;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs one SELECT. A result row has one slot per column of the query, and must not be changed. Rows come in the same
 * order however they were read. A read that cannot be done throws a {@link ReadFailure}.
 */
public interface StatementReader {
    /** The first row, valid until the next call. The caller may reuse the parameters. */
    @Nullable
    Row first(Row parameters);

    List<Row> rows(Row parameters);

    /**
     * FOR ALL ENTRIES: the distinct rows that pass for any entry, or that exist at all if there is no entry.
     *
     * @param entries copies of the parameters, each with the values of one line of the table; the reader keeps them
     */
    List<Row> rowsForAll(Row parameters, List<Row> entries);

    /** The rows if they are in memory, else null. It is not counted as a read. */
    @Nullable
    List<Row> peek(Row parameters);

    /** Whether it is worth the caller's while to work out parameters for {@link #prefetch}. */
    boolean wantsPrefetch();

    /** A guess at the parameters of coming executions. A wrong guess costs time, and changes no result. */
    void prefetch(List<Row> parameters);
}
