package dev.loadstone.model.definition;

import dev.loadstone.model.value.Name;
import org.jspecify.annotations.Nullable;

/**
 * A shared-memory area. It gives routines the area class of its name.
 *
 * @param root the class of each instance's root object
 * @param builder the class that builds an instance when a reader finds none
 */
public record AreaDefinition(
        Name name, String description, Name root, @Nullable Name builder) implements Definition {

    @Override
    public ObjectKind kind() {
        return ObjectKind.AREA;
    }

    /** Whether ABAP can use it as the name of a class. */
    public static boolean isClassName(Name name) {
        return name.isLegal() && !Character.isDigit(name.toString().charAt(0));
    }

    public boolean hasOnlyClassNames() {
        return isClassName(name) && isClassName(root) && (builder == null || isClassName(builder));
    }
}
