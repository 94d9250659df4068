package dev.loadstone.data.source.table;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.data.source.ExtractedRows;
import dev.loadstone.data.source.Extraction;
import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.PackageBuilder;
import dev.loadstone.data.source.PackageBytes;
import dev.loadstone.data.source.PackageReader;
import dev.loadstone.data.source.SourcePackage;
import dev.loadstone.data.source.spool.Spool;
import dev.loadstone.data.source.table.delta.DeltaWindow;
import dev.loadstone.data.source.table.query.QueryRows;
import dev.loadstone.data.source.table.session.SourceSession;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * One query, spooled a package at a time while workers process the earlier ones. It serves whatever cannot be read
 * again by ranges, and filters and deltas, for which one query lets the database choose the best index.
 */
final class StreamedExtraction implements Extraction {
    private final SourceSession session;
    private final ExtractionRequest request;
    private final SourceSession.Work<QueryRows> query;
    private final @Nullable DeltaWindow delta;
    private final Size size;
    private final RowType type;
    private final Spool spool;
    private @Nullable QueryRows rows;
    private State state = State.READING;
    private boolean exhausted;
    private int packages;
    private long position;
    private long repeated;

    private enum State {
        READING,
        FINISHED,
        FAILED
    }

    /** Both figures include the rows that a delta reads again. */
    record Size(long estimated, OptionalLong beforeFilter) {}

    StreamedExtraction(
            SourceSession session,
            ExtractionRequest request,
            SourceSession.Work<QueryRows> query,
            @Nullable DeltaWindow delta,
            Size size) {
        this.session = session;
        this.request = request;
        this.query = query;
        this.delta = delta;
        this.size = size;
        type = request.rowType();
        spool = new Spool(request.fields());
    }

    @Override
    public synchronized @Nullable SourcePackage next() {
        // After a failure, the worker that met it reports it.
        if (state != State.READING) {
            return null;
        }
        long offset = position;
        state = State.FAILED;
        ExtractedRows read = session.run(this::readPackage);
        int count = read.rows().size();
        if (count > 0) {
            spool.add(++packages, read);
        }
        state = exhausted ? State.FINISHED : State.READING;
        return count == 0 ? null : new SourcePackage(packages, offset, count);
    }

    private ExtractedRows readPackage() throws SQLException {
        if (rows == null) {
            rows = query.run();
        }
        PackageBuilder collector = new PackageBuilder(type, request.filter(), request.packageSize());
        List<Row> taken = collector.rows().rows();
        PackageBytes bytes = new PackageBytes(request);
        for (long room = PackageBytes.OF_ONE_WORKER; room > 0 && taken.size() < request.packageSize(); ) {
            Row row = rows.next(collector);
            if (row == null) {
                exhausted = true;
                break;
            }
            session.checkRunning();
            if (delta == null || delta.isNew(rows, row, collector)) {
                int before = taken.size();
                collector.add(row, position++);
                room -= taken.size() > before ? bytes.of(row) : 0;
            } else {
                collector.skip();
                repeated++;
            }
        }
        if (delta != null && exhausted) {
            delta.finish();
        }
        return collector.rows();
    }

    @Override
    public PackageReader reader(Connection inSnapshot) {
        return spool::read;
    }

    @Override
    public long estimatedRows() {
        return size.estimated();
    }

    @Override
    public synchronized OptionalLong rowsBeforeFilter() {
        return size.beforeFilter().stream().map(all -> all - repeated).findFirst();
    }

    @Override
    public List<String> warnings() {
        return delta == null ? List.of() : delta.warnings();
    }

    @Override
    public synchronized List<String> closingWarnings() {
        return delta == null ? List.of() : delta.closingWarnings();
    }

    @Override
    public boolean continuesDelta() {
        return delta != null && delta.continues();
    }

    @Override
    public synchronized void recordDelta(Connection publishing) throws SQLException {
        if (state != State.FINISHED) {
            throw new IllegalStateException("The source was not read to its end");
        }
        if (delta != null) {
            delta.record(publishing);
        }
    }

    @Override
    public void cancel() {
        session.cancel();
    }

    @Override
    public void close() {
        try (spool;
                delta) {
            session.close();
        }
    }
}
