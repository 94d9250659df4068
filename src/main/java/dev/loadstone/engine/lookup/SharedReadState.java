package dev.loadstone.engine.lookup;

import dev.loadstone.data.row.RowBytes;
import dev.loadstone.data.store.table.StoreRelation;
import dev.loadstone.engine.lookup.sql.BwTableSql;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.value.Name;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the workers of a load know together about one {@link ReadByKey}, and whether to read it whole. */
final class SharedReadState {
    /** Reading so many rows takes about as long as a few single queries. */
    private static final long SMALL_STORE_ROWS = 5_000;
    /** How many rows of a whole read take as long as one query's round trip. */
    private static final long ROWS_PER_QUERY = 100;
    /** From so many keys on, a statement is taken to be asked for every row of the load. */
    private static final long MANY_KEYS = 50;

    private static final long STORE_ROWS_PER_LOADED_ROW = 2;

    private final SharedBuffers buffers;
    private final ReadByKey read;
    private final List<StoreDefinition> stores;
    private final BwTableSql tables;
    private final long loadRows;
    private final boolean outlivesLoad;
    private WholeBuffer.@Nullable Identity identity;
    private @Nullable WholeBuffer buffer;
    private long storeRows;
    private long keysFetched;
    private long queries;
    private volatile boolean tooBig;
    private volatile boolean rangesMislead;

    record Verdict(boolean whole, String reason) {}

    SharedReadState(LoadScope load, ReadByKey read, List<StoreDefinition> stores, boolean outlivesLoad) {
        buffers = load.buffers();
        tables = load.tables();
        loadRows = load.estimatedRows();
        this.read = read;
        this.stores = stores;
        this.outlivesLoad = outlivesLoad;
    }

    ReadByKey read() {
        return read;
    }

    /** Whether to read all rows, now that so many keys are wanted. */
    synchronized Verdict judge(ReadConnection connection, int keys) {
        boolean inMemory = buffers.holds(identity(connection));
        if (tooBig
                || (!inMemory
                        && storeRows * (RowMeter.typicalBytes(read.fields()) + RowsByKey.BYTES_PER_KEY)
                                > buffers.maxBytes())) {
            return new Verdict(false, whyTooBig());
        } else if (storeRows <= SMALL_STORE_ROWS) {
            return new Verdict(true, "The store is small: about %,d rows.".formatted(storeRows));
        } else if (storeRows <= loadRows * STORE_ROWS_PER_LOADED_ROW && keysFetched + keys >= MANY_KEYS) {
            return new Verdict(
                    true, "The store's %,d rows are few beside the load's %,d.".formatted(storeRows, loadRows));
        } else if (storeRows <= keysFetched + queries * ROWS_PER_QUERY) {
            return new Verdict(true, "Reading by key had cost as much as reading all %,d rows.".formatted(storeRows));
        } else if (inMemory) {
            return new Verdict(true, "The store was in memory already.");
        }
        return new Verdict(false, "Few of the store's %,d rows are needed.".formatted(storeRows));
    }

    synchronized String whyTooBig() {
        return "The store's %,d rows do not fit into what is free of the buffers' %,d MB."
                .formatted(storeRows, buffers.maxBytes() >> 20);
    }

    /** All rows, or null if they do not fit. */
    @Nullable
    RowsByKey whole(ReadConnection connection, ReadCounters tally) {
        WholeBuffer held = acquire(connection);
        RowsByKey rows = held == null ? null : held.rows(connection, buffers.allowance(), buffers.maxBytes(), tally);
        tooBig = rows == null;
        return rows;
    }

    /** Whether a worker of this load has asked for all rows. */
    synchronized boolean isHeld() {
        return buffer != null && !tooBig;
    }

    synchronized void fetched(int keys) {
        keysFetched += keys;
        queries++;
    }

    boolean trustsRanges() {
        return !rangesMislead;
    }

    /** A range held far more rows than the planner expected. */
    void distrustRanges() {
        rangesMislead = true;
    }

    synchronized void addHits(long hits) {
        if (buffer != null) {
            buffer.addHits(hits);
        }
    }

    synchronized void close() {
        if (buffer != null) {
            buffers.release(buffer);
            buffer = null;
        }
    }

    private synchronized @Nullable WholeBuffer acquire(ReadConnection connection) {
        WholeBuffer.Identity wanted = identity(connection);
        boolean keepsEveryRow = read.condition().equals("TRUE")
                && read.grouping().isEmpty()
                && (read.order().isEmpty() || !read.firstOnly());
        if (tooBig || (keepsEveryRow && storeRows * RowBytes.fixed(read.fields()) > buffers.maxBytes())) {
            return null;
        }
        if (buffer == null) {
            buffer = buffers.acquire(wanted);
        }
        return buffer;
    }

    private WholeBuffer.Identity identity(ReadConnection connection) {
        if (identity == null) {
            Map<Name, Long> versions = new HashMap<>();
            for (StoreDefinition store : stores) {
                StoreRelation relation = tables.of(store);
                versions.put(store.name(), connection.ask(relation::version));
                storeRows = Math.max(storeRows, connection.ask(relation::estimatedRows));
            }
            identity = new WholeBuffer.Identity(read, versions, outlivesLoad ? null : this);
        }
        return identity;
    }
}
