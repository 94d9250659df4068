package dev.loadstone.service.simulation.debug;

import dev.loadstone.abap.debug.Inspector;
import dev.loadstone.abap.debug.StopCondition;
import dev.loadstone.abap.runtime.value.Frame;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Refusal;
import java.util.Optional;
import java.util.function.BiPredicate;

/**
 * A line at whose statements the debugger stops.
 *
 * @param where the routine, as messages name it
 * @param condition ABAP, or empty; with one that cannot be read, the debugger always stops and says why
 */
public record Breakpoint(Place where, int line, String condition) {
    public Breakpoint {
        condition = condition.strip();
    }

    /** Why the condition cannot be read. */
    public Optional<String> fault() {
        try {
            BiPredicate<Inspector, Frame> unused = parse();
            return Optional.empty();
        } catch (Refusal unreadable) {
            return Optional.ofNullable(unreadable.getMessage());
        }
    }

    /** It throws a {@link Refusal} where the condition cannot be tested. */
    BiPredicate<Inspector, Frame> test() {
        try {
            return parse();
        } catch (Refusal unreadable) {
            return (inspector, frame) -> {
                throw unreadable;
            };
        }
    }

    private BiPredicate<Inspector, Frame> parse() {
        return condition.isEmpty() ? (inspector, frame) -> true : new StopCondition(condition)::holds;
    }

    /** Whether the routine is one of a DTP's filter. */
    public static boolean isFilter(Place where) {
        return where.isWithin(Place.FILTER);
    }
}
