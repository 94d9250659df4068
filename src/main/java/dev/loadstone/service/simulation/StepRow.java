package dev.loadstone.service.simulation;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.engine.figures.LoadMessage;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One row as a step left it, or as it was when the step took it out.
 *
 * @param record the number of the extracted row that it stems from; 0 if a routine made it without one
 * @param before only of a changed row
 * @param cause why it is in error or held back
 */
public record StepRow(
        int record,
        Fate fate,
        RowType type,
        Row row,
        @Nullable Row before,
        @Nullable LoadMessage cause) {

    public enum Fate {
        PASSED,
        CHANGED,
        ADDED,
        DROPPED,
        MERGED,
        /** A before image, for which what its row put in is taken back. */
        TAKES_BACK,
        ERROR,
        HELD;

        public boolean goesOn() {
            return this == PASSED || this == CHANGED || this == ADDED;
        }
    }

    public Map<String, String> texts() {
        return type.format(row);
    }

    /** The earlier texts of the fields that the step changed. */
    public Map<String, String> changedFrom() {
        Map<String, String> earlier = before == null ? new LinkedHashMap<>() : type.format(before);
        earlier.entrySet().removeAll(texts().entrySet());
        return earlier;
    }
}
