package dev.loadstone.data.source.table.delta;

import java.util.Arrays;
import java.util.BitSet;

/** Digests of rows, each of which can be taken as often as it was put in: a table without a key may hold equal rows. */
final class Digests {
    private final long[] sorted;
    private final BitSet taken = new BitSet();

    /** Takes the array over. */
    Digests(long[] digests) {
        sorted = digests;
        Arrays.sort(sorted);
    }

    boolean isUsedUp() {
        return taken.cardinality() == sorted.length;
    }

    boolean take(long digest) {
        int low = 0;
        int high = sorted.length;
        // Equal digests are taken from the left, so this finds the first one that is still there.
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (sorted[middle] < digest || (sorted[middle] == digest && taken.get(middle))) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        boolean found = low < sorted.length && sorted[low] == digest;
        if (found) {
            taken.set(low);
        }
        return found;
    }
}
