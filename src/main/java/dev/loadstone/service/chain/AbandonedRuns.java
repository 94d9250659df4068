package dev.loadstone.service.chain;

import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.platform.database.RepairLoop;
import dev.loadstone.service.request.RequestLog;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.service.request.RequestSummary;
import java.util.List;
import java.util.Objects;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Ends the runs that nobody works on, so that they can be restarted: after a crash, or a commit whose answer was lost. */
@Component
class AbandonedRuns implements SmartInitializingSingleton {
    private static final String CRASHED = "The server ended during the run.";
    private static final String LOST = "The server lost track of the run, as when the database goes away at its start.";

    private final RepairLoop patrol = new RepairLoop("abandoned-runs", this::endAll);
    private final ConnectionSource database;
    private final RequestLog requests;
    private final RunLog log;
    private final ActiveRuns active;

    AbandonedRuns(ConnectionSource database, RequestLog requests, RunLog log, ActiveRuns active) {
        this.database = database;
        this.requests = requests;
        this.log = log;
        this.active = active;
    }

    /** Only one server has the database, so whatever is running at its start has lost its server. */
    @Override
    public void afterSingletonsInstantiated() {
        log.announceLastEnds();
        endAll(CRASHED);
        patrol.start();
    }

    @EventListener(ContextClosedEvent.class)
    void stop() {
        patrol.close();
    }

    void endAll() {
        endAll(LOST);
    }

    private void endAll(String reason) {
        for (ChainRun run : database.inTransaction(connection -> RunTable.select(connection, "status = 'RUNNING'"))) {
            patrol.repair("run " + run.id(), () -> active.unlessActive(run.id(), () -> end(log.get(run.id()), reason)));
        }
    }

    private void end(ChainRun run, String reason) {
        if (!run.status().hasEnded()) {
            List<ChainStep> steps =
                    run.steps().stream().map(step -> settled(step, reason)).toList();
            steps.forEach(step -> log.record(run, step));
            log.end(
                    run,
                    steps.stream().allMatch(step -> step.status() == StepStatus.GREEN)
                            ? RequestStatus.GREEN
                            : RequestStatus.RED);
        }
    }

    private ChainStep settled(ChainStep step, String reason) {
        return switch (step.status()) {
            case WAITING -> step.skipped(reason);
            case RUNNING -> endedLikeItsRequest(step, reason);
            case GREEN, RED, CANCELLED, SKIPPED -> step;
        };
    }

    private ChainStep endedLikeItsRequest(ChainStep step, String reason) {
        // The request may have been published just before the crash.
        RequestSummary request = requests.get(Objects.requireNonNull(step.request()));
        return request.status() == RequestStatus.GREEN
                ? new ChainStep(
                        step.dtp(),
                        step.waitsFor(),
                        StepStatus.GREEN,
                        request.id(),
                        step.startedAt(),
                        request.endedAt(),
                        "")
                : step.ended(StepStatus.RED, reason);
    }
}
