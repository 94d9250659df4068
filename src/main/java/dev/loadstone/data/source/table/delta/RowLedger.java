package dev.loadstone.data.source.table.delta;

import dev.loadstone.data.source.table.delta.DigestPairs.Pair;
import dev.loadstone.data.sql.CopyWriter;
import dev.loadstone.data.sql.TupleBuffer;
import java.nio.ByteBuffer;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/**
 * Every row that a DTP's deltas have loaded into a target that adds or appends. Each delta appends its own, in buckets
 * by the key's digest. So a large load writes few tuples, and a small one reads only the buckets of its keys.
 *
 * @param id the request that began it
 */
record RowLedger(long id, RowIdentity identity) {
    /** How many bits of a key can name its bucket. Only a ledger's first rows use the wider buckets. */
    private static final List<Integer> BUCKET_BITS = List.of(8, 12, 16);

    private static final int NARROWEST = 16;
    private static final int MOST_ROWS_IN_WIDE_BUCKET = 500;

    void append(Connection publishing, long step, DigestPairs rows, boolean first) throws SQLException {
        int bits = BUCKET_BITS.stream()
                .filter(each -> first && rows.size() >> each <= MOST_ROWS_IN_WIDE_BUCKET)
                .findFirst()
                .orElse(NARROWEST);
        try (CopyWriter copy =
                new CopyWriter(publishing, "loadstone.delta_loaded (step_id, ledger, bucket, digests)")) {
            for (int part = 0; part < DigestPairs.PARTS; part++) {
                Map<Integer, List<Pair>> buckets = rows.part(part).stream()
                        .collect(Collectors.groupingBy(pair -> bucket(pair, bits), TreeMap::new, Collectors.toList()));
                for (Map.Entry<Integer, List<Pair>> bucket : buckets.entrySet()) {
                    ByteBuffer digests = ByteBuffer.allocate(bucket.getValue().size() * DigestPairs.PAIR_BYTES);
                    bucket.getValue()
                            .forEach(pair -> digests.putLong(pair.key()).putLong(pair.version()));
                    TupleBuffer tuple = copy.beginTuple(4);
                    tuple.int64(step);
                    tuple.int64(id);
                    tuple.int32(bucket.getKey());
                    tuple.binary(digests.array(), digests.capacity());
                }
            }
            copy.finish();
        }
    }

    /** Gives the key of each of the rows whose key has been loaded, in whatever version. */
    void forEachLoadedKey(DeltaMarks marks, DigestPairs rows, LongConsumer action) {
        for (int part = 0; part < DigestPairs.PARTS; part++) {
            List<Pair> wanted = rows.part(part);
            Set<Long> loaded = near(marks, wanted).stream().map(Pair::key).collect(Collectors.toSet());
            wanted.stream().mapToLong(Pair::key).filter(loaded::contains).forEach(action);
        }
    }

    /** The versions of those of the rows that have not been loaded. */
    Digests missing(DeltaMarks marks, DigestPairs rows) {
        LongStream.Builder missing = LongStream.builder();
        for (int part = 0; part < DigestPairs.PARTS; part++) {
            List<Pair> wanted = rows.part(part);
            Digests loaded = new Digests(
                    near(marks, wanted).stream().mapToLong(Pair::version).toArray());
            for (Pair pair : wanted) {
                if (!loaded.take(pair.version())) {
                    missing.add(pair.version());
                }
            }
        }
        return new Digests(missing.build().toArray());
    }

    /** The loaded rows that share a bucket with one of these. */
    private List<Pair> near(DeltaMarks marks, List<Pair> wanted) {
        List<Pair> found = new ArrayList<>();
        if (!wanted.isEmpty()) {
            marks.ask(
                            "SELECT digests FROM loadstone.delta_loaded WHERE ledger = ? AND bucket = ANY (?)",
                            row -> ByteBuffer.wrap(row.getBytes(1)),
                            id,
                            wanted.stream()
                                    .flatMapToInt(pair -> BUCKET_BITS.stream().mapToInt(bits -> bucket(pair, bits)))
                                    .distinct()
                                    .toArray())
                    .forEach(bytes -> DigestPairs.read(bytes, found));
        }
        return found;
    }

    private static int bucket(Pair pair, int bits) {
        return (1 << bits) | (int) (pair.key() >>> (Long.SIZE - bits));
    }
}
