package dev.loadstone.data.source.table;

import dev.loadstone.data.source.ExtractedRows;
import dev.loadstone.data.source.Extraction;
import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.PackageReader;
import dev.loadstone.data.source.RemoteRead;
import dev.loadstone.data.source.SourcePackage;
import dev.loadstone.data.source.table.query.PostgresTable;
import dev.loadstone.data.source.table.session.SourceSession;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A whole PostgreSQL table with a unique key: each worker reads its own key ranges, all in one snapshot. */
final class RangedExtraction implements Extraction {
    private final SourceSession session;
    private final Connection coordinator;
    private final TableRanges ranges;
    private final ExtractionRequest request;
    private final long estimatedRows;
    private @Nullable SourcePackage last;
    private boolean finished;

    RangedExtraction(
            SourceSession session,
            Connection coordinator,
            TableRanges ranges,
            ExtractionRequest request,
            long estimatedRows)
            throws SQLException {
        this.session = session;
        this.coordinator = coordinator;
        this.ranges = ranges;
        this.request = request;
        this.estimatedRows = estimatedRows;
        PostgresTable.preferIndexOrder(coordinator);
    }

    @Override
    public synchronized @Nullable SourcePackage next() {
        if (!finished) {
            last = session.run(() -> ranges.order().packageAfter(coordinator, last, request.packageSize()))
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
                        connection = ranges.connect(session);
                    }
                    return ranges.read(connection, request.rowType(), range);
                });
            }
        };
    }

    @Override
    public Optional<RemoteRead> remoteRead(SourcePackage range) {
        return Optional.of(new RemoteRanges(ranges, session.login()));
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
