package dev.loadstone.data.source.spool;

import dev.loadstone.data.source.SourcePackage;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Assigns keys to packages in the order of their first rows. Keys are told apart by a hash only, which bounds the
 * memory: two keys that collide merely share a package.
 */
final class KeyGroups {
    private static final int BUCKETS = 1 << 22;

    /** Per bucket: its number of rows, until {@link #assign} puts its package's number in that place. */
    private final int[] buckets = new int[BUCKETS];

    private final IntStream.Builder inOrder = IntStream.builder();

    /** Per bucket, the one that it was joined to, or itself. Null until two are joined. */
    private int @Nullable [] joined;

    void count(int hash) {
        int bucket = hash & (BUCKETS - 1);
        if (buckets[bucket]++ == 0) {
            inOrder.add(bucket);
        }
    }

    /** Makes two keys share a package. */
    void join(int hash, int other) {
        if (joined == null) {
            joined = IntStream.range(0, BUCKETS).toArray();
        }
        joined[rootOf(other)] = rootOf(hash);
    }

    private int rootOf(int hash) {
        int bucket = hash & (BUCKETS - 1);
        while (joined != null && joined[bucket] != bucket) {
            joined[bucket] = joined[joined[bucket]];
            bucket = joined[bucket];
        }
        return bucket;
    }

    /** Adds to the packages. One is closed once it has reached the size, so only its last key can make it larger. */
    void assign(int packageSize, List<SourcePackage> packages) {
        int[] used = inOrder.build().toArray();
        for (int bucket : used) {
            if (rootOf(bucket) != bucket) {
                buckets[rootOf(bucket)] += buckets[bucket];
            }
        }

        BitSet assigned = new BitSet();
        long offset = packages.stream().mapToLong(SourcePackage::rows).sum();
        int rows = 0;
        for (int member : used) {
            int bucket = rootOf(member);
            if (assigned.get(bucket)) {
                continue;
            }
            assigned.set(bucket);
            rows += buckets[bucket];
            buckets[bucket] = packages.size() + 1;
            if (rows >= packageSize) {
                packages.add(new SourcePackage(packages.size() + 1, offset, rows));
                offset += rows;
                rows = 0;
            }
        }
        if (rows > 0) {
            packages.add(new SourcePackage(packages.size() + 1, offset, rows));
        }
    }

    int packageOf(int hash) {
        return buckets[rootOf(hash)];
    }
}
