package dev.loadstone.simulation.debug;

import dev.loadstone.load.run.PreparedLoad;
import dev.loadstone.model.Conflict;
import dev.loadstone.model.Refusal;
import dev.loadstone.security.RequiresSupport;
import dev.loadstone.simulation.PackageInput;
import dev.loadstone.simulation.Sandboxes;
import dev.loadstone.simulation.Setup;
import dev.loadstone.simulation.Simulation;
import dev.loadstone.simulation.Versions;
import jakarta.annotation.PreDestroy;
import java.time.Duration;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Service;

/** Starts debug sessions, and ends those that are open when the server stops. */
@Service
public class Debugger {
    public static final int MOST_SESSIONS = 4;

    private final Versions versions;
    private final Sandboxes sandboxes;
    private final Duration patience;
    private final Set<DebugSession> open = new HashSet<>();

    Debugger(Versions versions, Sandboxes sandboxes, @Value("${loadstone.debugger-timeout:5m}") Duration patience) {
        this.versions = versions;
        this.sandboxes = sandboxes;
        this.patience = patience;
    }

    /** Returns once the code has been checked. */
    @RequiresSupport
    public DebugSession start(
            Setup setup, PackageInput input, Collection<Breakpoint> breakpoints, DebugSession.Listener listener) {
        PreparedLoad load = versions.prepare(setup);
        DebugSession session = new DebugSession(breakpoints, patience, listener);
        synchronized (open) {
            if (open.size() >= MOST_SESSIONS) {
                throw new Conflict(MOST_SESSIONS
                        + " debug sessions are open, which is the most. Stop one, or wait until one times out.");
            }
            open.add(session);
        }
        Supplier<Simulation> work =
                () -> sandboxes.use(load, sandbox -> sandbox.simulate(input, setup.pastErrors(), session.probe()));
        Thread thread = new Thread(() -> run(session, work, listener), "debugger");
        thread.setDaemon(true);
        thread.start();
        return session;
    }

    private void run(DebugSession session, Supplier<Simulation> work, DebugSession.Listener listener) {
        Runnable report;
        try {
            Simulation simulation = work.get();
            report = () -> listener.finished(simulation);
        } catch (RuntimeException failure) {
            report = () -> listener.failed(failure instanceof CancellationException ? session.whyOver() : failure);
        } catch (OutOfMemoryError tooLarge) {
            report = () ->
                    listener.failed(new Refusal("The server ran out of memory. Narrow the package with a filter."));
        } finally {
            synchronized (open) {
                open.remove(session);
            }
        }
        report.run();
    }

    @PreDestroy
    void closeAll() {
        synchronized (open) {
            open.forEach(DebugSession::close);
        }
    }
}
