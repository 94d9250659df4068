package dev.loadstone.data.source.table;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.source.Extraction;
import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.KeyRanges;
import dev.loadstone.data.source.PackageBuilder;
import dev.loadstone.data.source.PackageBytes;
import dev.loadstone.data.source.table.delta.DeltaColumn;
import dev.loadstone.data.source.table.delta.DeltaColumns;
import dev.loadstone.data.source.table.delta.DeltaMark;
import dev.loadstone.data.source.table.delta.DeltaMarks;
import dev.loadstone.data.source.table.delta.DeltaSource;
import dev.loadstone.data.source.table.delta.DeltaTarget;
import dev.loadstone.data.source.table.delta.DeltaWindow;
import dev.loadstone.data.source.table.delta.Siblings;
import dev.loadstone.data.source.table.delta.TableKeys;
import dev.loadstone.data.source.table.query.ColumnValue;
import dev.loadstone.data.source.table.query.PostgresTable;
import dev.loadstone.data.source.table.query.QueryRows;
import dev.loadstone.data.source.table.query.SourceTable;
import dev.loadstone.data.source.table.query.SqlFragment;
import dev.loadstone.data.source.table.query.TableAccess;
import dev.loadstone.data.source.table.query.TableQuery;
import dev.loadstone.data.source.table.session.SourceDatabases;
import dev.loadstone.data.source.table.session.SourceSession;
import dev.loadstone.data.sql.Snapshot;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Decides how one request reads a source's table. */
public final class TablePlanner {
    /** Up to this size a table is counted, to show what the filter removed. */
    private static final long MOST_ROWS_COUNTED = 5_000_000;

    private final SourceSession session;
    private final ExtractionRequest request;
    private final SourceDefinition source;
    private final SourceDefinition.TableOrigin origin;
    private final Connection connection;
    private final @Nullable PostgresTable postgres;
    private final TableAccess access;
    private final TableKeys keys;

    private TablePlanner(SourceSession session, ExtractionRequest request, SourceDefinition.TableOrigin origin)
            throws SQLException {
        this.session = session;
        this.request = request;
        this.origin = origin;
        source = request.model().source(request.origin());
        connection = session.open();
        SourceTable table = new SourceTable(connection, origin.connection(), origin.table());
        postgres = table.isPostgres() ? PostgresTable.describe(connection, table.sql()) : null;
        access = new TableAccess(connection, table, postgres, request.rowType(), ColumnValue.of(table, source));
        keys = TableKeys.of(access, source);
    }

    /** Connects to the source; the warehouse's connection is only asked what the DTP's deltas have loaded. */
    public static Extraction plan(
            SourceDatabases databases,
            Connection warehouse,
            ExtractionRequest request,
            SourceDefinition.TableOrigin origin) {
        SourceSession session = databases.session(request.model().connection(origin.connection()));
        try {
            return session.run(() -> new TablePlanner(session, request, origin).plan(warehouse));
        } catch (RuntimeException failure) {
            session.close();
            throw failure;
        }
    }

    private Extraction plan(Connection warehouse) throws SQLException {
        Name deltaField = origin.deltaField();
        // A simulation stores nothing.
        if (request.requestId() != 0) {
            new Siblings(warehouse, request, access, keys).refuseIfRowsLeft(deltaField != null && request.isDelta());
        }
        if (deltaField == null || request.scope() == ExtractionRequest.Scope.FULL) {
            DeltaColumn stamp =
                    deltaField == null || keys.ordersFully() ? null : DeltaColumns.of(access, source, deltaField, null);
            return whole(stamp, snapshot());
        }
        DeltaMarks marks = new DeltaMarks(warehouse, request);
        DeltaMark last = marks.last().orElse(null);
        DeltaColumn stamp = DeltaColumns.of(access, source, deltaField, last);
        DeltaWindow delta = new DeltaWindow(
                new DeltaSource(request, origin, access, keys, stamp, DeltaTarget.of(request)), marks, last);
        if (!request.isDelta()) {
            try (delta) {
                Snapshot snapshot = snapshot();
                refuseIfDue(delta);
                return whole(stamp, snapshot);
            }
        }
        try {
            snapshot();
            List<String> order = keys.orderBy(access, stamp);
            return new StreamedExtraction(
                    session, request, () -> delta.open(order), delta, size(delta.due(), delta.where()));
        } catch (SQLException | RuntimeException failure) {
            delta.close();
            throw failure;
        }
    }

    private @Nullable Snapshot snapshot() throws SQLException {
        return postgres == null ? null : postgres.exportSnapshot(connection);
    }

    private Extraction whole(@Nullable DeltaColumn stamp, @Nullable Snapshot snapshot) throws SQLException {
        List<String> key = keys.order();
        if (postgres != null && snapshot != null && request.filter().isEmpty()) {
            for (List<String> unique : postgres.uniqueKeys()) {
                if (unique.size() <= key.size() && key.subList(0, unique.size()).equals(unique)) {
                    SourceTable table = access.table();
                    KeyRanges order = new KeyRanges(
                            table.sql(), unique.stream().map(table::quoted).toList());
                    TableRanges ranges = new TableRanges(snapshot, order, access.values());
                    long estimate = postgres.estimate(connection, SqlFragment.ALWAYS);
                    return new RangedExtraction(session, connection, ranges, fitToStrings(), estimate);
                }
            }
        }
        SqlFragment where = access.filter(request.filter());
        List<String> order = keys.orderBy(access, stamp);
        return new StreamedExtraction(
                session,
                request,
                () -> access.open(where, order, TableQuery.Probe.NONE),
                null,
                size(SqlFragment.ALWAYS, where));
    }

    private ExtractionRequest fitToStrings() throws SQLException {
        List<String> strings = access.values().stream()
                .filter(value -> value.field().type().equals(FieldType.STRING))
                .map(value -> value.column().sql())
                .toList();
        return request.withPackageSize(new PackageBytes(request)
                .rowsByLongestStrings(connection, access.table().sql(), strings, request.packageSize()));
    }

    private void refuseIfDue(DeltaWindow delta) throws SQLException {
        QueryRows rows = delta.open(List.of());
        PackageBuilder due = new PackageBuilder(request.rowType(), request.filter(), 1);
        for (Row row = rows.next(due); row != null; row = rows.next(due)) {
            if (delta.isNew(rows, row, due) && due.passes(row)) {
                throw new Conflict(source.name() + " has rows that " + request.dtp()
                        + " has not loaded yet. Run its delta first.");
            }
            due.skip();
        }
    }

    private StreamedExtraction.Size size(SqlFragment due, SqlFragment where) throws SQLException {
        if (postgres == null) {
            long rows = access.count(where);
            return new StreamedExtraction.Size(rows, where.equals(due) ? OptionalLong.of(rows) : OptionalLong.empty());
        }
        long rows = postgres.estimate(connection, due);
        boolean counted = !request.filter().isEmpty() && postgres.stored() && rows <= MOST_ROWS_COUNTED;
        return new StreamedExtraction.Size(rows, counted ? OptionalLong.of(access.count(due)) : OptionalLong.empty());
    }
}
