package dev.loadstone.service.load.run;

import dev.loadstone.data.store.write.StoreWrite;
import java.util.Set;

/**
 * A request's access to its target.
 *
 * @param written the packages that an earlier attempt wrote, and that are kept
 */
public record OpenWrite(StoreWrite store, Set<Integer> written) {}
