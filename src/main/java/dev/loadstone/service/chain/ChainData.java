package dev.loadstone.service.chain;

import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * What the stores lack of a chain's data, whatever its last run says. It holds no row data.
 *
 * @param gaps by load, in the order of the run
 * @param openErrors the rows on the error stack of each load that has any
 */
public record ChainData(Map<Name, Gap> gaps, Map<Name, Long> openErrors) {
    private static final int MOST_NAMED = 5;

    public enum Gap {
        /** What it loaded has been rolled back, or its target emptied. */
        UNDONE,
        /** It is new in the chain, or has another source or target than in the last run. */
        NOT_RUN,
        /** A load that it waits for has been made good since it ran. */
        OUTDATED
    }

    public long openErrorRows() {
        return openErrors.values().stream().mapToLong(Long::longValue).sum();
    }

    List<String> sentences() {
        List<String> sentences = new ArrayList<>();
        for (Gap gap : Gap.values()) {
            List<Name> loads =
                    gaps.keySet().stream().filter(load -> gaps.get(load) == gap).toList();
            if (!loads.isEmpty()) {
                sentences.add(
                        switch (gap) {
                            case UNDONE -> "Rows of " + named(loads) + " were rolled back or deleted.";
                            case NOT_RUN -> "Yet to run: " + named(loads) + ".";
                            case OUTDATED -> "Yet to run after a repeated load: " + named(loads) + ".";
                        });
            }
        }
        long rows = openErrorRows();
        if (rows > 0) {
            sentences.add(String.format(
                    Locale.US,
                    "%,d %s on the error %s of %s.",
                    rows,
                    rows == 1 ? "row waits" : "rows wait",
                    openErrors.size() == 1 ? "stack" : "stacks",
                    named(openErrors.keySet())));
        }
        return sentences;
    }

    private static String named(Collection<Name> loads) {
        return loads.stream().limit(MOST_NAMED).map(Name::id).collect(Collectors.joining(", "))
                + (loads.size() > MOST_NAMED ? " and " + (loads.size() - MOST_NAMED) + " more" : "");
    }
}
