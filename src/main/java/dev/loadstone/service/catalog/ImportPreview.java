package dev.loadstone.service.catalog;

import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.problem.Problem;
import java.util.List;
import java.util.Optional;

/**
 * What an import would do, or why it would be refused. Its {@link ActivationForecast} tells the rest.
 *
 * @param seen the state of each of its objects, to be handed back when it is activated
 */
public record ImportPreview(List<ObjectChange> objects, List<Problem> problems, List<WorkingCopy> seen) {
    /** The object's draft, which stays when the import changes the object, and is then outdated. */
    public Optional<Draft> draftOf(ObjectId id) {
        return seen.stream().filter(copy -> copy.id().equals(id)).findFirst().map(WorkingCopy::draft);
    }
}
