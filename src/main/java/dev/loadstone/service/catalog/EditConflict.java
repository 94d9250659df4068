package dev.loadstone.service.catalog;

import dev.loadstone.model.problem.Conflict;

/** Someone has changed an object since the state on which a write is based. */
public final class EditConflict extends Conflict {
    private final transient RivalChange change;

    EditConflict(RivalChange change) {
        super(change.describe() + " in the meantime.");
        this.change = change;
    }

    public RivalChange change() {
        return change;
    }
}
