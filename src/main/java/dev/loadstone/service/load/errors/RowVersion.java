package dev.loadstone.service.load.errors;

import org.jspecify.annotations.Nullable;

/**
 * A row that is to be corrected or discarded.
 *
 * @param version the one that the user has seen; null to take the row however it is now
 */
public record RowVersion(long id, @Nullable Integer version) {}
