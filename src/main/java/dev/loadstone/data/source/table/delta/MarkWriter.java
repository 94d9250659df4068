package dev.loadstone.data.source.table.delta;

import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.table.query.QueryRows;
import dev.loadstone.data.source.table.query.SqlFragment;
import java.sql.Connection;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** Collects what the next delta must know about the rows that are loaded once this one is green. */
final class MarkWriter implements AutoCloseable {
    private final DeltaSource source;
    private final NextMark next;
    private final RowProbe.Flag readAgain;
    private final RowProbe.Columns ofRow;
    private final RowProbe.Columns ofKey;
    private final @Nullable RowLedger ledger;
    private final RowProbe.@Nullable Identity identity;
    private final boolean beginsLedger;
    private final DigestFile rowDigests = new DigestFile();
    private final DigestFile keyDigests = new DigestFile();
    private final DigestPairs ledgerRows = new DigestPairs();
    private final RowProbe.@Nullable Flag isBelow;
    private final boolean keepsCount;
    private long rowsBelow;

    MarkWriter(DeltaSource source, DeltaStart start, NextMark next, RowsBelow below, RowProbe probe) {
        this.source = source;
        this.next = next;
        SqlFragment counted = below.counted();
        keepsCount = counted != null;
        isBelow = counted != null && start.previous() == null ? probe.flag(counted) : null;
        rowsBelow = isBelow == null ? below.count() : 0;
        readAgain = probe.flag(window());
        ofRow = probe.inWindow(source.rowColumns());
        ofKey = probe.inWindow(source.keyColumns());
        DeltaMark previous = start.reach() == DeltaStart.Reach.TABLE ? null : start.previous();
        beginsLedger = previous == null;
        if (source.target().overwrites()) {
            ledger = null;
        } else {
            ledger = previous == null
                    ? new RowLedger(source.request().requestId(), source.identity())
                    : previous.ledger();
        }
        identity = ledger == null ? null : probe.always(ledger.identity());
    }

    /** The rows that the next delta will read again. */
    SqlFragment window() {
        return source.stamp().window(next.lowest());
    }

    void add(QueryRows row, boolean isNew) {
        if (readAgain.isSet(row)) {
            rowDigests.add(ofRow.digest(row));
            keyDigests.add(ofKey.digest(row));
        }
        if (identity != null && (isNew || beginsLedger)) {
            ledgerRows.add(identity.key(row), identity.version(row));
        }
    }

    /** For each row that the query gives, loaded or not. */
    void count(QueryRows row) {
        if (isBelow != null && isBelow.isSet(row)) {
            rowsBelow++;
        }
    }

    void save(Connection publishing, long step) throws SQLException {
        ExtractionRequest request = source.request();
        DeltaMark mark = new DeltaMark(
                step,
                source.name(),
                source.stamp().identity(),
                next.lowest(),
                next.horizons(),
                request.filter(),
                source.rowColumns(),
                source.keyColumns(),
                ledger,
                keepsCount ? rowsBelow : null);
        new DeltaMarks(publishing, request).save(mark, rowDigests, keyDigests);
        if (ledger != null) {
            ledger.append(publishing, step, ledgerRows, beginsLedger);
        }
    }

    @Override
    public void close() {
        try (rowDigests;
                keyDigests) {
            ledgerRows.close();
        }
    }
}
