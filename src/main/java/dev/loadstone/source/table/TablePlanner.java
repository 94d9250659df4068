package dev.loadstone.source.table;

import dev.loadstone.model.Conflict;
import dev.loadstone.model.Field;
import dev.loadstone.model.FieldType;
import dev.loadstone.model.Name;
import dev.loadstone.model.Selection;
import dev.loadstone.model.SourceDefinition;
import dev.loadstone.row.Row;
import dev.loadstone.source.Extraction;
import dev.loadstone.source.ExtractionRequest;
import dev.loadstone.source.KeyOrder;
import dev.loadstone.source.PackageBytes;
import dev.loadstone.source.RowCollector;
import dev.loadstone.source.delta.DeltaMark;
import dev.loadstone.sql.Snapshot;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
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
    private final SourceTable table;
    private final @Nullable PostgresTable postgres;
    private final List<ColumnValue> values;
    private final List<String> key;

    private TablePlanner(SourceSession session, ExtractionRequest request, SourceDefinition.TableOrigin origin)
            throws SQLException {
        this.session = session;
        this.request = request;
        this.origin = origin;
        source = request.model().source(request.origin());
        connection = session.open();
        table = new SourceTable(connection, origin.connection(), origin.table());
        postgres = table.isPostgres() ? PostgresTable.describe(connection, table.sql()) : null;
        values = ColumnValue.of(table, source);
        // The primary key orders the rows that a declared key leaves tied.
        key = Stream.concat(table.columnsOf(source.key()).stream(), table.primaryKey().stream())
                .distinct()
                .toList();
    }

    /** Connects to the source; the warehouse's connection is only asked for the DTP's last mark. */
    public static Extraction plan(
            SourceDatabases databases,
            Connection warehouse,
            ExtractionRequest request,
            SourceDefinition.TableOrigin origin)
            throws SQLException {
        Optional<DeltaMark> mark = origin.deltaField() == null || request.scope() == ExtractionRequest.Scope.FULL
                ? Optional.empty()
                : DeltaMark.last(warehouse, request.dtp(), request.origin());
        SourceSession session = databases.session(request.model().connection(origin.connection()));
        try {
            return session.run(() -> new TablePlanner(session, request, origin).plan(mark));
        } catch (RuntimeException failure) {
            session.close();
            throw failure;
        }
    }

    private Extraction plan(Optional<DeltaMark> mark) throws SQLException {
        Snapshot snapshot = postgres == null ? null : postgres.exportSnapshot(connection);
        Name deltaField = origin.deltaField();
        if (deltaField != null && request.isDelta()) {
            return streamed(window(deltaField, mark));
        }
        if (deltaField != null && request.scope() == ExtractionRequest.Scope.RELOAD) {
            refuseIfDue(window(deltaField, mark));
        }
        if (postgres != null && snapshot != null && request.filter().isEmpty()) {
            for (List<String> unique : postgres.uniqueKeys()) {
                if (unique.size() <= key.size() && key.subList(0, unique.size()).equals(unique)) {
                    TableRanges ranges = new TableRanges(snapshot, new KeyOrder(table.sql(), quoted(unique)), values);
                    long estimate = postgres.estimate(connection, Fragment.ALWAYS);
                    return new RangedExtraction(session, connection, ranges, fitToStrings(), estimate);
                }
            }
        }
        return streamed(null);
    }

    private ExtractionRequest fitToStrings() throws SQLException {
        List<String> strings = values.stream()
                .filter(value -> value.field().type().equals(FieldType.STRING))
                .map(value -> value.column().sql())
                .toList();
        return request.withPackageSize(new PackageBytes(request)
                .rowsByLongestStrings(connection, table.sql(), strings, request.packageSize()));
    }

    private DeltaWindow window(Name deltaField, Optional<DeltaMark> mark) throws SQLException {
        DeltaColumn column = new DeltaColumn(
                table.describe(table.columnsOf(List.of(deltaField))).get(0),
                Field.find(source.fields(), deltaField).map(Field::type).orElse(null),
                table.isPostgres());
        List<String> read = values.stream().map(value -> value.column().name()).toList();
        return new DeltaWindow(connection, table, column, origin.safetyInterval(), read, key, mark);
    }

    private void refuseIfDue(DeltaWindow window) throws SQLException {
        TableRows rows = open(query(window.due().and(filter()), List.of(), window.probe()));
        RowCollector due = new RowCollector(request.rowType(), request.filter(), 1);
        for (Row row = rows.next(due); row != null; row = rows.next(due)) {
            if (window.isNew(rows)) {
                due.add(row, 0);
            }
            due.skip();
            if (!due.rows().rows().isEmpty()) {
                throw new Conflict(source.name() + " has rows that " + request.dtp()
                        + " has not loaded yet. Run its delta first.");
            }
        }
    }

    private Extraction streamed(@Nullable DeltaWindow delta) throws SQLException {
        Fragment due = delta == null ? Fragment.ALWAYS : delta.due();
        Fragment where = due.and(delta == null ? filter() : filter().or(delta.overlap()));
        List<String> order = new ArrayList<>(quoted(key));
        if (postgres != null
                && postgres.stored()
                && !order.isEmpty()
                && postgres.uniqueKeys().isEmpty()) {
            order.add("ctid");
        }
        TableQuery query = query(where, order, delta == null ? TableQuery.Probe.NONE : delta.probe());
        return new StreamedExtraction(session, request, () -> open(query), delta, size(due, where));
    }

    private StreamedExtraction.Size size(Fragment due, Fragment where) throws SQLException {
        if (postgres == null) {
            long rows = count(where);
            return new StreamedExtraction.Size(rows, where.equals(due) ? OptionalLong.of(rows) : OptionalLong.empty());
        }
        long rows = postgres.estimate(connection, due);
        boolean counted = !request.filter().isEmpty() && postgres.stored() && rows <= MOST_ROWS_COUNTED;
        return new StreamedExtraction.Size(rows, counted ? OptionalLong.of(count(due)) : OptionalLong.empty());
    }

    private long count(Fragment where) throws SQLException {
        return Fragment.of("SELECT COUNT(*) FROM " + table.sql() + " WHERE ")
                .then(where)
                .single(connection, row -> row.getLong(1));
    }

    private Fragment filter() {
        Fragment all = Fragment.ALWAYS;
        for (ColumnValue value : values) {
            Selection selection = request.filter().get(value.field().name());
            // Only in UTF-8 does the C collation order by code point.
            if (selection != null && postgres != null && postgres.utf8()) {
                all = all.and(new PostgresFilter(value, selection).condition());
            } else if (selection != null && postgres == null) {
                all = all.and(new PortableFilter(value, selection).condition());
            }
        }
        return all;
    }

    private TableQuery query(Fragment where, List<String> order, TableQuery.Probe probe) {
        return new TableQuery(table.sql(), request.rowType(), values, where, order, probe);
    }

    private TableRows open(TableQuery query) throws SQLException {
        return postgres == null
                ? new JdbcRows(connection, query, 0)
                : new CopyRows(
                        connection,
                        query,
                        list -> "SELECT " + list + query.tail().sql());
    }

    private List<String> quoted(List<String> columns) {
        return columns.stream().map(table::quoted).toList();
    }
}
