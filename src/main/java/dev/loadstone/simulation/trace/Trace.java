package dev.loadstone.simulation.trace;

import dev.loadstone.engine.figures.Step;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a request did with the source rows of a key.
 *
 * @param notes what the reader must know to judge it, or why there is no row
 */
public record Trace(List<RowTrace> rows, List<String> notes) {

    /** @param results the target rows that were made from it */
    public record RowTrace(
            int packageNumber,
            int record,
            Map<String, String> source,
            Outcome outcome,
            List<Event> events,
            List<Result> results) {}

    public enum Outcome {
        WRITTEN,
        MERGED,
        DROPPED,
        HELD,
        ERROR,
        /** Its package failed first. */
        NOT_REACHED
    }

    /** @param where the routine, rule or lookup, or empty; its line is 0 if there is none */
    public record Event(Step step, String where, int line, String text) {}

    /** @param stored the target's row of the same key as it is now; null if it has none, or no unique key */
    public record Result(List<FieldOrigin> fields, @Nullable Map<String, String> stored) {}

    /**
     * @param rule in a few words
     * @param where the rule or routine that gave the value last
     * @param lookupRows by lookup, the row that the rule used; an empty one after a miss
     */
    public record FieldOrigin(
            String field,
            String value,
            String rule,
            String where,
            int line,
            Map<String, Map<String, String>> lookupRows) {}
}
