package dev.loadstone.abap.facts.symbolic;

import java.util.function.Supplier;

/**
 * Bounds the work of one analysis, since a single step can take as long as the graph is large. It counts nodes and
 * not time, so that the same code always gets the same answers.
 */
public final class WorkLimit {
    /** About a second of work. */
    private static final long MOST_NODES = 60_000_000;

    private static final ThreadLocal<WorkLimit> CURRENT = new ThreadLocal<>();

    private final Origin origin;
    private long spent;

    private WorkLimit(Origin origin) {
        this.origin = origin;
    }

    /** Throws {@link Machine.Lost} if the analysis looks at too many nodes. */
    public static <T> T bounded(Origin origin, Supplier<T> analysis) {
        CURRENT.set(new WorkLimit(origin));
        try {
            return analysis.get();
        } finally {
            CURRENT.remove();
        }
    }

    /** Questions to a finished graph are free. */
    static void spend(int nodes) {
        WorkLimit effort = CURRENT.get();
        if (effort != null) {
            effort.spent += nodes;
            if (effort.spent > MOST_NODES) {
                throw new Machine.Lost(effort.origin.obstacle(Machine.TOO_INTRICATE));
            }
        }
    }
}
