package dev.loadstone.service.catalog;

import dev.loadstone.model.rename.Rename;
import java.time.Instant;

/**
 * A rename that has been done.
 *
 * @param number rises with each rename
 * @param afterVersion the row of the last version, of any object, that was there before it
 */
public record PastRename(long number, Rename rename, long afterVersion, String by, Instant at) {

    /** A sentence without its full stop. */
    public String describe() {
        return "The user " + by + " has renamed " + rename;
    }
}
