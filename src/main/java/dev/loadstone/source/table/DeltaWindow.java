package dev.loadstone.source.table;

import dev.loadstone.model.Refusal;
import dev.loadstone.source.ExtractionRequest;
import dev.loadstone.source.delta.DeltaLedger;
import dev.loadstone.source.delta.DeltaMark;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One delta of a table. It reads from the last mark on, drops the rows that the last delta already had, and remembers
 * the rows that the next one will read again. Rows are known by a digest of their columns, so a row that changes
 * without a new delta value is loaded too, and a change of the source's fields or their types doubles nothing.
 */
final class DeltaWindow {
    private final DeltaColumn column;
    private final @Nullable DeltaMark previous;
    private final @Nullable String nextLowest;
    private final List<String> rowColumns;
    private final List<String> keyColumns;
    private final List<Column> probed;
    private final int[] ofRow;
    private final int[] ofKey;
    private final int[] ofKnown;
    private final Digests known;
    private final LongStream.Builder rowDigests = LongStream.builder();
    private final LongStream.Builder keyDigests = LongStream.builder();
    private final RowDigest digest = new RowDigest();
    private final List<String> warnings = new ArrayList<>();
    private boolean foundNew;

    /** Finds the next mark. The columns in {@code read} are those of the source's fields. */
    DeltaWindow(
            Connection source,
            SourceTable table,
            DeltaColumn column,
            long safety,
            List<String> read,
            List<String> key,
            Optional<DeltaMark> last)
            throws SQLException {
        this.column = column;
        previous = last.filter(mark -> mark.column().equals(column.identity())).orElse(null);
        if (previous == null && last.isPresent()) {
            warnings.add("The delta-field has changed, so this delta reads the whole table.");
        }
        nextLowest = column.nextLowest(source, table.sql(), previous == null ? null : previous.lowest(), safety);
        keyColumns = union(key, List.of(column.column().name()));
        rowColumns = union(keyColumns, read);
        List<String> knownColumns = List.of();
        long[] knownDigests = {};
        if (previous != null) {
            // If the table has lost a column since, rows can still be known by their key and delta value.
            boolean whole = table.columnNames().containsAll(previous.rows().columns());
            DeltaMark.Seen seen = whole ? previous.rows() : previous.keys();
            if (!table.columnNames().containsAll(seen.columns())) {
                throw new Refusal("The table no longer has all of the columns " + seen.columns()
                        + " by which the last delta knew its rows. Roll the deltas back, or load with a new DTP.");
            }
            knownColumns = seen.columns();
            knownDigests = seen.digests();
        }
        known = new Digests(knownDigests);
        List<String> all = union(rowColumns, knownColumns);
        probed = table.describe(all);
        ofRow = rowColumns.stream().mapToInt(all::indexOf).toArray();
        ofKey = keyColumns.stream().mapToInt(all::indexOf).toArray();
        ofKnown = knownColumns.stream().mapToInt(all::indexOf).toArray();
    }

    private static List<String> union(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }

    boolean continues() {
        return previous != null;
    }

    /** The rows that this delta reads. */
    Fragment due() {
        return column.from(previous == null ? null : previous.lowest());
    }

    /** The rows that the next delta will read again. They are read whatever the filter says, which may change. */
    Fragment overlap() {
        return column.from(nextLowest);
    }

    TableQuery.Probe probe() {
        return new TableQuery.Probe(probed, overlap(), previous == null ? overlap() : Fragment.ALWAYS);
    }

    /** Call it once for each row. */
    boolean isNew(TableRows row) {
        if (row.isFlagged()) {
            rowDigests.add(digest.of(row, ofRow));
            keyDigests.add(digest.of(row, ofKey));
        }
        boolean isNew = previous == null || !known.take(digest.of(row, ofKnown));
        foundNew |= isNew;
        return isNew;
    }

    List<String> warnings() {
        return List.copyOf(warnings);
    }

    void record(Connection publishing, ExtractionRequest request) throws SQLException {
        // A delta that found nothing leaves no mark, so it stands in the way of no rollback.
        if (foundNew) {
            new DeltaMark(
                            column.identity(),
                            nextLowest,
                            new DeltaMark.Seen(rowColumns, rowDigests.build().toArray()),
                            new DeltaMark.Seen(keyColumns, keyDigests.build().toArray()))
                    .save(publishing, new DeltaLedger.Taker(request.dtp(), request.requestId()), request.origin());
        }
    }
}
