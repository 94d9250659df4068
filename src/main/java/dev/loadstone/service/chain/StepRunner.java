package dev.loadstone.service.chain;

import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.NotFound;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import dev.loadstone.platform.database.Outage;
import dev.loadstone.platform.database.Retries;
import dev.loadstone.service.catalog.Catalog;
import dev.loadstone.service.load.LoadOptions;
import dev.loadstone.service.load.Loads;
import dev.loadstone.service.load.state.ActiveLoads;
import dev.loadstone.service.request.RequestLog;
import dev.loadstone.service.request.RequestMonitor;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.service.request.RequestSummary;
import java.time.Duration;
import java.time.ZoneId;
import java.util.Optional;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Runs one step's load, on the calling thread. */
@Component
class StepRunner {
    private static final Logger LOG = LoggerFactory.getLogger(StepRunner.class);
    private static final Duration ASK_AGAIN = Duration.ofMillis(200);

    private final Loads loads;
    private final ActiveLoads active;
    private final RequestLog requests;
    private final RequestMonitor monitor;
    private final RunLog log;
    private final Catalog catalog;
    private final StaleSteps stale;

    StepRunner(
            Loads loads,
            ActiveLoads active,
            RequestLog requests,
            RequestMonitor monitor,
            RunLog log,
            Catalog catalog,
            StaleSteps stale) {
        this.stale = stale;
        this.loads = loads;
        this.active = active;
        this.requests = requests;
        this.monitor = monitor;
        this.log = log;
        this.catalog = catalog;
    }

    /** Returns the step as it has ended, whatever happens. */
    ChainStep run(ChainRun run, ChainStep waiting, HaltSignal halt) {
        ChainStep step = waiting;
        try {
            Optional<Long> request = start(run, step, halt);
            if (request.isEmpty()) {
                return step.skipped(halt.reason().orElseThrow());
            }
            long id = request.get();
            step = step.running(id);
            halt.started(id);
            log.record(run, step);
            if (halt.isCancellation()) {
                cancel(id);
            }
            RequestStatus outcome = outcomeOf(id);
            halt.ended(id);
            return switch (outcome) {
                case GREEN -> step.ended(StepStatus.GREEN, "");
                case RED -> step.ended(StepStatus.RED, whyRed(id));
                case QUEUED, RUNNING ->
                    step.ended(
                            StepStatus.RED,
                            "The end of request " + id + " could not be recorded. The server's log has the details.");
                case CANCELLED, ROLLED_BACK ->
                    step.ended(StepStatus.CANCELLED, "Request " + id + " was " + Words.of(outcome) + ".");
            };
        } catch (Refusal | NotFound refused) {
            return step.ended(StepStatus.RED, String.valueOf(refused.getMessage()));
        } catch (RuntimeException | Error failure) {
            LOG.error("Step {} of run {} failed", step.dtp(), run.id(), failure);
            return step.ended(
                    StepStatus.RED,
                    Outage.of(failure)
                            .map(Outage::message)
                            .orElse("The load could not be started or followed. The server's log has the details."));
        }
    }

    /** Keeps asking while the database is away: a step must not be red if its request has turned green. */
    private RequestStatus outcomeOf(long request) {
        return Retries.untilDone(
                "learn the outcome of request " + request,
                ASK_AGAIN,
                () -> loads.awaitEnd(request).status());
    }

    /** Waits while someone else runs the DTP: that request may have begun before this step's input was there. */
    private Optional<Long> start(ChainRun run, ChainStep step, HaltSignal halt) {
        Name dtp = Name.ofId(step.dtp());
        stale.refuseLeftovers(run, dtp);
        for (int attempt = 0; halt.reason().isEmpty(); attempt++) {
            if (!active.isRunning(dtp)) {
                try {
                    return repairedByHand(step)
                            .or(() -> Optional.of(loads.start(dtp, LoadOptions.DEFAULT, zoneOf(run))
                                    .id()));
                } catch (Conflict overtaken) {
                    LOG.debug("{} was started by someone else first", dtp, overtaken);
                }
            }
            if (attempt == 0) {
                log.record(run, step.heldUp("Another request of this DTP is running."));
            }
            halt.await(ASK_AGAIN);
        }
        return Optional.empty();
    }

    private ZoneId zoneOf(ChainRun run) {
        return catalog.model().all(ChainDefinition.class).stream()
                .filter(chain -> chain.name().id().equals(run.chain()))
                .findFirst()
                .map(ChainDefinition::zone)
                .orElseGet(ZoneId::systemDefault);
    }

    /** A full load that support has finished since the step failed must not be loaded twice. A delta knows by itself. */
    private Optional<Long> repairedByHand(ChainStep step) {
        if (step.request() == null) {
            return Optional.empty();
        }
        RequestSummary failed = requests.get(step.request());
        return Stream.concat(Stream.of(failed), requests.laterGreen(failed).stream())
                .filter(request -> request.status() == RequestStatus.GREEN
                        && request.settings().mode() == DtpDefinition.Mode.FULL)
                .filter(request -> !request.settings().reloadsErrors()
                        && request.settings().partition() == null)
                .map(RequestSummary::id)
                .findFirst();
    }

    void cancel(long request) {
        try {
            loads.cancel(request);
        } catch (Conflict endedMeanwhile) {
            LOG.debug("Request {} ended before it could be cancelled", request, endedMeanwhile);
        }
    }

    /** Viewers and alerts show this, so it quotes no message that may hold a row's values. */
    private String whyRed(long request) {
        return monitor.whyStopped(request)
                .map(message -> message.mayHoldRowData()
                        ? "The load failed" + (message.where().isEmpty() ? "" : " at " + message.where()) + ". Request "
                                + request + " has the details."
                        : message.text())
                .orElse("Request " + request + " has the details.");
    }
}
