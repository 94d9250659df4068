package dev.loadstone.service.simulation.debug;

import dev.loadstone.abap.debug.Inspector;
import dev.loadstone.abap.library.AreaClasses;
import dev.loadstone.abap.runtime.value.Frame;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.service.simulation.CodeLine;
import java.util.Collection;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Decides at each statement whether to stop. It is asked on the routines' thread, and told on others. */
final class Stepper {
    private volatile Map<CodeLine, BiPredicate<Inspector, Frame>> breakpoints = Map.of();
    private volatile DebugSession.Move move;
    private @Nullable Frame origin;
    private @Nullable CodeLine originLine;
    private boolean justStopped;
    private boolean leftLine;

    Stepper(DebugSession.Move first) {
        move = first;
    }

    void setBreakpoints(Collection<Breakpoint> given) {
        breakpoints = given.stream()
                .collect(Collectors.toMap(
                        breakpoint -> new CodeLine(breakpoint.where(), breakpoint.line()),
                        Breakpoint::test,
                        (first, second) -> second));
    }

    boolean hasBreakpointInFilter() {
        return breakpoints.keySet().stream().anyMatch(place -> Breakpoint.isFilter(place.where()));
    }

    void go(DebugSession.Move next) {
        move = next;
    }

    void stoppedAt(Frame frame) {
        origin = frame;
        originLine = lineOf(frame);
        justStopped = true;
        leftLine = false;
    }

    /** The reason to stop before the frame's statement, or null. */
    @Nullable
    String atStatement(Frame frame, Inspector inspector) {
        boolean sameLine = frame.equals(origin) && lineOf(frame).equals(originLine);
        leftLine |= frame.equals(origin) && !sameLine;
        // A line is announced for each of its statements, and a loop's once more for its first pass.
        boolean repeated = sameLine && !leftLine;
        justStopped = false;
        String reason = repeated ? null : atBreakpoint(frame, inspector);
        return reason == null && !sameLine && endsStep(frame) ? "Step" : reason;
    }

    @Nullable
    String atBreakPointStatement() {
        return justStopped ? null : "BREAK-POINT";
    }

    /** A step over a routine's last statement would otherwise never show what that statement did. */
    @Nullable
    String atReturn(Frame frame) {
        justStopped = false;
        return frame.equals(origin) && (move == DebugSession.Move.INTO || move == DebugSession.Move.OVER)
                ? "End of the routine"
                : null;
    }

    private static CodeLine lineOf(Frame frame) {
        return new CodeLine(frame.where(), frame.line());
    }

    private boolean endsStep(Frame frame) {
        return switch (move) {
            case INTO -> !AreaClasses.holds(frame.where());
            case OVER -> !isWithinOrigin(frame.caller());
            case OUT -> !isWithinOrigin(frame);
            case CONTINUE -> false;
        };
    }

    private boolean isWithinOrigin(@Nullable Frame innermost) {
        for (Frame frame = innermost; frame != null; frame = frame.caller()) {
            if (frame.equals(origin)) {
                return true;
            }
        }
        return false;
    }

    private @Nullable String atBreakpoint(Frame frame, Inspector inspector) {
        BiPredicate<Inspector, Frame> condition = breakpoints.get(lineOf(frame));
        try {
            return condition != null && condition.test(inspector, frame) ? "Breakpoint" : null;
        } catch (Refusal untestable) {
            return "The breakpoint's condition cannot be tested. " + untestable.getMessage();
        }
    }
}
