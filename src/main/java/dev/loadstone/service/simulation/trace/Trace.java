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
public record Trace(List<RowTrace> rows, List<Excluded> excluded, List<String> notes) {

    /** One source row. It is not run again if only the error stack still has it. */
    public record RowTrace(
            int packageNumber,
            int record,
            Map<String, String> source,
            Past past,
            @Nullable Rerun now) {

        /** Whether running it again has repeated what happened. */
        public boolean isRepeated() {
            return now != null && now.doubts().isEmpty() && now.outcome() == past.outcome();
        }
    }

    /**
     * What happened to the row in the request, and on the error stack afterwards.
     *
     * @param facts sentences that rest on what was recorded
     * @param stored rows that the request stored for it; they are only sought where a rerun is in doubt
     */
    public record Past(Outcome outcome, List<String> facts, List<Map<String, String>> stored) {
        static Past of(Outcome outcome, String... facts) {
            return new Past(outcome, List.of(facts), List.of());
        }
    }

    /**
     * What happens to the row when its package runs again.
     *
     * @param doubts why the request may have done otherwise
     */
    public record Rerun(Outcome outcome, List<String> doubts, List<Event> events, List<Result> results) {}

    /** A source row that the request's filter on these fields kept out. */
    public record Excluded(Map<String, String> source, List<String> fields) {}

    public enum Outcome {
        WRITTEN,
        MERGED,
        DROPPED,
        HELD,
        ERROR,
        /** Its package failed first. */
        NOT_REACHED,
        /** Its request is not green. */
        NOT_STORED,
        UNKNOWN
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
