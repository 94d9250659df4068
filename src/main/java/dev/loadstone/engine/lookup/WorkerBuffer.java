package dev.loadstone.engine.lookup;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowBytes;
import dev.loadstone.data.row.RowKey;
import dev.loadstone.engine.lookup.sql.Literals;
import dev.loadstone.model.definition.LookupDefinition.Strategy;
import dev.loadstone.model.value.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;

/** One worker's rows of a {@link ReadByKey}: all of them, or those of the keys that the package has asked for. */
final class WorkerBuffer {
    /** Fewer keys are not worth asking the planner about. */
    private static final int FEWEST_KEYS_OF_A_RANGE = 200;
    /** About so many rows are scanned in the time of one search of an index. */
    private static final long SCANNED_ROWS_PER_KEY = 24;

    private final SharedReadState source;
    private final ReadByKey read;
    private final ReadConnection connection;
    private final MemoryBudget allowance;
    private final BufferedRowLayout shape;
    private final RowKey ownKey;
    private RowsByKey rows;
    private boolean whole;
    private boolean overflowed;
    private long bytes;
    private String reason = "";

    WorkerBuffer(SharedReadState source, ReadConnection connection, MemoryBudget allowance) {
        this.source = source;
        this.connection = connection;
        this.allowance = allowance;
        read = source.read();
        shape = new BufferedRowLayout(read);
        ownKey = RowKey.ofAll(read.keySlots().size());
        rows = new RowsByKey(ownKey, 0);
    }

    RowsByKey rows() {
        return rows;
    }

    /** If so, a key that it does not know has no rows. */
    boolean isWhole() {
        return whole;
    }

    SharedReadState source() {
        return source;
    }

    BufferedRowLayout shape() {
        return shape;
    }

    /** False if the rows do not fit. */
    boolean readWhole(ReadCounters tally) {
        RowsByKey all = source.whole(connection, tally);
        if (all != null) {
            endPackage();
            rows = all;
            whole = true;
        }
        return whole;
    }

    /** Makes the probes' keys known, in whichever way is cheapest. False if their rows are too many to keep. */
    boolean cover(List<Row> probes, int[] keySlots, ReadCounters tally) {
        if (!whole && !overflowed) {
            SharedReadState.Verdict verdict = source.judge(connection, probes.size());
            reason = verdict.reason();
            if (verdict.whole() && !readWhole(tally)) {
                reason = source.whyTooBig();
            }
            if (!whole) {
                fetch(probes, keySlots, tally);
            }
        }
        return !overflowed;
    }

    /** Tells one of its users how {@link #cover} served the package, which a sibling may have asked for. */
    void report(ReadCounters tally) {
        if (!reason.isEmpty() && (whole || (rows.keyCount() > 0 && !overflowed))) {
            tally.use(whole ? Strategy.SHARED : Strategy.PACKAGE, reason);
        }
        source.addHits(whole ? tally.hits() : 0);
    }

    /** Reads the keys that are not known yet, in one query. False if their rows are too many to keep. */
    boolean fetch(List<Row> probes, int[] keySlots, ReadCounters tally) {
        KeyFinder known = new KeyFinder(new RowKey(keySlots));
        Projection toKey = Projection.copying(keySlots, shape.keyType());
        RowsByKey fresh = null;
        List<Row> keys = new ArrayList<>();
        for (Row probe : probes) {
            if (rows.keyCount() == 0 || known.placeOf(rows, probe) == RowsByKey.UNKNOWN) {
                fresh = fresh == null ? new RowsByKey(ownKey, probes.size()) : fresh;
                Row key = toKey.apply(probe);
                if (fresh.add(key) == keys.size()) {
                    keys.add(key);
                }
            }
        }
        if (fresh != null && !fill(fresh, keys, tally)) {
            overflowed = true;
        }
        return !overflowed;
    }

    void endPackage() {
        if (!whole) {
            rows = new RowsByKey(ownKey, 0);
        }
        allowance.giveBack(bytes);
        bytes = 0;
        overflowed = false;
    }

    private boolean fill(RowsByKey fresh, List<Row> keys, ReadCounters tally) {
        RowMeter meter = new RowMeter(read.fields(), allowance);
        boolean kept = false;
        try {
            kept = meter.add(keys.size() * (RowsByKey.BYTES_PER_KEY + (long) RowBytes.fixed(read.keyFields())))
                    && query(fresh, possible(keys), meter, tally)
                    && meter.settle();
        } finally {
            if (!kept) {
                meter.refund();
            }
        }
        bytes += meter.bytes();
        if (kept && rows.keyCount() == 0) {
            rows = fresh;
        } else if (kept) {
            rows.addAll(fresh);
        }
        return kept;
    }

    private List<Row> possible(List<Row> keys) {
        List<Field> fields = read.keyFields();
        int[] calendarSlots = IntStream.range(0, fields.size())
                .filter(slot -> Literals.canBeInvalid(fields.get(slot).type()))
                .toArray();
        for (int slot : calendarSlots) {
            keys.removeIf(key -> !Literals.isValid(fields.get(slot).type(), key.text(slot)));
        }
        return keys;
    }

    private boolean query(RowsByKey fresh, List<Row> keys, RowMeter meter, ReadCounters tally) {
        if (keys.isEmpty()) {
            return true;
        }
        tally.query(keys.size());
        source.fetched(keys.size());
        long affordableRows = keys.size() * SCANNED_ROWS_PER_KEY;
        String range = keys.size() >= FEWEST_KEYS_OF_A_RANGE && source.trustsRanges() ? read.range(keys) : null;
        boolean dense = range != null && connection.plannedRows(read.scan(range)) <= affordableRows;
        KeyFinder finder = new KeyFinder(shape.rowKey());
        AtomicLong strays = new AtomicLong();
        boolean fits = connection.guess(
                read.select(dense && range != null ? range : read.among(keys)), shape.decoder(), row -> {
                    int place = finder.placeOf(fresh, row);
                    if (place == RowsByKey.UNKNOWN) {
                        strays.incrementAndGet();
                        return true;
                    }
                    shape.shareKey(row, fresh.key(place));
                    boolean room = meter.add(row);
                    fresh.append(place, shape.kept(row));
                    return room;
                });
        if (strays.get() > affordableRows) {
            source.distrustRanges();
        }
        return fits;
    }
}
