package dev.loadstone.service.simulation.debug;

import dev.loadstone.abap.CompiledFilter;
import dev.loadstone.abap.debug.Inspector;
import dev.loadstone.abap.runtime.host.Budget;
import dev.loadstone.abap.runtime.host.RoutineHost;
import dev.loadstone.abap.runtime.host.Routines;
import dev.loadstone.abap.runtime.value.Frame;
import dev.loadstone.abap.runtime.value.StatementListener;
import dev.loadstone.engine.program.LoadProgram;
import dev.loadstone.model.value.Selection;
import dev.loadstone.service.simulation.Probe;
import dev.loadstone.service.simulation.SimulatedPackageRun;
import dev.loadstone.service.simulation.Simulation;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** One run under the debugger. It holds a thread and a connection until it ends, is closed, or is left alone too long. */
public final class DebugSession implements AutoCloseable {
    public enum Move {
        INTO,
        OVER,
        OUT,
        CONTINUE
    }

    /** Is called on the session's threads: any number of pauses, then one of the other two. */
    public interface Listener {
        void paused(Pause pause);

        void finished(Simulation simulation);

        /** A {@link CancellationException} says that the session was closed or has timed out. */
        void failed(RuntimeException failure);
    }

    private final Listener listener;
    private final Duration patience;
    private final Stepper stepper;
    private final Semaphore leave = new Semaphore(0);
    private final AtomicBoolean paused = new AtomicBoolean();
    private volatile long lastHeardNanos = System.nanoTime();
    private volatile boolean closed;

    /** Without a breakpoint, it stops at the first statement. */
    DebugSession(Collection<Breakpoint> breakpoints, Duration patience, Listener listener) {
        this.listener = listener;
        this.patience = patience;
        stepper = new Stepper(breakpoints.isEmpty() ? Move.INTO : Move.CONTINUE);
        stepper.setBreakpoints(breakpoints);
    }

    /** They count from the next statement on. */
    public void setBreakpoints(Collection<Breakpoint> breakpoints) {
        stepper.setBreakpoints(breakpoints);
        keepAlive();
    }

    public void keepAlive() {
        lastHeardNanos = System.nanoTime();
    }

    /** Does nothing unless the routines are paused. */
    public void go(Move move) {
        keepAlive();
        if (paused.compareAndSet(true, false)) {
            stepper.go(move);
            leave.release();
        }
    }

    @Override
    public void close() {
        closed = true;
        leave.release();
    }

    private long nanosLeft() {
        return patience.toNanos() - (System.nanoTime() - lastHeardNanos);
    }

    boolean isOver() {
        return closed || nanosLeft() <= 0;
    }

    CancellationException whyOver() {
        return new CancellationException(
                closed
                        ? "The debugger was stopped."
                        : "The debugger was left alone for too long, and has ended to free its connection.");
    }

    Probe probe() {
        return new Probe() {
            @Override
            public Routines routines(LoadProgram program, RoutineHost host) {
                return program.routines().newRoutines(host, Hooks::new);
            }

            @Override
            public Selection run(CompiledFilter filter, RoutineHost host) {
                return filter.run(host, Hooks::new);
            }

            @Override
            public boolean watchesFilter() {
                return stepper.hasBreakpointInFilter();
            }

            // Pauses count as time, so it is the session's timeout that ends an endless loop.
            @Override
            public Budget budget() {
                return new Budget(Duration.ofDays(1), SimulatedPackageRun.BUDGET.memoryBytes());
            }

            @Override
            public boolean isCancelled() {
                return isOver();
            }
        };
    }

    private final class Hooks implements StatementListener {
        private final Inspector inspector;

        Hooks(Inspector inspector) {
            this.inspector = inspector;
        }

        @Override
        public void beforeStatement(Frame frame) {
            pauseFor(stepper.atStatement(frame, inspector), frame);
        }

        @Override
        public void beforeReturn(Frame frame) {
            pauseFor(stepper.atReturn(frame), frame);
        }

        @Override
        public void atBreakPoint(Frame frame) {
            pauseFor(stepper.atBreakPointStatement(), frame);
        }

        private void pauseFor(@Nullable String reason, Frame frame) {
            if (reason == null) {
                return;
            }
            stepper.stoppedAt(frame);
            // On another thread, so that the copies do not count toward the routine's memory.
            Pause pause =
                    CompletableFuture.supplyAsync(() -> describe(reason, frame)).join();
            paused.set(true);
            listener.paused(pause);
            awaitLeave();
        }

        private Pause describe(String reason, Frame innermost) {
            List<Pause.Call> calls = new ArrayList<>();
            for (Frame frame = innermost; frame != null; frame = frame.caller()) {
                // A method that only hands its call on to a redefinition is at no line.
                if (frame.line() > 0 || frame.equals(innermost) || frame.caller() == null) {
                    calls.add(new Pause.Call(
                            inspector.nameOf(frame), frame.where(), frame.line(), inspector.locals(frame)));
                }
            }
            return new Pause(reason, calls, inspector.globals(), inspector.systemFields());
        }

        private void awaitLeave() {
            try {
                boolean mayLeave = false;
                while (!mayLeave && !isOver()) {
                    mayLeave = leave.tryAcquire(nanosLeft(), TimeUnit.NANOSECONDS);
                }
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
                closed = true;
            }
            if (isOver()) {
                throw new CancellationException();
            }
        }
    }
}
