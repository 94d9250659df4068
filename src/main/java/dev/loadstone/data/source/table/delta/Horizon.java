package dev.loadstone.data.source.table.delta;

import dev.loadstone.data.source.table.session.OpenTransactions;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A stamp that a table had reached at some time. Only a transaction that was open then can still commit a lower one.
 *
 * @param openTransactions null if the database does not show them
 */
record Horizon(String value, Instant seenAt, @Nullable Set<String> openTransactions) {
    /** How long a transaction is taken to last where none can be seen. */
    static final Duration LONGEST_TRANSACTION = Duration.ofHours(1);

    boolean isSettled(Instant now, @Nullable Set<String> openNow) {
        if (openTransactions == null || openNow == null) {
            return isOld(now);
        }
        return Collections.disjoint(openTransactions, openNow) && !openNow.contains(OpenTransactions.PREPARED);
    }

    boolean isOld(Instant now) {
        return !seenAt.plus(LONGEST_TRANSACTION).isAfter(now);
    }
}
