package dev.loadstone.engine.lookup;

import java.util.concurrent.atomic.AtomicLong;

/** Memory that may be filled with rows, by any thread. */
interface MemoryBudget {
    /** False, and nothing is taken, if that much is not left. */
    boolean take(long bytes);

    void giveBack(long bytes);

    static MemoryBudget of(long limit) {
        AtomicLong left = new AtomicLong(limit);
        return new MemoryBudget() {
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
