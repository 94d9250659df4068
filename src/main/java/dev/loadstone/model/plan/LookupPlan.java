package dev.loadstone.model.plan;

import dev.loadstone.model.definition.LookupDefinition;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A checked lookup.
 *
 * @param keys store field and the source field that it must equal
 * @param latest store field and the source field that it must not exceed, for a {@code latest} lookup
 * @param keyDate the source field with the key date, if the lookup names one
 * @param fields the store's fields that rules and formulas may use: the shape of a row that the lookup gives
 */
public record LookupPlan(
        Name name,
        LookupDefinition definition,
        StoreDefinition store,
        List<Match> keys,
        @Nullable Match latest,
        @Nullable Field keyDate,
        List<Field> fields) {

    public record Match(Field storeField, Field sourceField) {}

    public LookupPlan withFields(List<Field> other) {
        return new LookupPlan(name, definition, store, keys, latest, keyDate, other);
    }

    public Place where() {
        return Place.LOOKUPS.child(name);
    }
}
