package dev.loadstone.source.spool;

import dev.loadstone.row.Row;
import dev.loadstone.row.RowKey;
import dev.loadstone.source.SourcePackage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Assigns keys to packages in the order of their first rows. Keys are told apart by a hash only, which bounds the
 * memory: two keys that collide merely share a package.
 */
final class KeyGroups {
    private static final int BUCKETS = 1 << 22;

    private final RowKey key;
    /** Per bucket: its number of rows, until {@link #assign} puts its package's number in that place. */
    private final int[] buckets = new int[BUCKETS];

    private final IntStream.Builder inOrder = IntStream.builder();

    KeyGroups(RowKey key) {
        this.key = key;
    }

    void count(Row row) {
        int bucket = bucketOf(row);
        if (buckets[bucket]++ == 0) {
            inOrder.add(bucket);
        }
    }

    /** A package is closed once it has reached the size, so only its last key can make it larger. */
    List<SourcePackage> assign(int packageSize) {
        List<SourcePackage> packages = new ArrayList<>();
        long offset = 0;
        int rows = 0;
        for (int bucket : inOrder.build().toArray()) {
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
        return packages;
    }

    int packageOf(Row row) {
        return buckets[bucketOf(row)];
    }

    private int bucketOf(Row row) {
        return key.hash(row) & (BUCKETS - 1);
    }
}
