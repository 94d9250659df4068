package dev.loadstone.abap.runtime.area;

import dev.loadstone.abap.query.AreaContent;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.ObjectLayout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A committed instance.
 *
 * @param circumstances those of the load that built it, or null if a routine wrote it
 */
public record FrozenContent(
        Cell root,
        List<ObjectLayout> classes,
        long bytes,
        long rows,
        List<String> attributes,
        @Nullable List<Object> circumstances)
        implements AreaContent {

    FrozenContent builtUnder(List<Object> given) {
        return new FrozenContent(root, classes, bytes, rows, attributes, given);
    }

    @Override
    public boolean isBuilt() {
        return circumstances != null;
    }
}
