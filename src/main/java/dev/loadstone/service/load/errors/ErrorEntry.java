package dev.loadstone.service.load.errors;

import dev.loadstone.model.problem.Place;
import java.util.Map;

/**
 * A source row on the error stack.
 *
 * @param ordinal its place in the source's order, over all requests
 * @param held whether it only waits behind an earlier row of its key
 * @param where the rule, lookup or routine that failed; empty for a held row
 */
public record ErrorEntry(
        long id,
        long request,
        int packageNumber,
        int record,
        long ordinal,
        boolean held,
        Place where,
        int line,
        String message,
        Map<String, String> row) {
    /** Where it failed, for the middle of a sentence. */
    public String origin() {
        return "request " + request + ", package " + packageNumber + ", record " + record;
    }

    /** Its origin as a heading. */
    public String title() {
        return "R" + origin().substring(1);
    }
}
