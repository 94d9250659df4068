package dev.loadstone.service.catalog;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.problem.Problem;
import java.util.List;
import java.util.stream.Stream;

/**
 * Objects that are checked and activated together.
 *
 * @param needed the drafts without which the chosen objects, or their users, would have problems
 * @param optional further drafts of what the chosen objects use
 * @param problems of the chosen and the needed objects, and those that they cause in their users
 */
public record DraftSet(List<Edit> chosen, List<Edit> needed, List<Edit> optional, List<Problem> problems) {
    /** What is to be activated, the chosen objects first. */
    public List<Edit> edits() {
        return Stream.concat(chosen.stream(), needed.stream()).toList();
    }

    public List<Definition> definitions() {
        return edits().stream().map(Edit::definition).toList();
    }
}
