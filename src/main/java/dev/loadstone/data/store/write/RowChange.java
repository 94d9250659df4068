package dev.loadstone.data.store.write;

import dev.loadstone.data.row.Row;
import org.jspecify.annotations.Nullable;

/**
 * What a load would do to one row of a store. The rows have the store's stored fields.
 *
 * @param row as it would be afterwards, or as it was if it is deleted
 * @param before only of an updated row
 * @param partition empty if the store has none
 */
public record RowChange(Kind kind, Row row, @Nullable Row before, String partition) {
    public enum Kind {
        INSERTED,
        UPDATED,
        DELETED,
        UNCHANGED
    }
}
