package dev.loadstone.service.load.errors;

import java.time.Instant;

/**
 * One line of an error stack's history.
 *
 * @param user for a load, the one who started it
 * @param entry with all its corrections, also those made after this event
 */
public record StackEvent(Instant at, String user, ErrorEntry entry, StackChange change) {
    /** Who did what to the row, without a full stop. */
    public String sentence() {
        return user + " "
                + switch (change) {
                    case StackChange.Corrected edit -> "changed " + edit.describe();
                    case StackChange.Discarded ignored -> "discarded it";
                    case StackChange.Loaded load -> "loaded it from the stack in request " + load.request();
                    case StackChange.FailedAgain again ->
                        "loaded the stack in request " + again.request() + ", which put it back as a new entry";
                    case StackChange.Replaced load -> "replaced it with request " + load.request();
                    case StackChange.Returned undone -> "put it back by rolling back request " + undone.request();
                    case StackChange.Removed removed ->
                        switch (removed.cause()) {
                            case ROLLBACK -> "removed it by rolling back request " + removed.request();
                            case CONTENT_DELETION -> "removed it by deleting the content of its target";
                            case DTP_DELETION -> "removed it by deleting its DTP";
                        };
                };
    }
}
