package dev.loadstone.service.load.history;

import dev.loadstone.data.source.delta.Reading;
import java.util.List;
import java.util.Set;

/**
 * How a request follows the earlier ones of its target.
 *
 * @param replaced the requests whose rows give way: all of them, or those in the partition that it reloads
 * @param seen the target's last publication at the time that this was decided
 */
public record Succession(List<Reading> readings, Set<Long> replaced, long seen) {
    /** Rows from the error stack were read, and weighed, when they were put there. */
    static final Succession OF_STACK = new Succession(List.of(), Set.of(), 0);
}
