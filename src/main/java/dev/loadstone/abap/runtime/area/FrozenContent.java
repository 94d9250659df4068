package dev.loadstone.abap.runtime.area;

import dev.loadstone.abap.query.AreaContent;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.ObjectLayout;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A committed instance.
 *
 * @param indexBytes of the indexes that readers have built so far
 * @param circumstances those of the load that built it, or null if a routine wrote it
 */
public record FrozenContent(
        Cell root,
        List<ObjectLayout> classes,
        long dataBytes,
        LongSupplier indexBytes,
        long rows,
        List<String> attributes,
        @Nullable List<Object> circumstances)
        implements AreaContent {

    FrozenContent builtUnder(List<Object> given) {
        return new FrozenContent(root, classes, dataBytes, indexBytes, rows, attributes, given);
    }

    @Override
    public long bytes() {
        return dataBytes + indexBytes.getAsLong();
    }

    @Override
    public boolean isBuilt() {
        return circumstances != null;
    }
}
