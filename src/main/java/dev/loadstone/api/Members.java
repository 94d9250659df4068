package dev.loadstone.api;

import dev.loadstone.model.Refusal;
import org.jspecify.annotations.Nullable;

/** Checks the members of a JSON body. */
final class Members {
    private Members() {}

    static <T> T required(@Nullable T value, String name) {
        if (value == null) {
            throw new Refusal("The body lacks the member " + name);
        }
        return value;
    }
}
