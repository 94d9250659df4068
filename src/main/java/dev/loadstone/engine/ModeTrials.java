package dev.loadstone.engine;

import dev.loadstone.row.Row;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the logic makes of before images with their own signs, by record. It tells code that drops an image for its
 * record mode from code that drops it for its values.
 *
 * @param withOwnMode null if no code that tests the mode can drop or add rows
 */
record ModeTrials(
        Map<Integer, List<Row>> withBlankMode, @Nullable Map<Integer, List<Row>> withOwnMode) {
    List<Row> asAfterImage(Image image) {
        return withBlankMode.getOrDefault(image.record(), List.of());
    }

    boolean modeChangesRowCount(Image image) {
        return withOwnMode != null
                && withOwnMode.getOrDefault(image.record(), List.of()).size()
                        != asAfterImage(image).size();
    }
}
