package dev.loadstone.load.run;

import dev.loadstone.engine.GroupingNeeded;
import dev.loadstone.engine.PackageFailure;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.source.SourcePackage;
import dev.loadstone.store.StoreWrite;
import java.sql.SQLException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** What the workers of one attempt share: the packages still to do, and the count of row errors. */
final class PackageQueue {
    private final Run run;
    private final Input input;
    private final OpenWrite write;
    private final AtomicLong errors;
    private final AtomicReference<@Nullable GroupingNeeded> groupingNeeded = new AtomicReference<>();

    PackageQueue(Run run, Input input, OpenWrite write, long errorsSoFar) {
        this.run = run;
        this.input = input;
        this.write = write;
        this.errors = new AtomicLong(errorsSoFar);
    }

    Run run() {
        return run;
    }

    Input input() {
        return input;
    }

    StoreWrite target() {
        return write.store();
    }

    /** The next package that is not written, or null if the attempt is over. */
    @Nullable
    SourcePackage next() throws SQLException {
        while (!isAbandoned()) {
            SourcePackage range = input.extraction().next();
            if (range == null || !write.written().contains(range.number())) {
                return range;
            }
        }
        return null;
    }

    boolean isAbandoned() {
        return run.signal().isStopped() || isRegrouping();
    }

    boolean isRegrouping() {
        return groupingNeeded.get() != null;
    }

    void abandonFor(GroupingNeeded needed) {
        groupingNeeded.set(needed);
    }

    void checkGrouping() {
        GroupingNeeded needed = groupingNeeded.get();
        if (needed != null) {
            throw needed;
        }
    }

    void countErrors(int packageNumber, int more) {
        int limit = run.load().dtp().errorLimit();
        if (more > 0 && errors.addAndGet(more) > limit) {
            throw new PackageFailure(new LoadMessage(
                    "E",
                    packageNumber,
                    0,
                    "errors.limit",
                    0,
                    "More than " + limit
                            + " rows are in error or held back, which is the DTP's limit. Nothing was stored.",
                    false));
        }
    }
}
