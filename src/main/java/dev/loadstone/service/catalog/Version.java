package dev.loadstone.service.catalog;

import dev.loadstone.model.definition.Definition;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One activation of an object or, with no definition, its deletion. */
public record Version(
        int number,
        String activatedBy,
        Instant activatedAt,
        @Nullable Definition definition) implements HistoryEntry {
    @Override
    public Instant at() {
        return activatedAt;
    }

    @Override
    public Optional<Definition> content() {
        return Optional.ofNullable(definition);
    }
}
