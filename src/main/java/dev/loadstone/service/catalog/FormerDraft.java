package dev.loadstone.service.catalog;

import dev.loadstone.model.definition.Definition;
import java.time.Instant;
import java.util.Optional;

/** A draft that has ended, and stays in its object's history. */
public record FormerDraft(Draft draft, Ending ending, String endedBy, Instant endedAt) implements HistoryEntry {
    public enum Ending {
        /** It became the active version as it stood. */
        ACTIVATED,
        /** Other content was saved or activated in its place. */
        REPLACED,
        DISCARDED
    }

    @Override
    public Instant at() {
        return draft.savedAt();
    }

    @Override
    public Optional<Definition> content() {
        return Optional.of(draft.definition());
    }
}
