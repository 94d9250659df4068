package dev.loadstone.data.source.table.delta;

import dev.loadstone.data.source.table.query.SourceColumn;
import dev.loadstone.data.source.table.query.SqlFragment;
import dev.loadstone.model.definition.DtpDefinition.Repeat;
import dev.loadstone.model.problem.Refusal;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a delta goes on from the DTP's last mark.
 *
 * @param previous null if no row counts as loaded
 * @param due the rows that the previous mark has a digest of if they are loaded
 * @param continuesMark whether the previous mark's values still mean the same, so that the next can build on them
 */
record DeltaStart(
        @Nullable DeltaMark previous, SqlFragment due, Reach reach, boolean continuesMark, List<String> warnings) {

    /** Which rows are read besides those that are due. */
    enum Reach {
        NONE,
        /** All that the filter passes, because it was widened or a row may have come late. */
        FILTER,
        /** All, to begin a new ledger of the loaded rows. */
        TABLE
    }

    static DeltaStart of(DeltaSource source, @Nullable DeltaMark last) throws SQLException {
        if (last == null) {
            return anew();
        }
        boolean sameColumn = last.column().equals(source.stamp().identity());
        boolean sameTable = last.isOfFirstRelease() || source.name().equals(last.table());
        Reach reach = PastFilters.isWidened(last.filter(), source.request().rowFilter()) ? Reach.FILTER : Reach.NONE;
        String changed = sameTable ? "The delta-field has changed, or how its values compare" : "The table has changed";
        if (sameColumn && sameTable && hasCounterRestarted(source, last)) {
            String cause = "The delta-field of " + source.request().origin() + " has fallen below " + last.lowest()
                    + ", which earlier deltas had reached";
            if (source.target().overwrites()) {
                return anew(cause + ", so this delta reads the whole table.");
            }
            throw new Refusal(cause + ", so new rows cannot be told from loaded ones. " + source.waysToStartOver());
        }
        if (source.target().overwrites()) {
            if (!sameColumn || !sameTable) {
                return anew(changed + ", so this delta reads the whole table.");
            }
            return last.isOfFirstRelease() && hasPassedRowsOver(source, last)
                    ? anew("Earlier deltas may have passed rows over, so this one reads the whole table.")
                    : new DeltaStart(last, source.stamp().window(last.lowest()), reach, true, List.of());
        }
        DeltaColumn before =
                sameColumn ? source.stamp() : DeltaColumns.of(source.access().table(), last);
        if (before == null
                && source.target().refusesChanges()
                && source.target().repeat() == Repeat.REFUSE) {
            throw new Refusal(changed + ", and the column of the last delta is gone or has another type. This delta"
                    + " would start over, and " + source.target().store() + " would count every row twice. Delete the"
                    + " content of " + source.target().store() + " first, or set repeat: replace or repeat: add.");
        }
        if (before == null) {
            return anew(changed + ", so this delta reads the whole table.");
        }
        boolean continues = sameColumn && sameTable && !last.isOfFirstRelease();
        RowLedger ledger = last.ledger();
        return new DeltaStart(
                last,
                last.isOfFirstRelease() ? before.from(last.lowest()) : before.window(last.lowest()),
                continues && ledger != null && ledger.identity().equals(source.identity()) ? reach : Reach.TABLE,
                continues,
                List.of());
    }

    /** Goes back for rows that have come below the mark. Without a ledger, they cannot be told from the others. */
    DeltaStart withLateRows(DeltaSource source) {
        if (source.target().overwrites()) {
            return anew(
                    "Rows have come whose delta-field is lower than earlier deltas had reached, so this delta reads the whole table.");
        }
        return reach == Reach.NONE ? new DeltaStart(previous, due, Reach.FILTER, continuesMark, warnings) : this;
    }

    /**
     * A stamp in the future moved such a mark there. And initial stamps cannot be fetched alone without a key, since
     * one might overwrite a newer version.
     */
    private static boolean hasPassedRowsOver(DeltaSource source, DeltaMark last) throws SQLException {
        String lowest = last.lowest();
        DeltaColumn stamp = source.stamp();
        LocalDateTime now = LocalDateTime.ofInstant(source.access().now(), ZoneOffset.UTC);
        boolean zoned = stamp.column().kind() == SourceColumn.Kind.ZONED_TIMESTAMP;
        return lowest != null
                && (stamp.isAfter(lowest, zoned ? now : now.plusHours(14))
                        || (!source.keys().ordersFully()
                                && source.access()
                                                .count(stamp.initial()
                                                        .and(stamp.from(lowest).not()))
                                        > 0));
    }

    /** At least a thousand rows lay from the mark on when it was set. */
    private static boolean hasCounterRestarted(DeltaSource source, DeltaMark last) throws SQLException {
        DeltaColumn stamp = source.stamp();
        if (stamp.isClock() || last.lowest() == null || last.isOfFirstRelease()) {
            return false;
        }
        SqlFragment stamped = stamp.initial().not();
        return source.access().count(stamp.from(last.lowest()).and(stamped)) == 0
                && source.access().count(stamped) > 0;
    }

    private static DeltaStart anew(String... warnings) {
        return new DeltaStart(null, SqlFragment.ALWAYS, Reach.NONE, false, List.of(warnings));
    }
}
