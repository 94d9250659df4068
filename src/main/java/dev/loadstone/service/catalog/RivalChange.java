package dev.loadstone.service.catalog;

import dev.loadstone.model.definition.Definition;
import java.time.Instant;
import java.util.Optional;

/**
 * What has happened to an object behind the back of someone who works on it.
 *
 * @param now the object as it is after the change
 */
public record RivalChange(WorkingCopy now, Act act, String by, Instant at) {
    public enum Act {
        SAVED,
        ACTIVATED,
        DISCARDED,
        DELETED
    }

    /** Whether the change has passed the draft by, and so has left it outdated. */
    public boolean overtakesDraft() {
        return switch (act) {
            case SAVED, DISCARDED -> false;
            case ACTIVATED, DELETED -> now.draft() != null;
        };
    }

    /** What the change has made. After an import that is the imported version, although the draft is still there. */
    public Optional<Definition> theirs() {
        return overtakesDraft() ? Optional.ofNullable(now.active()) : now.definition();
    }

    /** The basis for a write by a user who has seen {@link #theirs}, and replaces it knowingly. */
    public WorkingCopy overruled() {
        return overtakesDraft() ? now.rebased() : now;
    }

    /** A sentence without its full stop. */
    public String describe() {
        String deed = switch (act) {
            case SAVED -> "saved a draft of";
            case ACTIVATED -> "activated version " + now.version() + " of";
            case DISCARDED -> "discarded the draft of";
            case DELETED -> "deleted";
        };
        return "The user " + by + " has " + deed + " the " + now.id();
    }
}
