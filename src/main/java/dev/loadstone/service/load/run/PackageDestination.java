package dev.loadstone.service.load.run;

import dev.loadstone.data.source.ReadAhead;
import dev.loadstone.data.store.write.StoreWrite;
import dev.loadstone.engine.program.ImageTerms;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.load.state.PreparedLoad;
import java.util.List;
import java.util.NavigableMap;
import org.jspecify.annotations.Nullable;

/**
 * Where a request's rows go.
 *
 * @param partition the only one that takes rows, if the request replaces it
 * @param readAhead as the extraction gives it
 */
public record PackageDestination(
        PreparedLoad load,
        long request,
        StoreWrite write,
        @Nullable Name partition,
        NavigableMap<Long, List<ReadAhead>> readAhead,
        ImageTerms terms) {}
