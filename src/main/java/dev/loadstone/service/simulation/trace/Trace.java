package dev.loadstone.service.simulation.trace;

import dev.loadstone.engine.figures.PackageStep;
import dev.loadstone.model.problem.Place;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a request did with the source rows of a key.
 *
 * @param notes what the reader must know to judge it, or why there is no row
 */
public record Trace(List<RowTrace> rows, List<String> notes) {

    /** One source row, with the target rows that were made from it. */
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

    /** It happened in a routine, rule or lookup unless {@code where} is empty; the line is 0 if there is none. */
    public record Event(PackageStep step, Place where, int line, String text) {}

    /** A target row, and the one that the store now has under its key, if it has unique keys and such a row. */
    public record Result(List<FieldOrigin> fields, @Nullable Map<String, String> stored) {}

    /**
     * Where one value came from.
     *
     * @param rule in a few words
     * @param where the rule or routine that gave the value last
     * @param lookupRows by lookup, the row that the rule used; an empty one after a miss
     * @param selects the first that a field routine ran for this row, also in what it called
     */
    public record FieldOrigin(
            String field,
            String value,
            String rule,
            Place where,
            int line,
            Map<String, Map<String, String>> lookupRows,
            List<Select> selects) {}

    /**
     * One execution of a SELECT.
     *
     * @param rows the first of those counted: whole rows, unless the statement adds up or drops duplicates
     */
    public record Select(Place where, int line, List<String> stores, int count, List<Map<String, String>> rows) {}
}
