package dev.loadstone.abap.runtime.host;

import dev.loadstone.abap.query.DataAccess;
import dev.loadstone.data.row.Row;
import java.time.Instant;
import java.time.ZonedDateTime;

/** The surroundings of running routines: one worker of one request, or one snippet. */
public interface RoutineHost {
    /** The routines' {@code request}. */
    long request();

    String user();

    /** When the load began, in its time zone. It gives {@code sy-datum} and {@code sy-uzeit} for every package. */
    ZonedDateTime startedAt();

    /** What GET TIME and GET TIME STAMP read. */
    Instant now();

    /** Takes an entry of {@code MONITOR} or {@code MONITOR_REC}, a MESSAGE, or a line that a load's routine wrote. */
    void message(RoutineMessage message);

    /** Follows each write to one component of a row that may be a package's. It may be told of other rows too. */
    default void written(Row row, int slot) {}

    /** Asked every few thousand loop passes; if true, the routine ends with a {@link RoutineFailure}. */
    boolean isCancelled();

    Budget budget();

    default LoadFacts load() {
        return LoadFacts.NONE;
    }

    /** Asked for only by routines that have a SELECT. */
    DataAccess data();
}
