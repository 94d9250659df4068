package dev.loadstone.service.simulation.debug;

import dev.loadstone.abap.debug.StopCondition;
import dev.loadstone.model.problem.Place;

/**
 * A line at whose statements the debugger stops.
 *
 * @param where the routine, as messages name it
 * @param condition ABAP, or empty
 */
public record Breakpoint(Place where, int line, String condition) {
    /** Refuses a condition that cannot be read. */
    public Breakpoint {
        condition = condition.strip();
        if (!condition.isEmpty()) {
            StopCondition unused = new StopCondition(condition);
        }
    }

    /** Whether the routine is one of a DTP's filter. */
    public static boolean isFilter(Place where) {
        return where.isWithin(Place.FILTER);
    }
}
