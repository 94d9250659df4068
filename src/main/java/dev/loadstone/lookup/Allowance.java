package dev.loadstone.lookup;

import java.util.concurrent.atomic.AtomicLong;

/** Memory that may be filled with rows, by any thread. */
interface Allowance {
    /** False, and nothing is taken, if that much is not left. */
    boolean take(long bytes);

    void giveBack(long bytes);

    static Allowance of(long limit) {
        AtomicLong left = new AtomicLong(limit);
        return new Allowance() {
            @Override
            public boolean take(long bytes) {
                return left.getAndUpdate(now -> now >= bytes ? now - bytes : now) >= bytes;
            }

            @Override
            public void giveBack(long bytes) {
                left.addAndGet(bytes);
            }
        };
    }
}
