package dev.loadstone.load;

import dev.loadstone.database.Patrol;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.load.run.StopSignal;
import dev.loadstone.load.run.StoppedRequests;
import dev.loadstone.monitor.RequestLog;
import dev.loadstone.monitor.RequestSummary;
import dev.loadstone.monitor.Status;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Turns requests red that nobody runs. A commit can queue one although its answer is lost, and its caller gives up. */
@Component
class AbandonedRequests {
    private static final StopSignal.Reason REASON = new StopSignal.Reason(
            Status.RED,
            LoadMessage.plain(
                    "E",
                    "The server lost track of the load, as when the database goes away at its start. Nothing was stored; the request can be resumed."));

    private final Patrol patrol = new Patrol("abandoned-requests", this::endAll);
    private final ActiveLoads active;
    private final RequestLog requests;
    private final StoppedRequests stopped;

    AbandonedRequests(ActiveLoads active, RequestLog requests, StoppedRequests stopped) {
        this.active = active;
        this.requests = requests;
        this.stopped = stopped;
    }

    @EventListener(ApplicationReadyEvent.class)
    void start() {
        patrol.start();
    }

    /** One that has ended since it was listed stays as it is. */
    void endAll() {
        for (RequestSummary request : requests.unfinished()) {
            active.unlessActive(request.id(), () -> stopped.recordOnce(request.id(), REASON));
        }
    }

    @EventListener(ContextClosedEvent.class)
    void stop() {
        patrol.close();
    }
}
