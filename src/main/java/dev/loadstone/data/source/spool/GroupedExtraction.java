package dev.loadstone.data.source.spool;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowKey;
import dev.loadstone.data.source.ExtractedRows;
import dev.loadstone.data.source.Extraction;
import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.PackageBytes;
import dev.loadstone.data.source.PackageReader;
import dev.loadstone.data.source.ReadAhead;
import dev.loadstone.data.source.SourcePackage;
import dev.loadstone.model.problem.Conflict;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Another extraction's rows, regrouped so that equal keys share a package. The first request for a package
 * reads that extraction twice: to count the rows of each key, then to spool them.
 */
public final class GroupedExtraction implements Extraction {
    private static final long BATCH_BYTES = Math.min(32 << 20, PackageBytes.OF_ONE_WORKER);

    private final Extraction ungrouped;
    private final ExtractionRequest request;
    private final Connection coordinator;
    private final @Nullable Keys keys;
    private final Spool spool;
    private @Nullable Iterator<SourcePackage> packages;
    private final PackageWeights weights = new PackageWeights(0);
    private volatile boolean stopped;

    /** Finds the keys of rows where they are not simply the values of some fields. */
    public interface Keys extends AutoCloseable {
        /** Tells the listener of each key of each row, in any order. It must not change the rows. */
        void hash(List<Row> rows, KeyListener listener);

        /** Any thread may call it. */
        void cancel();

        @Override
        void close();
    }

    @FunctionalInterface
    public interface KeyListener {
        void hasKey(int rowIndex, int hash);
    }

    /** By the request's grouping. */
    public GroupedExtraction(Extraction ungrouped, ExtractionRequest request, Connection coordinator) {
        this(ungrouped, request, coordinator, null);
    }

    /** By the keys, which are closed with this. A row with several keys makes all of them share a package. */
    public GroupedExtraction(
            Extraction ungrouped, ExtractionRequest request, Connection coordinator, @Nullable Keys keys) {
        this.ungrouped = ungrouped;
        this.request = request;
        this.coordinator = coordinator;
        this.keys = keys;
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

    /** Rows that partition reloads have read ahead in different ways never share a package, since they must not merge. */
    private List<SourcePackage> group() throws SQLException {
        List<SourcePackage> grouped = new ArrayList<>();
        SourcePackage first = ungrouped.next();
        while (first != null) {
            first = groupFrom(first, grouped);
        }
        return grouped;
    }

    /** Adds the packages of the rows that were read ahead alike, and returns the range that follows those. */
    private @Nullable SourcePackage groupFrom(SourcePackage first, List<SourcePackage> grouped) throws SQLException {
        KeyGroups groups = new KeyGroups();
        RowKey key = request.rowType().key(request.grouping());
        PackageReader reader = ungrouped.reader(coordinator);
        PackageBytes bytes = new PackageBytes(request);
        List<SourcePackage> ranges = new ArrayList<>();
        LongSummaryStatistics sizes = new LongSummaryStatistics();
        // Found keys are kept for the second read, since finding them is slow and need not give the same twice.
        Deque<int[]> found = new ArrayDeque<>();
        SourcePackage next = first;
        for (; next != null && (ranges.isEmpty() || !readAhead().containsKey(next.offset())); next = ungrouped.next()) {
            checkRunning();
            ranges.add(next);
            List<Row> rows = reader.read(next).rows();
            int[] hashes = keys == null ? hashes(rows, key) : find(keys, rows, next, groups);
            Arrays.stream(hashes).forEach(groups::count);
            rows.forEach(row -> sizes.accept(bytes.of(row)));
            if (keys != null) {
                found.add(hashes);
            }
        }
        groups.assign(packageSize(sizes.getAverage()), grouped);
        weights.growTo(grouped.size());
        Map<ExtractedRows, int[]> batch = new LinkedHashMap<>();
        long batchBytes = 0;
        for (SourcePackage range : ranges) {
            checkRunning();
            ExtractedRows rows = reader.read(range);
            int[] hashes = keys == null ? hashes(rows.rows(), key) : found.remove();
            int[] numbers = Arrays.stream(hashes).map(groups::packageOf).toArray();
            batch.put(rows, numbers);
            for (int index = 0; index < numbers.length; index++) {
                long rowBytes = bytes.of(rows.rows().get(index));
                weights.add(numbers[index], rowBytes);
                batchBytes += rowBytes;
            }
            if (batchBytes >= BATCH_BYTES) {
                spool.distribute(batch);
                batch.clear();
                batchBytes = 0;
            }
        }
        spool.distribute(batch);
        return next;
    }

    // A table's strings show only now. Staged files were measured before, and a resume must find the same cut.
    private int packageSize(double bytesPerRow) {
        return ungrouped.fingerprint().isPresent()
                ? request.packageSize()
                : (int) Math.max(1, Math.min(request.packageSize(), PackageBytes.OF_ONE_WORKER / bytesPerRow));
    }

    private static int[] hashes(List<Row> rows, RowKey key) {
        return rows.stream().mapToInt(key::hash).toArray();
    }

    /** The hash of one key per row. A row without a key gets its place in the source instead. */
    private static int[] find(Keys keys, List<Row> rows, SourcePackage range, KeyGroups groups) {
        int[] hashes = new int[rows.size()];
        Arrays.setAll(hashes, index -> (int) range.offset() + index);
        BitSet withKey = new BitSet();
        keys.hash(rows, (index, hash) -> {
            if (!withKey.get(index)) {
                withKey.set(index);
                hashes[index] = hash;
            } else if (hashes[index] != hash) {
                groups.join(hashes[index], hash);
            }
        });
        return hashes;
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
    public int sharesOf(SourcePackage range) {
        return weights.sharesOf(range.number());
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
    public List<String> closingWarnings() {
        return ungrouped.closingWarnings();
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
        if (keys != null) {
            keys.cancel();
        }
        ungrouped.cancel();
    }

    @Override
    public void close() {
        try (spool;
                keys) {
            ungrouped.close();
        }
    }

    @Override
    public NavigableMap<Long, List<ReadAhead>> readAhead() {
        return ungrouped.readAhead();
    }
}
