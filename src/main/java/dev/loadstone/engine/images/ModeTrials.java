package dev.loadstone.engine.images;

import dev.loadstone.data.row.Row;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * What the logic makes of a package's before images under other record modes and signs. It tells what code does for an
 * image's mode from what it does for its values. A trial runs when it is first asked for.
 */
final class ModeTrials {
    enum Trial {
        AS_AFTER_IMAGE,
        AS_NEW_IMAGE,
        /** The image's mode, and its row's signs. */
        WITH_OWN_SIGNS,
        /** The image's negated numbers, and a blank mode. */
        WITHOUT_MODE;

        String modeOf(Image image) {
            return switch (this) {
                case AS_AFTER_IMAGE, WITHOUT_MODE -> "";
                case AS_NEW_IMAGE -> "N";
                case WITH_OWN_SIGNS -> image.mode();
            };
        }
    }

    private final Function<Trial, Map<Integer, List<Row>>> run;
    private final Map<Trial, Map<Integer, List<Row>>> results = new EnumMap<>(Trial.class);

    /** @param run gives the results by record */
    ModeTrials(Function<Trial, Map<Integer, List<Row>>> run) {
        this.run = run;
    }

    List<Row> of(Image image, Trial trial) {
        return results.computeIfAbsent(trial, run).getOrDefault(image.record(), List.of());
    }
}
