package dev.loadstone.app.ui.parts;

import com.vaadin.flow.component.icon.VaadinIcon;
import dev.loadstone.service.catalog.Draft;
import dev.loadstone.service.catalog.RivalChange;

/** Says whose a draft is, in the same words on all screens. */
public final class DraftWords {
    private DraftWords() {}

    /** Such as "the draft that anna saved at 2026-05-04 10:15:00". */
    public static String of(Draft draft) {
        return "the draft that " + (draft.isOwn() ? "you" : draft.savedBy()) + " saved at "
                + Formats.time(draft.savedAt());
    }

    public static String of(RivalChange change) {
        return change.describe() + " at " + Formats.time(change.at()) + ".";
    }

    /** For an activation that leaves the draft alone. */
    public static String overtaken(Draft draft) {
        return "This overtakes " + of(draft) + " for the " + draft.definition().id()
                + ". The draft stays, but lacks this change.";
    }

    /** For a write that adds to the draft. */
    public static String extended(Draft draft) {
        return "This changes " + of(draft) + " for the " + draft.definition().id()
                + ". Its present state stays in History.";
    }

    public static StatusBadge badge(Draft draft, boolean outdated) {
        String owner = " by " + draft.savedBy();
        StatusBadge badge = outdated
                ? new StatusBadge(Tone.CAUTION, "Outdated draft" + owner)
                : new StatusBadge(Tone.ACTIVE, VaadinIcon.PENCIL, "Draft" + owner);
        badge.setTitle("Saved at " + Formats.time(draft.savedAt()));
        return badge;
    }
}
