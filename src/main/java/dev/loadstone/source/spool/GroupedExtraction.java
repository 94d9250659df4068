package dev.loadstone.source.spool;

import dev.loadstone.model.Conflict;
import dev.loadstone.source.ExtractedRows;
import dev.loadstone.source.Extraction;
import dev.loadstone.source.ExtractionRequest;
import dev.loadstone.source.PackageReader;
import dev.loadstone.source.SourcePackage;
import dev.loadstone.source.delta.ReadAhead;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Another extraction's rows, regrouped so that equal semantic keys share a package. The first request for a package
 * reads that extraction twice: to count the rows of each key, then to spool them.
 */
public final class GroupedExtraction implements Extraction {
    private static final int BATCH_ROWS = 50_000;

    private final Extraction ungrouped;
    private final ExtractionRequest request;
    private final Connection coordinator;
    private final Spool spool;
    private @Nullable Iterator<SourcePackage> packages;
    private volatile boolean stopped;

    public GroupedExtraction(Extraction ungrouped, ExtractionRequest request, Connection coordinator) {
        this.ungrouped = ungrouped;
        this.request = request;
        this.coordinator = coordinator;
        spool = new Spool(request.fields());
    }

    @Override
    public synchronized @Nullable SourcePackage next() throws SQLException {
        if (packages == null) {
            // Should grouping fail, the worker that met the failure reports it, and the others find nothing more.
            packages = Collections.emptyIterator();
            packages = group().iterator();
        }
        return packages.hasNext() ? packages.next() : null;
    }

    private List<SourcePackage> group() throws SQLException {
        KeyGroups groups = new KeyGroups(request.rowType().key(request.grouping()));
        PackageReader reader = ungrouped.reader(coordinator);
        List<SourcePackage> ranges = new ArrayList<>();
        for (SourcePackage range = ungrouped.next(); range != null; range = ungrouped.next()) {
            checkRunning();
            ranges.add(range);
            reader.read(range).rows().forEach(groups::count);
        }
        List<SourcePackage> grouped = groups.assign(request.packageSize());
        List<ExtractedRows> batch = new ArrayList<>();
        int batchRows = 0;
        for (SourcePackage range : ranges) {
            checkRunning();
            batch.add(reader.read(range));
            batchRows += range.rows();
            if (batchRows >= BATCH_ROWS) {
                spool.distribute(batch, groups::packageOf);
                batch.clear();
                batchRows = 0;
            }
        }
        spool.distribute(batch, groups::packageOf);
        return grouped;
    }

    private void checkRunning() {
        if (stopped) {
            throw new Conflict("Reading " + request.origin() + " was stopped.");
        }
    }

    @Override
    public PackageReader reader(Connection inSnapshot) {
        return spool::read;
    }

    @Override
    public long estimatedRows() {
        return ungrouped.estimatedRows();
    }

    @Override
    public OptionalLong rowsBeforeFilter() {
        return ungrouped.rowsBeforeFilter();
    }

    @Override
    public List<String> warnings() {
        return ungrouped.warnings();
    }

    @Override
    public boolean continuesDelta() {
        return ungrouped.continuesDelta();
    }

    @Override
    public Optional<String> fingerprint() {
        return ungrouped.fingerprint();
    }

    @Override
    public void recordInput(Connection writing) throws SQLException {
        ungrouped.recordInput(writing);
    }

    @Override
    public void recordDelta(Connection publishing) throws SQLException {
        ungrouped.recordDelta(publishing);
    }

    @Override
    public void cancel() {
        stopped = true;
        ungrouped.cancel();
    }

    @Override
    public void close() {
        try (spool) {
            ungrouped.close();
        }
    }

    @Override
    public NavigableMap<Long, List<ReadAhead>> readAhead() {
        return ungrouped.readAhead();
    }
}
