package dev.loadstone.engine.lookup;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowKey;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The results of one SELECT, kept for all workers of a load. Of several that ask at once, one reads. */
final class LoadMemo {
    /** The first result is kept whatever its size: it is the one that does not depend on the package, if any does. */
    private static final long MAX_BYTES = 16 << 20;

    private static final long BYTES_PER_ENTRY = 256;
    private static final long BYTES_PER_SLOT = 32;

    private final MemoryBudget allowance;
    private final Map<Request, Entry> entries = new ConcurrentHashMap<>();
    private final AtomicLong bytes = new AtomicLong();

    LoadMemo(MemoryBudget allowance) {
        this.allowance = allowance;
    }

    /** Keeps the rows of parameters, which must not change afterwards. */
    DirectSelect.Result get(List<Row> parameters, ReadConnection connection, Supplier<DirectSelect.Result> read) {
        Request request = new Request(parameters);
        Entry entry = bytes.get() < MAX_BYTES
                ? entries.computeIfAbsent(request, unused -> new Entry())
                : entries.get(request);
        if (entry == null) {
            return read.get();
        }
        connection.lock(entry.reading);
        try {
            if (entry.result != null) {
                return entry.result;
            }
            DirectSelect.Result result = read.get();
            long size = result.bytes()
                    + BYTES_PER_ENTRY
                    + BYTES_PER_SLOT * parameters.size() * parameters.get(0).size();
            if (allowance.take(size)) {
                bytes.addAndGet(size);
                entry.result = result;
            } else {
                entries.remove(request);
            }
            return result;
        } finally {
            entry.reading.unlock();
        }
    }

    void close() {
        entries.clear();
        allowance.giveBack(bytes.getAndSet(0));
    }

    private static final class Entry {
        private final ReentrantLock reading = new ReentrantLock();
        private DirectSelect.@Nullable Result result;
    }

    private record Request(List<Row> rows) {
        @Override
        public boolean equals(@Nullable Object other) {
            RowKey key = key();
            return other instanceof Request request
                    && request.rows.size() == rows.size()
                    && IntStream.range(0, rows.size())
                            .allMatch(index -> key.equal(rows.get(index), key, request.rows.get(index)));
        }

        @Override
        public int hashCode() {
            return rows.stream().mapToInt(key()::hash).reduce(0, (hash, next) -> hash * 31 + next);
        }

        private RowKey key() {
            return RowKey.ofAll(rows.get(0).size());
        }
    }
}
