package dev.loadstone.service.simulation.debug;

import dev.loadstone.engine.PackageProcessor;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.RequiresSupport;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.load.state.PreparedLoad;
import dev.loadstone.service.simulation.PackageChoice;
import dev.loadstone.service.simulation.PackageFinder;
import dev.loadstone.service.simulation.PackageInput;
import dev.loadstone.service.simulation.Probe;
import dev.loadstone.service.simulation.Sandbox;
import dev.loadstone.service.simulation.Sandboxes;
import dev.loadstone.service.simulation.SimulatedVersions;
import dev.loadstone.service.simulation.Simulation;
import dev.loadstone.service.simulation.SimulationSetup;
import jakarta.annotation.PreDestroy;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Service;

/** Starts debug sessions, and ends those that are open when the server stops. */
@Service
public class Debugger {
    public static final int MOST_SESSIONS = 4;

    private final SimulatedVersions versions;
    private final Sandboxes sandboxes;
    private final PackageFinder finder;
    private final Duration patience;
    private final Set<DebugSession> open = new HashSet<>();

    Debugger(
            SimulatedVersions versions,
            Sandboxes sandboxes,
            PackageFinder finder,
            @Value("${loadstone.debugger-timeout:5m}") Duration patience) {
        this.versions = versions;
        this.sandboxes = sandboxes;
        this.finder = finder;
        this.patience = patience;
    }

    private interface Rows {
        PackageInput read(Sandbox sandbox, Probe probe) throws SQLException;
    }

    /** Returns once the code has been checked. The session reads the rows, so it stops in filter routines too. */
    @RequiresSupport
    public DebugSession start(
            SimulationSetup setup,
            PackageChoice choice,
            Map<Name, Selection> filter,
            Collection<Breakpoint> breakpoints,
            DebugSession.Listener listener) {
        return launch(setup, (sandbox, probe) -> finder.find(sandbox, choice, filter, probe), breakpoints, listener);
    }

    /** On the rows of an earlier simulation. */
    @RequiresSupport
    public DebugSession start(
            SimulationSetup setup,
            PackageInput input,
            Collection<Breakpoint> breakpoints,
            DebugSession.Listener listener) {
        return launch(setup, (sandbox, probe) -> input, breakpoints, listener);
    }

    private DebugSession launch(
            SimulationSetup setup, Rows rows, Collection<Breakpoint> breakpoints, DebugSession.Listener listener) {
        String user = CurrentUser.name();
        Role role = CurrentUser.role();
        PreparedLoad load = versions.prepare(setup);
        DebugSession session = new DebugSession(breakpoints, patience, listener);
        synchronized (open) {
            if (open.size() >= MOST_SESSIONS) {
                throw new Conflict(MOST_SESSIONS
                        + " debug sessions are open, which is the most. Stop one, or wait until one times out.");
            }
            open.add(session);
        }
        Probe probe = session.probe();
        Supplier<Simulation> work = () -> sandboxes.use(
                load,
                "a debug session",
                sandbox -> sandbox.simulate(rows.read(sandbox, probe), setup.pastErrors(), probe));
        PackageProcessor.startWorker(
                () -> run(session, () -> CurrentUser.callAs(user, role, work), listener), "debugger");
        return session;
    }

    private void run(DebugSession session, Supplier<Simulation> work, DebugSession.Listener listener) {
        Runnable report;
        try {
            Simulation simulation = work.get();
            report = () -> listener.finished(simulation);
        } catch (RuntimeException failure) {
            RuntimeException reason = session.isOver() ? session.whyOver() : failure;
            report = () -> listener.failed(reason);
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
