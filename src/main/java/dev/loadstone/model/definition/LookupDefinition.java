package dev.loadstone.model.definition;

import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Ordered;
import dev.loadstone.model.value.Selection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A read of another store, once per source row.
 *
 * @param match store field to source field
 * @param keyDate the source field that picks the interval of time-dependent master data; null for the day of the load
 */
public record LookupDefinition(
        Name store,
        Map<Name, Name> match,
        Map<Name, Selection> where,
        @Nullable Name keyDate,
        @Nullable Latest latest,
        OnMiss onMiss,
        Strategy strategy) {

    public LookupDefinition {
        match = Ordered.copyOf(match);
        where = Ordered.copyOf(where);
    }

    public LookupDefinition withStrategy(Strategy other) {
        return new LookupDefinition(store, match, where, keyDate, latest, onMiss, other);
    }

    /** Picks the row with the last value of the store field on or before the source field's. */
    public record Latest(Name storeField, Name sourceField) {}

    public enum OnMiss {
        INITIAL,
        SKIP,
        ERROR
    }

    public enum Strategy {
        AUTO,
        ROW,
        PACKAGE,
        LOAD,
        SHARED
    }
}
