package dev.loadstone.load.run;

import dev.loadstone.engine.images.ImageTerms;
import dev.loadstone.model.Name;
import dev.loadstone.source.delta.ReadAhead;
import dev.loadstone.store.StoreWrite;
import java.util.List;
import java.util.NavigableMap;
import org.jspecify.annotations.Nullable;

/**
 * Where a request's rows go.
 *
 * @param partition the only one that takes rows, if the request replaces it
 * @param readAhead as the extraction gives it
 */
public record Destination(
        PreparedLoad load,
        long request,
        StoreWrite write,
        @Nullable Name partition,
        NavigableMap<Long, List<ReadAhead>> readAhead,
        ImageTerms terms) {}
