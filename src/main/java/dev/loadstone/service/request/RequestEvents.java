package dev.loadstone.service.request;

import dev.loadstone.engine.figures.Figures;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Tells screens and event streams which request has changed, and holds the totals of those that are running. */
@Component
public class RequestEvents {
    private static final Logger LOG = LoggerFactory.getLogger(RequestEvents.class);

    private static final Duration LONGEST_RELEASE = Duration.ofSeconds(5);

    private final List<LongConsumer> listeners = new CopyOnWriteArrayList<>();
    private final Map<Long, Figures> runningTotals = new ConcurrentHashMap<>();
    private final Map<Long, CompletableFuture<Void>> releases = new ConcurrentHashMap<>();

    private final ApplicationEventPublisher application;

    RequestEvents(ApplicationEventPublisher application) {
        this.application = application;
    }

    public interface Subscription extends AutoCloseable {
        @Override
        void close();
    }

    /** The listener gets a request's id on a worker's thread, so it should only note it and return. */
    public Subscription subscribe(LongConsumer listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    /** Inside a transaction, listeners hear of it after the commit, when they can read the change. */
    public void announce(long request) {
        if (!TransactionSynchronizationManager.isSynchronizationActive()) {
            tellListeners(request);
            return;
        }
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                tellListeners(request);
            }
        });
    }

    void announceEnd(RequestSummary request) {
        application.publishEvent(new RequestEnded(request));
    }

    void announceRollback(RequestSummary request) {
        application.publishEvent(new RequestRolledBack(request));
    }

    private void tellListeners(long request) {
        for (LongConsumer listener : listeners) {
            try {
                listener.accept(request);
            } catch (RuntimeException failure) {
                LOG.warn("A listener failed on request {}; the load goes on", request, failure);
            }
        }
    }

    public void setTotals(long request, Figures totals) {
        runningTotals.put(request, totals);
        announce(request);
    }

    /** Only a green package counts for the request's totals. */
    public void endPackage(RequestSummary request, RequestStatus outcome, Figures figures) {
        runningTotals.merge(request.id(), outcome == RequestStatus.GREEN ? figures : Figures.NONE, Figures::plus);
        application.publishEvent(new PackageEnded(request.dtp(), outcome, figures));
        announce(request.id());
    }

    public Figures totals(long request) {
        return runningTotals.getOrDefault(request, Figures.NONE);
    }

    /** Notes that this server works on the request until the future completes. */
    public void follow(long request, CompletableFuture<Void> released) {
        releases.put(request, released);
    }

    public void forget(long request) {
        runningTotals.remove(request);
        releases.remove(request);
    }

    /** A request lets go of its locks just after its status is committed. Who has seen its end must find them free. */
    void awaitRelease(long request) {
        CompletableFuture<Void> released = releases.get(request);
        if (released != null) {
            released.copy()
                    .completeOnTimeout(null, LONGEST_RELEASE.toMillis(), TimeUnit.MILLISECONDS)
                    .join();
        }
    }

    RequestSummary current(Request request) {
        Figures running = runningTotals.get(request.id());
        return running == null || request.status().hasEnded() ? request.summary() : request.summaryWith(running);
    }
}
