package dev.loadstone.service.load.undo;

import dev.loadstone.model.value.Name;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A deletion of some of a store's rows.
 *
 * @param id the number of its publication
 * @param selection for people to read; empty if it was not recorded
 */
public record SelectiveDeletion(
        long id,
        Name store,
        String selection,
        long rows,
        String deletedBy,
        Instant deletedAt,
        State state,
        @Nullable String undoneBy,
        @Nullable Instant undoneAt) {
    public enum State {
        /** The only state in which it can be undone. */
        IN_EFFECT,
        UNDONE,
        /** Retention has removed the deleted rows. */
        EXPIRED,
        /** The store's whole content has been deleted since. */
        STORE_EMPTIED
    }
}
