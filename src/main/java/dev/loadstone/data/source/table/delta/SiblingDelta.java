package dev.loadstone.data.source.table.delta;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.source.PackageBuilder;
import dev.loadstone.data.source.table.query.QueryRows;
import dev.loadstone.data.source.table.query.SqlFragment;
import dev.loadstone.data.source.table.query.TableAccess;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Refuses a delta with a changed row whose earlier version the delta of one of its {@link Siblings} has loaded. */
final class SiblingDelta implements AutoCloseable {
    private final TableAccess access;
    private final SqlFragment window;
    private final boolean hasUniqueKey;
    private final RowProbe windowProbe = new RowProbe();
    private final LoadedRows loaded;
    private final ChangedRows changed;
    private boolean anyArrived;

    private SiblingDelta(
            DeltaSource source,
            DeltaMarks marks,
            DeltaMark mark,
            DeltaColumn stamp,
            boolean hasUniqueKey,
            RowProbe probe) {
        this.hasUniqueKey = hasUniqueKey;
        access = source.access();
        window = stamp.window(mark.lowest());
        DeltaStart start = new DeltaStart(mark, window, DeltaStart.Reach.NONE, true, List.of());
        loaded = new LoadedRows(source, start, mark, marks, windowProbe);
        changed = new ChangedRows(source, loaded, marks, probe);
    }

    static List<SiblingDelta> allOf(DeltaSource source, Connection warehouse, RowProbe probe) throws SQLException {
        Siblings siblings = new Siblings(warehouse, source.request(), source.access(), source.keys());
        List<SiblingDelta> found = new ArrayList<>();
        for (DeltaMarks marks : siblings.all()) {
            DeltaMark mark = marks.last().orElse(null);
            RowLedger ledger = mark == null ? null : mark.ledger();
            if (mark == null
                    || ledger == null
                    || !source.has(mark.keyColumns())
                    || !source.has(ledger.identity().version())
                    || !marks.filters().stream()
                            .allMatch(filter -> siblings.canMoveFrom(siblings.onOwnFields(marks, filter)))) {
                continue;
            }
            DeltaColumn stamp = DeltaColumns.of(source.access().table(), mark);
            if (stamp != null) {
                found.add(new SiblingDelta(
                        source, marks, mark, stamp, ledger.identity().isUnique(), probe));
            }
        }
        return found;
    }

    /** For each row that the delta loads. */
    void note(QueryRows probed, Row row) {
        anyArrived = true;
        changed.note(probed, row, true);
    }

    /** Ask after the last row. */
    void check() throws SQLException {
        if (!anyArrived) {
            return;
        }
        if (!hasUniqueKey) {
            findLoadedRows();
        }
        changed.check();
    }

    /** Without a unique key, a move shows only in that one of the sibling's rows is gone. */
    private void findLoadedRows() throws SQLException {
        QueryRows rows = access.open(window, List.of(), windowProbe.toQuery(access.table(), SqlFragment.ALWAYS));
        PackageBuilder ignored = new PackageBuilder(access.type(), Map.of(), 0);
        for (Row row = rows.next(ignored); row != null; row = rows.next(ignored)) {
            loaded.holds(rows, row, ignored);
            ignored.skip();
        }
    }

    @Override
    public void close() {
        changed.close();
    }
}
