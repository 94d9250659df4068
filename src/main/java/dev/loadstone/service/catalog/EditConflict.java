package dev.loadstone.service.catalog;

import dev.loadstone.model.problem.Conflict;

/** Someone else has changed an object since its editor opened it. */
public final class EditConflict extends Conflict {
    private final transient WorkingCopy theirs;

    EditConflict(WorkingCopy theirs) {
        super(describe(theirs));
        this.theirs = theirs;
    }

    private static String describe(WorkingCopy theirs) {
        String since = " since you opened it.";
        if (theirs.draft() != null && !theirs.isOutdated()) {
            return "The user " + theirs.draft().savedBy() + " has saved a draft of the " + theirs.id() + since;
        }
        return "The " + theirs.id() + " has been " + (theirs.definition().isEmpty() ? "deleted" : "changed") + since;
    }

    /** The object as it is now. Saving on top of this replaces their work knowingly. */
    public WorkingCopy theirs() {
        return theirs;
    }
}
