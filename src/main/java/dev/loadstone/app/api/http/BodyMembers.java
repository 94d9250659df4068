package dev.loadstone.app.api.http;

import dev.loadstone.model.problem.Refusal;
import org.jspecify.annotations.Nullable;

/** Checks the members of a JSON body. */
public final class BodyMembers {
    private BodyMembers() {}

    public static <T> T required(@Nullable T value, String name) {
        if (value == null) {
            throw new Refusal("The body lacks the member " + name);
        }
        return value;
    }
}
