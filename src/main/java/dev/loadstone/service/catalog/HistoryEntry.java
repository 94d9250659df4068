package dev.loadstone.service.catalog;

import dev.loadstone.model.definition.Definition;
import java.time.Instant;
import java.util.Optional;

/** Something that an object has been. */
public sealed interface HistoryEntry permits Version, FormerDraft {
    /** When it was written. */
    Instant at();

    /** Empty for a deletion. */
    Optional<Definition> content();
}
