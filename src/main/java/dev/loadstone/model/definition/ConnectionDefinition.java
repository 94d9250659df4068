package dev.loadstone.model.definition;

import dev.loadstone.model.value.Name;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** A database that sources read. A typed password is kept apart, so that no export or history can hold it. */
public record ConnectionDefinition(
        Name name,
        String description,
        String url,
        String user,
        @Nullable String passwordVariable) implements Definition, Serializable {

    @Override
    public ObjectKind kind() {
        return ObjectKind.CONNECTION;
    }
}
