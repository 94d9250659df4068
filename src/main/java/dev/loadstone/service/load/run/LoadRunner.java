package dev.loadstone.service.load.run;

import dev.loadstone.data.sql.Snapshot;
import dev.loadstone.data.store.table.StoreLocks;
import dev.loadstone.engine.PackageCut;
import dev.loadstone.engine.errors.GroupingNeeded;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.database.LoadConnections;
import dev.loadstone.service.load.history.PartitionReloads;
import dev.loadstone.service.load.history.RequestInput;
import dev.loadstone.service.load.plan.ImagePlanner;
import dev.loadstone.service.load.plan.InputPlanner;
import dev.loadstone.service.load.state.LoadPreparer;
import dev.loadstone.service.load.state.PreparedLoad;
import dev.loadstone.service.load.state.RunningRequest;
import dev.loadstone.service.load.state.StopSignal;
import dev.loadstone.service.load.state.StoppableWait;
import dev.loadstone.service.request.RequestLog;
import dev.loadstone.service.request.RequestSettings;
import dev.loadstone.service.request.RequestSummary;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Takes a queued request to its end, on the calling thread. */
@Component
public class LoadRunner {
    private static final Logger LOG = LoggerFactory.getLogger(LoadRunner.class);
    private static final int CONNECTIONS_PER_WORKER = 2;

    private final LoadPreparer preparer;
    private final LoadConnections connections;
    private final RequestLog requests;
    private final Inboxes inboxes;
    private final InputPlanner inputs;
    private final WriteOpener writes;
    private final Map<DtpDefinition.Engine, PackageExecutor> workforces;
    private final KeyChecks keyChecks;
    private final RequestPublisher publisher;
    private final StoppedRequests stopped;

    LoadRunner(
            LoadPreparer preparer,
            LoadConnections connections,
            RequestLog requests,
            Inboxes inboxes,
            InputPlanner inputs,
            WriteOpener writes,
            List<PackageExecutor> workforces,
            KeyChecks keyChecks,
            RequestPublisher publisher,
            StoppedRequests stopped) {
        this.preparer = preparer;
        this.connections = connections;
        this.requests = requests;
        this.inboxes = inboxes;
        this.inputs = inputs;
        this.writes = writes;
        this.workforces =
                workforces.stream().collect(Collectors.toMap(PackageExecutor::engine, workforce -> workforce));
        this.keyChecks = keyChecks;
        this.publisher = publisher;
        this.stopped = stopped;
    }

    /** A {@code Refusal} if the request's engine cannot be used. */
    public void check(RequestSettings settings) {
        workforce(settings.engine()).check();
    }

    private PackageExecutor workforce(DtpDefinition.Engine engine) {
        return Objects.requireNonNull(workforces.get(engine));
    }

    public void run(RequestSummary request, StopSignal signal) {
        PackageExecutor workforce = workforce(request.settings().engine());
        int workers = Math.min(
                request.settings().workers(),
                Math.min(workforce.capacity(), (connections.capacity() - 1) / CONNECTIONS_PER_WORKER));
        try (LoadConnections.Reservation reserved = StoppableWait.untilStopped(
                        signal, () -> connections.reserve(1 + CONNECTIONS_PER_WORKER * workers));
                Connection coordinator = connections.open();
                StopSignal.Watch watch = signal.watch(coordinator)) {
            workforce.prepare(request.id(), signal);
            inboxes.collect(coordinator, request, signal);
            runLocked(request, workers, coordinator, signal);
        } catch (SQLException | RuntimeException | Error failure) {
            LOG.debug("Request {} ended early", request.id(), failure);
            signal.fail(failure, 0);
            stopped.record(request.id(), Objects.requireNonNull(signal.reason()));
        }
    }

    private void runLocked(RequestSummary queued, int workers, Connection coordinator, StopSignal signal)
            throws SQLException {
        while (true) {
            signal.check();
            PreparedLoad load =
                    preparer.prepare(Name.ofId(queued.dtp()), queued.settings().buffering());
            preparer.refuseInheritedProblems(load);
            try (StoreLocks locks = StoreLocks.share(
                    coordinator,
                    load.model(),
                    load.stores(),
                    "a load of " + queued.dtp() + " (request " + queued.id() + ")")) {
                // The locks may have waited for a change of the model.
                if (preparer.isCurrent(load)) {
                    PartitionReloads.lock(coordinator, load, queued.settings());
                    RequestSummary request = requests.change(
                            queued.id(), entity -> entity.start(load.plan().definition(), load.versionsByLabel()));
                    RunningRequest run = new RunningRequest(
                            request,
                            load,
                            load.needsOneWorker() ? 1 : workers,
                            coordinator,
                            Snapshot.export(coordinator),
                            ZonedDateTime.now(request.settings().zone()),
                            signal);
                    runInSnapshot(run);
                    return;
                }
            }
        }
    }

    private void runInSnapshot(RunningRequest run) throws SQLException {
        keyChecks.checkStored(run);
        PackageCut first = ImagePlanner.firstCut(
                run.coordinator(), run.load(), run.settings().reloadsErrors());
        try {
            attempt(run, first);
        } catch (GroupingNeeded needed) {
            attempt(
                    run,
                    PackageCut.byKey(run.load().dtp(), run.load().program()).replacing(first));
        }
    }

    private void attempt(RunningRequest run, PackageCut cut) throws SQLException {
        try (RequestInput input = inputs.plan(run, cut);
                StopSignal.Watch watch = run.signal().watch(input.extraction()::cancel)) {

            OpenWrite write = writes.open(run, input);
            inboxes.warnOfUnstaged(run);
            // On a cluster, any package can go to another executor.
            workforce(
                            run.load().needsOneWorker()
                                    ? DtpDefinition.Engine.EMBEDDED
                                    : run.settings().engine())
                    .runPackages(run, input, write);
            keyChecks.checkCut(run, cut, write);
            publisher.publish(run, input, write);
        }
    }
}
