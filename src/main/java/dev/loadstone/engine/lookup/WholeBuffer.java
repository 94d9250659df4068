package dev.loadstone.engine.lookup;

import dev.loadstone.data.row.RowBytes;
import dev.loadstone.model.value.Name;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** All rows of a read, at one version of its stores. The first worker that needs them fills it while others wait. */
final class WholeBuffer {
    /** A buffer of one load alone has an owner, which no other load's identity equals. */
    record Identity(
            ReadByKey read,
            Map<Name, Long> versions,
            @Nullable Object owner) {}

    private final long id;
    private final Identity identity;
    private final ReentrantLock filling = new ReentrantLock();
    private final LongAdder hits = new LongAdder();
    private volatile @Nullable RowsByKey rows;
    private volatile long bytes;
    private boolean tried;

    WholeBuffer(long id, Identity identity) {
        this.id = id;
        this.identity = identity;
    }

    /** Null if the rows do not fit. If a worker fails or is cancelled while filling, the next one starts again. */
    @Nullable
    RowsByKey rows(ReadConnection connection, MemoryBudget allowance, long maxBytes, ReadCounters tally) {
        connection.lock(filling);
        try {
            if (!tried) {
                tally.query(1);
                fill(connection, allowance, maxBytes);
                tried = true;
            }
            return rows;
        } finally {
            filling.unlock();
        }
    }

    private void fill(ReadConnection connection, MemoryBudget allowance, long maxBytes) {
        ReadByKey read = identity.read();
        BufferedRowLayout shape = new BufferedRowLayout(read);
        RowMeter meter = new RowMeter(read.fields(), allowance);
        RowsByKey filled = new RowsByKey(shape.rowKey(), 0);
        RepeatedTexts repeated = new RepeatedTexts(read.fields());
        int copyBytes = read.keptFields() < read.fields().size()
                ? RowBytes.fixed(read.fields().subList(0, read.keptFields()))
                : 0;
        // A COPY is always read to its end, so the limit is what ends a fill that cannot succeed.
        String query = read.select("TRUE") + " LIMIT " + (maxBytes / RowBytes.fixed(read.fields()) + 1);
        try {
            boolean fits = connection.guess(query, shape.decoder(), row -> {
                boolean room = meter.add(row);
                repeated.share(row);
                int place = filled.add(row);
                filled.append(place, shape.kept(row));
                return room && meter.add(copyBytes + (filled.size(place) == 1 ? RowsByKey.BYTES_PER_KEY : Long.BYTES));
            });
            if (fits && meter.settle()) {
                bytes = meter.bytes();
                rows = filled;
            }
        } finally {
            if (rows == null) {
                meter.refund();
            }
        }
    }

    long id() {
        return id;
    }

    Identity identity() {
        return identity;
    }

    boolean isFilled() {
        return rows != null;
    }

    long bytes() {
        return bytes;
    }

    void addHits(long count) {
        hits.add(count);
    }

    SharedBuffers.Summary summary(boolean inUse) {
        RowsByKey filled = rows;
        String stores =
                identity.versions().keySet().stream().map(Name::id).sorted().collect(Collectors.joining(", "));
        return new SharedBuffers.Summary(
                id,
                stores,
                identity.read().contents(),
                Collections.max(identity.versions().values()),
                filled == null ? 0 : filled.rowCount(),
                bytes,
                hits.sum(),
                inUse,
                null);
    }
}
