package dev.loadstone.engine.errors;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.store.contribution.Contribution;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * What a package gives.
 *
 * @param rows in source order
 * @param positions one per row
 * @param unruledSlots by row index: the fields that the row's rule group must not update, or null
 * @param negates whether before images are among the rows
 */
public record PackageOutput(
        int number,
        List<Row> rows,
        @SuppressWarnings("ArrayRecordComponent") long[] positions,
        IntFunction<@Nullable BitSet> unruledSlots,
        List<ErrorRow> errors,
        List<Contribution> contributions,
        boolean negates) {
    /** A row's position is that of its source row, then this many bits that count the rows made from it. */
    public static final int SEQUENCE_BITS = 20;
}
