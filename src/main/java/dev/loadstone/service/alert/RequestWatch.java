package dev.loadstone.service.alert;

import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.platform.database.Retries;
import dev.loadstone.platform.database.Schedulers;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.service.chain.ChainMonitor;
import dev.loadstone.service.request.RequestEvents;
import dev.loadstone.service.request.RequestLog;
import dev.loadstone.service.request.RequestSettings;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.service.request.RequestSummary;
import jakarta.annotation.PreDestroy;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;
import org.springframework.stereotype.Component;

/** Raises an alert for a request that turns red, or that brings no rows where there are usually many. */
@Component
class RequestWatch {
    static final int MANY_ROWS = 100;

    private static final Logger LOG = LoggerFactory.getLogger(RequestWatch.class);
    private static final int FEWEST_COMPARED = 3;
    private static final int MOST_COMPARED = 10;

    private final Set<Long> changed = ConcurrentHashMap.newKeySet();
    private final ThreadPoolTaskScheduler thread = Schedulers.named("alert-watch");
    private final RequestLog requests;
    private final ChainMonitor chains;
    private final ConnectionSource database;
    private final Outbox outbox;
    private final AlertSender courier;

    RequestWatch(
            RequestEvents events,
            RequestLog requests,
            ChainMonitor chains,
            ConnectionSource database,
            Outbox outbox,
            AlertSender courier) {
        this.requests = requests;
        this.chains = chains;
        this.database = database;
        this.outbox = outbox;
        this.courier = courier;
        events.subscribe(changed::add);
    }

    /**
     * Workers only note a number; the looking is done here, once a second. It must not begin during the start, when
     * Vaadin replaces the holder of the security context: a look would lose its role, and with it an alert.
     */
    @EventListener(ApplicationReadyEvent.class)
    void start() {
        recallLastEnded();
        Schedulers.repeat(thread, Duration.ofSeconds(1), this::look);
    }

    /** A crash may have come between their end and the look at them. The outbox takes no alert twice. */
    void recallLastEnded() {
        changed.addAll(database.inTransaction(connection -> Jdbc.list(connection, """
                SELECT id FROM loadstone.request
                WHERE ended_at > (SELECT max(ended_at) FROM loadstone.request) - interval '10 minutes'""", row -> row.getLong(1))));
    }

    synchronized void look() {
        List<Long> ids = List.copyOf(changed);
        ids.forEach(changed::remove);
        try {
            Retries.attempt("look for alerts", () -> {
                if (!ids.isEmpty() && !outbox.destinations().isEmpty()) {
                    CurrentUser.runAsSystem(() -> ids.forEach(this::lookAt));
                }
            });
        } catch (RuntimeException failure) {
            LOG.debug("The requests are looked at again in a moment", failure);
            changed.addAll(ids);
        }
    }

    private void lookAt(long request) {
        Retries.attempt(
                "raise an alert for request " + request,
                () -> alertFor(requests.get(request)).ifPresent(courier::raise));
    }

    private Optional<Alert> alertFor(RequestSummary request) {
        if (request.status() == RequestStatus.RED) {
            return Optional.of(alert(
                    Alert.Kind.RED,
                    request,
                    "is red",
                    "Request " + request.id() + " stored nothing in " + request.target() + "."));
        }
        RequestSettings settings = request.settings();
        if (request.status() != RequestStatus.GREEN
                || request.totals().rows().written() > 0
                || settings.reloadsErrors()
                || settings.partition() != null) {
            return Optional.empty();
        }
        return Optional.of(usualRows(request))
                .filter(usual -> usual >= MANY_ROWS)
                .map(usual -> alert(
                        Alert.Kind.NO_ROWS,
                        request,
                        "brought no rows",
                        "Request " + request.id() + " is green, but wrote nothing to " + request.target()
                                + ". It usually writes about " + usual + " rows."));
    }

    /** The median of the ordinary green requests before this one; 0 if they are too few to say. */
    private long usualRows(RequestSummary request) {
        List<Long> written = database
                .inTransaction(connection -> Jdbc.list(
                        connection,
                        "SELECT id FROM loadstone.request WHERE dtp = ? AND id < ? AND status = 'GREEN' ORDER BY id DESC LIMIT ?",
                        row -> row.getLong(1),
                        request.dtp(),
                        request.id(),
                        MOST_COMPARED))
                .stream()
                .map(requests::get)
                .filter(earlier -> !earlier.settings().reloadsErrors()
                        && earlier.settings().partition() == null)
                .map(earlier -> earlier.totals().rows().written())
                .sorted()
                .toList();
        return written.size() < FEWEST_COMPARED ? 0 : written.get(written.size() / 2);
    }

    private Alert alert(Alert.Kind kind, RequestSummary request, String what, String detail) {
        String chain = chains.runOf(request.id())
                .map(run -> " of the chain " + run.chain())
                .orElse("");
        return new Alert(
                kind,
                "The load " + request.dtp() + chain + " " + what,
                detail,
                "/requests/" + request.id(),
                Objects.requireNonNull(request.endedAt()));
    }

    /** The requests that the stop has turned red are told of at the next start, at the latest. */
    @PreDestroy
    void stop() {
        thread.initiateShutdown();
        look();
    }
}
