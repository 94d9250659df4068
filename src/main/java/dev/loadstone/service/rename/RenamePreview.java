package dev.loadstone.service.rename;

import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.rename.Rename;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a rename would do, or why it would be refused.
 *
 * @param notices what people and programs outside the model will notice
 * @param token stands for this preview, when it is applied
 */
public record RenamePreview(
        Rename rename, List<Change> changes, List<String> notices, List<Problem> problems, String token) {

    /**
     * One object's YAML.
     *
     * @param draftBy whose draft it is; null for the active version
     */
    public record Change(ObjectId object, @Nullable String draftBy, String before, String after) {}
}
