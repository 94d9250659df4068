package dev.loadstone.service.load.undo;

import dev.loadstone.model.problem.Conflict;
import dev.loadstone.service.load.errors.StackEffect;
import java.util.List;

/**
 * What a rollback or a deletion takes with it.
 *
 * @param cascade the other requests and deletions that are rolled back
 */
public record UndoPreview(UndoPlan cascade, LostInput lost, StackEffect stack) {
    public static final UndoPreview NONE = new UndoPreview(new UndoPlan(List.of()), LostInput.NONE, StackEffect.NONE);

    /** The user has agreed to what was shown, and to nothing that has come since. */
    void requireAsShown(UndoPreview shown) {
        if (!cascade.equals(shown.cascade)) {
            throw outdated("Other loads have run");
        }
        if (!lost.equals(shown.lost)) {
            throw outdated("The staged files have changed");
        }
        if (!stack.equals(shown.stack)) {
            throw outdated("The error stack has changed");
        }
    }

    static Conflict outdated(String change) {
        return new Conflict(change + " since this preview was made. Close it and look again.");
    }
}
