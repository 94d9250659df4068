package dev.loadstone.service.chain;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Tells a run's steps that no more may start, and why. */
final class HaltSignal {
    private record Cause(boolean isCancellation, String reason) {}

    private final AtomicReference<@Nullable Cause> cause = new AtomicReference<>();
    private final CountDownLatch halted = new CountDownLatch(1);
    private final Set<Long> requests = ConcurrentHashMap.newKeySet();

    /** Returns the requests to cancel. One that starts at this very moment is cancelled by its step. */
    List<Long> cancel(String user) {
        halt(new Cause(true, "The run was cancelled by " + user + "."));
        return List.copyOf(requests);
    }

    void serverStops() {
        halt(new Cause(false, "The server was stopped during the run."));
    }

    private void halt(Cause first) {
        cause.compareAndSet(null, first);
        halted.countDown();
    }

    /** Waits that long, or until the run is halted. */
    void await(Duration longest) {
        try {
            boolean unused = halted.await(longest.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            serverStops();
        }
    }

    void started(long request) {
        requests.add(request);
    }

    void ended(long request) {
        requests.remove(request);
    }

    Optional<String> reason() {
        return Optional.ofNullable(cause.get()).map(Cause::reason);
    }

    boolean isCancellation() {
        Cause current = cause.get();
        return current != null && current.isCancellation();
    }
}
