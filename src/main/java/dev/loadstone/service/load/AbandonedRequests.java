package dev.loadstone.service.load;

import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.platform.database.RepairLoop;
import dev.loadstone.service.load.run.StoppedRequests;
import dev.loadstone.service.load.state.ActiveLoads;
import dev.loadstone.service.load.state.StopSignal;
import dev.loadstone.service.request.RequestLog;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.service.request.RequestSummary;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Turns requests red that nobody runs. A commit can queue one although its answer is lost, and its caller gives up. */
@Component
class AbandonedRequests {
    private static final StopSignal.Reason REASON = new StopSignal.Reason(
            RequestStatus.RED,
            LoadMessage.plain(
                    "E",
                    "The server lost track of the load, as when the database goes away at its start. Nothing was stored; the request can be resumed."));

    private final RepairLoop patrol = new RepairLoop("abandoned-requests", this::endAll);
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
            patrol.repair(
                    "request " + request.id(),
                    () -> active.unlessActive(request.id(), () -> stopped.recordOnce(request.id(), REASON)));
        }
    }

    @EventListener(ContextClosedEvent.class)
    void stop() {
        patrol.close();
    }
}
