package dev.loadstone.abap.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The GROUP BY of a LOOP or FOR: either a single {@code key}, or {@code components}.
 *
 * @param size the component given as GROUP SIZE
 * @param index the component given as GROUP INDEX
 */
public record Grouping(
        @Nullable Expression key,
        List<Binding> components,
        @Nullable Identifier size,
        @Nullable Identifier index,
        Order order) {

    public enum Order {
        AS_FOUND,
        ASCENDING,
        DESCENDING
    }
}
