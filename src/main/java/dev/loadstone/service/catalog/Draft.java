package dev.loadstone.service.catalog;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.platform.security.CurrentUser;
import java.time.Instant;

/**
 * Saved work that is not active. It may have any number of problems.
 *
 * @param baseVersion the version that was active when the draft was begun, or 0
 */
public record Draft(Definition definition, int baseVersion, String savedBy, Instant savedAt) {
    static Draft read(String document, int baseVersion, String savedBy, Instant savedAt) {
        return new Draft(ModelYaml.parse(document).definitions().get(0), baseVersion, savedBy, savedAt);
    }

    /** Whether the current user has saved it. */
    public boolean isOwn() {
        return savedBy.equals(CurrentUser.name());
    }
}
