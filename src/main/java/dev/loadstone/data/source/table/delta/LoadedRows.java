package dev.loadstone.data.source.table.delta;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.FilterMatcher;
import dev.loadstone.data.source.PackageBuilder;
import dev.loadstone.data.source.table.query.QueryRows;
import dev.loadstone.data.source.table.query.SqlFragment;
import dev.loadstone.data.source.table.query.TableAccess;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Tells which rows the DTP's earlier deltas have loaded as they are now. Those that are due are known by a digest of
 * their columns, so a change under the same stamp shows, and a change of the source's fields doubles nothing. Older
 * ones are known from the ledger or, without one, from the filters that those deltas had.
 */
final class LoadedRows {
    private final DeltaSource source;
    private final DeltaStart start;
    private final DeltaMark previous;
    private final DeltaMarks marks;
    private final RowProbe.Flag due;
    private final RowProbe.Columns digested;
    private final Digests inWindow;
    private final List<FilterMatcher> pastFilters;
    private final @Nullable RowLedger ledger;
    private final RowProbe.@Nullable Identity identity;
    private Digests missing = new Digests(new long[0]);
    private long found;

    LoadedRows(DeltaSource source, DeltaStart start, DeltaMark previous, DeltaMarks marks, RowProbe probe) {
        this.source = source;
        this.start = start;
        this.previous = previous;
        this.marks = marks;
        // If the table has lost a column since, rows can still be known by their key and stamp.
        boolean whole = source.has(previous.rowColumns());
        if (!whole && !source.has(previous.keyColumns())) {
            throw new Refusal("The table no longer has all of the columns " + previous.keyColumns()
                    + " by which the last delta knew its rows. Roll the deltas back, or delete the content of "
                    + source.target().store() + ".");
        }
        due = probe.flag(start.due());
        digested = probe.inWindow(whole ? previous.rowColumns() : previous.keyColumns());
        inWindow = marks.digests(previous, whole);
        RowLedger kept = source.target().overwrites() ? null : previous.ledger();
        ledger = kept != null && source.has(kept.identity().version()) ? kept : null;
        identity = ledger == null ? null : probe.always(ledger.identity());
        pastFilters = ledger == null ? pastFilters() : List.of();
    }

    /** In doubt, a row is loaded again into a target that overwrites, and not into one that adds. */
    private List<FilterMatcher> pastFilters() {
        ExtractionRequest request = source.request();
        boolean overwrites = source.target().overwrites();
        List<Map<Name, Selection>> filters = overwrites ? List.of(previous.filter()) : marks.filters();
        return filters.stream()
                .filter(filter -> !overwrites
                        || PastFilters.applicable(filter, request.fields()).equals(filter))
                .map(filter -> PastFilters.applicable(filter, request.fields()))
                .distinct()
                .map(filter -> new FilterMatcher(request.rowType(), filter))
                .toList();
    }

    /** Looks the older rows that the delta is about to read up in the ledger. */
    void prepare(SqlFragment where) throws SQLException {
        if (ledger == null || start.reach() == DeltaStart.Reach.NONE) {
            return;
        }
        TableAccess access = source.access();
        RowProbe probe = new RowProbe();
        RowProbe.Identity of = probe.always(ledger.identity());
        QueryRows rows =
                access.open(where.and(start.due().not()), List.of(), probe.toQuery(access.table(), SqlFragment.ALWAYS));
        PackageBuilder ignored = new PackageBuilder(access.type(), Map.of(), 0);
        try (DigestPairs older = new DigestPairs()) {
            while (rows.next(ignored) != null) {
                older.add(of.key(rows), of.version(rows));
                ignored.skip();
            }
            missing = ledger.missing(marks, older);
        }
    }

    /** Call it once for each row, before the collector gets that row. */
    boolean holds(QueryRows probed, Row row, PackageBuilder collector) {
        boolean loaded;
        if (due.isSet(probed)) {
            loaded = inWindow.take(digested.digest(probed))
                    && (!previous.isOfFirstRelease() || passedEarlier(row, collector));
        } else {
            loaded = identity == null ? passedEarlier(row, collector) : !missing.take(identity.version(probed));
        }
        found += loaded ? 1 : 0;
        return loaded;
    }

    private boolean passedEarlier(Row row, PackageBuilder collector) {
        return pastFilters.stream().anyMatch(filter -> collector.passes(row, filter));
    }

    /** Null if there is none that fits the table. */
    @Nullable
    RowLedger ledger() {
        return ledger;
    }

    /** How many loaded rows the delta has met. */
    long found() {
        return found;
    }

    /** Whether a row that was loaded is no longer there as it was. Ask after the last row. */
    boolean anyVanished() throws SQLException {
        // Under a unique key, the ledger tells an older row's change.
        Long below = ledger != null && ledger.identity().isUnique() ? null : previous.rowsBelow();
        if (!inWindow.isUsedUp()) {
            return true;
        }
        Map<Name, Selection> filter =
                PastFilters.applicable(previous.filter(), source.request().fields());
        TableAccess access = source.access();
        return below != null
                && below > 0
                && access.count(access.filter(filter).and(start.due().not())) < below;
    }
}
