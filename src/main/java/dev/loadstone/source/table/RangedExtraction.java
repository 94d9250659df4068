package dev.loadstone.source.table;

import dev.loadstone.row.Row;
import dev.loadstone.source.ExtractedRows;
import dev.loadstone.source.Extraction;
import dev.loadstone.source.KeyOrder;
import dev.loadstone.source.PackageReader;
import dev.loadstone.source.RowCollector;
import dev.loadstone.source.SourcePackage;
import dev.loadstone.sql.Snapshot;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A whole PostgreSQL table with a unique key: each worker reads its own key ranges, all in one snapshot. */
final class RangedExtraction implements Extraction {
    private final SourceSession session;
    private final Connection coordinator;
    private final Snapshot snapshot;
    private final TableQuery query;
    private final KeyOrder order;
    private final int packageSize;
    private final long estimatedRows;
    private @Nullable SourcePackage last;
    private boolean finished;

    RangedExtraction(
            SourceSession session,
            Connection coordinator,
            Snapshot snapshot,
            TableQuery query,
            int packageSize,
            long estimatedRows)
            throws SQLException {
        this.session = session;
        this.coordinator = coordinator;
        this.snapshot = snapshot;
        this.query = query;
        this.packageSize = packageSize;
        this.estimatedRows = estimatedRows;
        order = new KeyOrder(query.table(), query.order());
        PostgresTable.preferIndexOrder(coordinator);
    }

    @Override
    public synchronized @Nullable SourcePackage next() {
        if (!finished) {
            last = session.run(() -> order.packageAfter(coordinator, last, packageSize))
                    .orElse(null);
            finished = last == null;
        }
        return last;
    }

    @Override
    public PackageReader reader(Connection inSnapshot) {
        return new PackageReader() {
            // A worker that gets no package needs no connection.
            private @Nullable Connection connection;

            @Override
            public ExtractedRows read(SourcePackage range) {
                return session.run(() -> {
                    if (connection == null) {
                        connection = connect();
                    }
                    return readRange(connection, range);
                });
            }
        };
    }

    private Connection connect() throws SQLException {
        Connection connection = session.open();
        snapshot.adopt(connection);
        PostgresTable.configureWorker(connection);
        return connection;
    }

    private ExtractedRows readRange(Connection connection, SourcePackage range) throws SQLException {
        RowCollector collector = new RowCollector(query.type(), Map.of(), range.rows());
        TableRows rows = new CopyRows(connection, query, list -> order.select(list, range));
        long position = range.offset();
        for (Row row = rows.next(collector); row != null; row = rows.next(collector)) {
            collector.add(row, position++);
        }
        return collector.rows();
    }

    @Override
    public long estimatedRows() {
        return estimatedRows;
    }

    @Override
    public OptionalLong rowsBeforeFilter() {
        return OptionalLong.empty();
    }

    @Override
    public void recordDelta(Connection publishing) {}

    @Override
    public void cancel() {
        session.cancel();
    }

    @Override
    public void close() {
        session.close();
    }
}
