package dev.loadstone.data.source.table.delta;

import dev.loadstone.data.source.table.query.SqlFragment;
import dev.loadstone.data.source.table.query.TableAccess;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/**
 * Counts the rows below the mark, which a delta does not read. More of them show that a row has come there after all.
 * Fewer show that an older row has changed, where no unique key tells that.
 *
 * @param counted the stamps that are counted for the next mark; null if it needs no count
 * @param count 0 if the delta reads all rows, and so counts them itself
 * @param mayBeLate whether a row may have come below the last mark
 */
record RowsBelow(@Nullable SqlFragment counted, long count, boolean mayBeLate) {

    /** Before the table is read, so that no row is counted that the read misses. */
    static RowsBelow of(DeltaSource source, DeltaStart start, NextMark next) throws SQLException {
        String lowest = next.lowest();
        boolean showsChanges =
                source.target().refusesChanges() && !source.identity().isUnique();
        if (lowest == null || (next.isCertain() && !showsChanges)) {
            return new RowsBelow(null, 0, false);
        }
        SqlFragment stamps = stampsBelow(source, lowest);
        DeltaMark last = start.previous();
        if (last == null) {
            return new RowsBelow(stamps, 0, false);
        }
        TableAccess access = source.access();
        SqlFragment below = access.filter(source.request().filter()).and(stamps);
        long count = access.count(below);
        String lastLowest = last.lowest();
        Long lastCount = last.rowsBelow();
        if (next.isCertain() || !start.continuesMark() || lastLowest == null || lastCount == null) {
            return new RowsBelow(stamps, count, false);
        }
        // This count comes second, so that it notices a late row which the first has included.
        SqlFragment belowLast = access.filter(
                        PastFilters.applicable(last.filter(), source.request().fields()))
                .and(stampsBelow(source, lastLowest));
        long older = belowLast.equals(below) ? count : access.count(belowLast);
        // Where rows must not change, fewer of them are rare enough to look whether they hide a late one.
        return new RowsBelow(stamps, count, source.target().refusesChanges() ? older != lastCount : older > lastCount);
    }

    /**
     * Late rows have recent stamps. Counting only the last week is cheap, shows a late change of an older row too, and
     * lets no other change of such a row hide it. A ledger without a unique key needs the count of all.
     */
    private static SqlFragment stampsBelow(DeltaSource source, String lowest) {
        DeltaColumn stamp = source.stamp();
        boolean needsAll = !source.target().overwrites() && !source.identity().isUnique();
        return stamp.between(needsAll ? null : stamp.scale().weekBefore(lowest), lowest);
    }
}
