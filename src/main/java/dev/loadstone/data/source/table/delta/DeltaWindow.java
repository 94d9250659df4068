package dev.loadstone.data.source.table.delta;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.PackageBuilder;
import dev.loadstone.data.source.delta.DeltaLedger;
import dev.loadstone.data.source.table.query.QueryRows;
import dev.loadstone.data.source.table.query.SqlFragment;
import dev.loadstone.model.problem.Refusal;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One delta of a table. It reads from the last mark on, drops the rows that are loaded, and leaves the next mark. */
public final class DeltaWindow implements AutoCloseable {
    private final DeltaSource source;
    private final DeltaMarks marks;
    private final DeltaStart start;
    private final NextMark next;
    private final RowProbe probe = new RowProbe();
    private final @Nullable LoadedRows loaded;
    private final @Nullable ChangedRows changed;
    private final @Nullable NewerVersions newer;
    private final MarkWriter writer;
    private final List<SiblingDelta> siblings;
    private boolean foundNew;
    private boolean renewsMark;
    private List<String> closingWarnings = List.of();

    /** Make it before the snapshot in which the table is read. */
    public DeltaWindow(DeltaSource source, DeltaMarks marks, @Nullable DeltaMark last) throws SQLException {
        this.source = source;
        this.marks = marks;
        DeltaStart usual = DeltaStart.of(source, last);
        next = NextMark.find(source.access(), source.stamp(), source.origin(), usual.continuesMark() ? last : null);
        RowsBelow below = RowsBelow.of(source, usual, next);
        start = below.mayBeLate() ? usual.withLateRows(source) : usual;
        DeltaMark previous = start.previous();
        loaded = previous == null ? null : new LoadedRows(source, start, previous, marks, probe);
        DeltaTarget target = source.target();
        changed = loaded != null && target.refusesChanges() ? new ChangedRows(source, loaded, marks, probe) : null;
        newer = loaded != null && target.overwrites() && !source.keys().ordersFully()
                ? new NewerVersions(source, start, probe)
                : null;
        writer = new MarkWriter(source, start, next, below, probe);
        siblings = SiblingDelta.allOf(source, marks.warehouse(), probe);
    }

    public boolean continues() {
        return loaded != null;
    }

    /** The rows that this delta looks at, before the filter. */
    public SqlFragment due() {
        return switch (start.reach()) {
            case NONE -> start.due();
            case FILTER, TABLE -> SqlFragment.ALWAYS;
        };
    }

    /** For a target that adds, a loaded row matters even where the filter no longer passes it. */
    public SqlFragment where() {
        SqlFragment filter = source.access().filter(source.request().filter());
        if (loaded == null || source.target().overwrites()) {
            return due().and(filter);
        }
        return switch (start.reach()) {
            case FILTER -> start.due().or(filter);
            case NONE, TABLE -> due();
        };
    }

    public QueryRows open(List<String> order) throws SQLException {
        if (loaded != null) {
            loaded.prepare(where());
        }
        return source.access()
                .open(where(), order, probe.toQuery(source.access().table(), digested()));
    }

    /** The rows of which all columns are wanted as text. */
    private SqlFragment digested() {
        if (loaded == null) {
            return writer.window();
        }
        return switch (start.reach()) {
            case NONE -> SqlFragment.ALWAYS;
            case FILTER, TABLE -> start.due().or(writer.window());
        };
    }

    /** Call it once for each row, before the collector gets that row. */
    public boolean isNew(QueryRows probed, Row row, PackageBuilder collector) {
        writer.count(probed);
        if (loaded != null && loaded.holds(probed, row, collector)) {
            writer.add(probed, false);
            return newer != null && newer.mustFollow(probed);
        }
        boolean passes = collector.passes(row);
        if (changed != null) {
            changed.note(probed, row, passes);
        }
        if (passes) {
            foundNew = true;
            writer.add(probed, true);
            for (int index = 0; index < siblings.size(); index++) {
                siblings.get(index).note(probed, row);
            }
            if (newer != null) {
                newer.noteNew(probed);
            }
        }
        return true;
    }

    /** Call it after the last row. It refuses a delta that would count a row twice. */
    public void finish() throws SQLException {
        if (changed != null) {
            changed.check();
        }
        for (SiblingDelta sibling : siblings) {
            sibling.check();
        }
        if (loaded == null) {
            return;
        }
        refuseUnrelatedTable(loaded);
        // A table may be empty for a moment while it is refilled. Its rows must still be known when they are back.
        renewsMark = !foundNew
                && (source.target().overwrites() || start.reach() == DeltaStart.Reach.TABLE || !loaded.anyVanished());
        long neverRead =
                source.target().overwrites() || loaded.ledger() != null ? 0 : loaded.found() - marks.rowsRead();
        if (neverRead > 0) {
            closingWarnings = List.of(source.request().origin() + " has " + neverRead + " more older rows than earlier"
                    + " deltas have read: they came late, have an initial stamp, or were outside the filter. Which"
                    + " ones is not known, so they are missing in "
                    + source.target().store() + ". To fetch them,"
                    + " delete its content and run the delta.");
        }
    }

    /** Keys and stamps that were loaded from another table stand for the same rows only in a copy of it. */
    private void refuseUnrelatedTable(LoadedRows known) throws SQLException {
        DeltaMark previous = start.previous();
        boolean otherTable = previous != null
                && !previous.isOfFirstRelease()
                && !source.name().equals(previous.table());
        if (otherTable && known.found() > 0 && known.anyVanished()) {
            throw new Refusal("The table of " + source.request().origin() + " has changed. It has keys that were loaded"
                    + " from the former one, but is no copy of that, so new rows cannot be told from loaded ones. "
                    + source.waysToStartOver());
        }
    }

    public List<String> warnings() {
        return Stream.concat(start.warnings().stream(), next.warnings().stream())
                .toList();
    }

    public List<String> closingWarnings() {
        return closingWarnings;
    }

    /** A delta that found nothing renews the last mark and leaves none of its own, so it hinders no rollback. */
    public void record(Connection publishing) throws SQLException {
        ExtractionRequest request = source.request();
        DeltaMark previous = start.previous();
        if (foundNew) {
            DeltaLedger.Taker taker = new DeltaLedger.Taker(request.dtp(), request.requestId());
            writer.save(publishing, DeltaLedger.addStep(publishing, taker, request.origin(), true));
        } else if (renewsMark && previous != null) {
            writer.save(publishing, previous.step());
        }
    }

    @Override
    public void close() {
        try (writer) {
            siblings.forEach(SiblingDelta::close);
            if (changed != null) {
                changed.close();
            }
        }
    }
}
