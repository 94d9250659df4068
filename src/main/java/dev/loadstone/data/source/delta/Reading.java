package dev.loadstone.data.source.delta;

import dev.loadstone.model.value.Name;
import java.util.Set;

/**
 * What a request reads of a source, or of a store that holds rows.
 *
 * @param items the files, each known by the first one that had its rows; or the store's publications
 * @param superseded the publications that those have replaced, and that it therefore reads again in their new form
 * @param whole whether it reads all that the table or store has now, and so again what any earlier request read of it
 */
public record Reading(Name origin, Kind kind, Set<Long> items, Set<Long> superseded, boolean whole) {
    public Reading(Name origin, Kind kind, Set<Long> items, boolean whole) {
        this(origin, kind, items, Set.of(), whole);
    }

    public enum Kind {
        FILES,
        STORE,
        TABLE
    }

    public boolean isEmpty() {
        return kind != Kind.TABLE && items.isEmpty();
    }

    /** Whether it reads all that the earlier one read, but for filters. */
    public boolean covers(Reading earlier) {
        return origin.equals(earlier.origin)
                && kind == earlier.kind
                && (whole
                        || (kind != Kind.TABLE
                                && earlier.items.stream()
                                        .allMatch(item -> items.contains(item) || superseded.contains(item))));
    }
}
