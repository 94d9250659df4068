package dev.loadstone.data.source.spool;

import dev.loadstone.data.source.PackageBytes;
import dev.loadstone.model.problem.Refusal;
import java.util.Arrays;

/** The memory that each regrouped package needs. A frequent key can make one far larger than the package size. */
final class PackageWeights {
    /** Such a package runs while all other workers wait, so it can have more than their shares. */
    private static final long MOST_BYTES = Runtime.getRuntime().maxMemory() / 2;

    private long[] bytes;

    PackageWeights(int packages) {
        bytes = new long[packages];
    }

    void growTo(int packages) {
        bytes = Arrays.copyOf(bytes, packages);
    }

    /** @throws Refusal if the package becomes too large for the server */
    void add(int number, long rowBytes) {
        bytes[number - 1] += rowBytes;
        if (bytes[number - 1] > MOST_BYTES) {
            throw new Refusal(
                    "Rows with the same key must share a package, but those of one key need more than "
                            + (MOST_BYTES >> 20)
                            + " MB of memory. Give the DTP a semantic-key with more values, load fewer rows at once, or give Java more with -Xmx in JAVA_OPTS.");
        }
    }

    int sharesOf(int number) {
        return (int) Math.max(1, Math.round((double) bytes[number - 1] / PackageBytes.OF_ONE_WORKER));
    }
}
