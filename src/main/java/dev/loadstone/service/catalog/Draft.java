package dev.loadstone.service.catalog;

import dev.loadstone.model.definition.Definition;
import java.time.Instant;

/**
 * Saved work that is not active. It may have any number of problems.
 *
 * @param baseVersion the version that was active when the draft was begun, or 0
 */
public record Draft(Definition definition, int baseVersion, String savedBy, Instant savedAt) {}
