package dev.loadstone.chain;

import dev.loadstone.monitor.RequestLog;
import dev.loadstone.monitor.RequestSummary;
import dev.loadstone.monitor.Status;
import dev.loadstone.sql.ConnectionSource;
import java.util.List;
import java.util.Objects;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.stereotype.Component;

/** Ends the runs that a crash left behind, so that they can be restarted. */
@Component
class CrashedRuns implements SmartInitializingSingleton {
    private static final String REASON = "The server ended during the run.";

    private final ConnectionSource database;
    private final RequestLog requests;
    private final RunLog log;

    CrashedRuns(ConnectionSource database, RequestLog requests, RunLog log) {
        this.database = database;
        this.requests = requests;
        this.log = log;
    }

    /** Only one server has the database, so whatever is running at its start has lost its server. */
    @Override
    public void afterSingletonsInstantiated() {
        log.announceLastEnds();
        database.inTransaction(connection -> RunTable.select(connection, "status = 'RUNNING'"))
                .forEach(this::end);
    }

    void end(ChainRun run) {
        List<ChainStep> steps = run.steps().stream().map(this::settled).toList();
        steps.forEach(step -> log.record(run, step));
        log.end(run, steps.stream().allMatch(step -> step.status() == StepStatus.GREEN) ? Status.GREEN : Status.RED);
    }

    private ChainStep settled(ChainStep step) {
        if (step.status() == StepStatus.WAITING) {
            return step.skipped(REASON);
        }
        if (step.status() != StepStatus.RUNNING) {
            return step;
        }
        // The request may have been published just before the crash.
        RequestSummary request = requests.get(Objects.requireNonNull(step.request()));
        return request.status() == Status.GREEN
                ? new ChainStep(
                        step.dtp(),
                        step.waitsFor(),
                        StepStatus.GREEN,
                        request.id(),
                        step.startedAt(),
                        request.endedAt(),
                        "")
                : step.ended(StepStatus.RED, REASON);
    }
}
