package dev.loadstone.service.load.state;

import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.request.RequestEvents;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.service.request.RequestSummary;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** The requests that this server is working on: at most one per DTP, each on a thread of its own. */
@Component
public class ActiveLoads {
    private static final Duration INTERRUPT_EVERY = Duration.ofMillis(250);
    private static final Duration LONGEST_SHUTDOWN = Duration.ofSeconds(20);

    private final Map<Name, Active> byDtp = new ConcurrentHashMap<>();
    private final RequestEvents events;
    private boolean closed;

    ActiveLoads(RequestEvents events) {
        this.events = events;
    }

    private record Active(long request, StopSignal signal, CompletableFuture<Void> ended) {}

    /** Makes a request and runs it, unless its DTP is running. */
    public synchronized RequestSummary launch(
            Name dtp, Supplier<RequestSummary> queue, BiConsumer<RequestSummary, StopSignal> run) {
        if (closed) {
            throw new Conflict("The server is stopping.");
        }
        RequestSummary request = whileIdle(dtp, queue);
        Active active = new Active(request.id(), new StopSignal(), new CompletableFuture<>());

        // A thread that cannot start must not block the DTP. One that has started needs this lock to end.
        Thread.ofPlatform().name("request-" + request.id()).daemon().start(() -> {
            try {
                run.accept(request, active.signal());
            } finally {
                release(dtp, active);
            }
        });
        byDtp.put(dtp, active);
        events.follow(request.id(), active.ended());
        return request;
    }

    private synchronized void release(Name dtp, Active active) {
        byDtp.remove(dtp);
        events.forget(active.request());
        active.ended().complete(null);
    }

    /** Does short work that must not overlap with a load of the DTP. */
    public synchronized <T> T whileIdle(Name dtp, Supplier<T> work) {
        Active active = byDtp.get(dtp);
        if (active != null) {
            throw new Conflict(dtp + " is running as request " + active.request() + ". Wait for it, or cancel it.");
        }
        return work.get();
    }

    /** As {@link #whileIdle}, for several DTPs. */
    public synchronized void whileAllIdle(Collection<Name> dtps, Runnable work) {
        dtps.forEach(dtp -> whileIdle(dtp, () -> dtp));
        work.run();
    }

    /** The request cannot be launched meanwhile. */
    public synchronized void unlessActive(long request, Runnable work) {
        if (find(request).isEmpty()) {
            work.run();
        }
    }

    public boolean isRunning(Name dtp) {
        return byDtp.containsKey(dtp);
    }

    /** Completes when the request has ended and has let go of its locks. */
    public CompletableFuture<Void> ending(long request) {
        return find(request).map(Active::ended).orElse(CompletableFuture.completedFuture(null));
    }

    /** Stops the request and waits for its end. Returns false if it is not active. */
    public boolean stop(long request, RequestStatus outcome, String reason) {
        Optional<Active> found = find(request);
        found.ifPresent(active -> {
            active.signal().stop(outcome, LoadMessage.plain("W", reason));
            awaitEnd(active, Instant.MAX);
        });
        return found.isPresent();
    }

    @EventListener(ContextClosedEvent.class)
    void stopAll() {
        synchronized (this) {
            closed = true;
        }
        LoadMessage reason = LoadMessage.plain(
                "E", "The server was stopped during the load. Nothing was stored; the request can be resumed.");
        byDtp.values().forEach(active -> active.signal().stop(RequestStatus.RED, reason));
        Instant deadline = Instant.now().plus(LONGEST_SHUTDOWN);
        byDtp.values().forEach(active -> awaitEnd(active, deadline));
    }

    private static void awaitEnd(Active active, Instant deadline) {
        while (!active.ended().isDone() && Instant.now().isBefore(deadline)) {
            active.signal().interrupt();
            active.ended()
                    .copy()
                    .completeOnTimeout(null, INTERRUPT_EVERY.toMillis(), TimeUnit.MILLISECONDS)
                    .join();
        }
    }

    private Optional<Active> find(long request) {
        return byDtp.values().stream()
                .filter(active -> active.request() == request)
                .findFirst();
    }

    /** Queued ones too. */
    public Set<Name> runningDtps() {
        return Set.copyOf(byDtp.keySet());
    }
}
