package dev.loadstone.data.store.table;

import dev.loadstone.model.value.Name;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One step in a store's history: a green request, or a deletion.
 *
 * @param number rises in the order in which the store was changed, which need not be that of the requests
 * @param request negative for a deletion
 * @param version the store's version afterwards; it stays as it was if no row changed
 * @param replaced the partition that it replaced; empty if it may have removed rows of any, as a deletion may or a request that replaces others; null if it is an ordinary
 *     request
 */
public record Publication(
        long number,
        Name store,
        long request,
        long version,
        @Nullable String replaced,
        PublishedChanges changes,
        Instant publishedAt) {

    public boolean isDeletion() {
        return request < 0;
    }

    @Override
    public String toString() {
        return isDeletion() ? "the deletion of " + changes.deleted() + " rows from " + store : "request " + request;
    }
}
