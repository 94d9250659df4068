package dev.loadstone.service.catalog;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.ObjectId;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An object as a screen found it. Every write hands it back, and meets an {@link EditConflict} if someone has saved,
 * activated or deleted the object since.
 *
 * @param version of the active definition, or 0
 * @param draftState tells one save of a draft from any other; 0 without a draft
 */
public record WorkingCopy(
        ObjectId id,
        @Nullable Definition active,
        int version,
        @Nullable Draft draft,
        long draftState) {
    /** For an object that has neither a draft nor an active version yet. */
    public static WorkingCopy ofNew(ObjectId id) {
        return new WorkingCopy(id, null, 0, null, 0);
    }

    /** The draft, or else the active definition. */
    public Optional<Definition> definition() {
        return Optional.ofNullable(draft == null ? active : draft.definition());
    }

    /** Whether the object has been activated or deleted since the draft was begun, which the draft would undo. */
    public boolean isOutdated() {
        return draft != null && draft.baseVersion() != version;
    }

    /** For a user who has seen what the outdated draft would undo, and wants that. */
    public WorkingCopy rebased() {
        return draft == null
                ? this
                : new WorkingCopy(
                        id,
                        active,
                        version,
                        new Draft(draft.definition(), version, draft.savedBy(), draft.savedAt()),
                        draftState);
    }
}
