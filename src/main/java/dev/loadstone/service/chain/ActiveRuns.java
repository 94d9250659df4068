package dev.loadstone.service.chain;

import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.catalog.ModelChange;
import dev.loadstone.service.catalog.ModelChangeListener;
import dev.loadstone.service.load.state.WorkerSlots;
import dev.loadstone.service.request.RequestStatus;
import jakarta.annotation.PreDestroy;
import java.sql.Connection;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/** The runs that this server is working on: at most one per chain. */
@Component
class ActiveRuns implements ModelChangeListener {
    private static final Duration LONGEST_SHUTDOWN = Duration.ofSeconds(5);

    private final Map<Name, ChainExecution> byChain = new ConcurrentHashMap<>();
    private final Executor threads = Executors.newThreadPerTaskExecutor(
            Thread.ofPlatform().name("chain").daemon().factory());
    private final RunLog log;
    private final StepRunner runner;
    private final WorkerSlots slots;
    private boolean closed;

    ActiveRuns(RunLog log, StepRunner runner, WorkerSlots slots) {
        this.log = log;
        this.runner = runner;
        this.slots = slots;
    }

    /** Opens a run and works on it as the current user, unless the chain is running. */
    synchronized ChainRun launch(Name chain, Supplier<ChainRun> open) {
        if (closed) {
            throw new Conflict("The server is stopping.");
        }
        requireIdle(chain);
        ChainRun run = open.get();
        ChainExecution execution = new ChainExecution(run, log, runner);
        String user = CurrentUser.name();
        threads.execute(() -> CurrentUser.runAs(user, Role.SUPPORT, () -> {
            try {
                // More loads at once than there are workers would only hold connections and snapshots.
                finish(chain, run, execution, execution.runSteps(slots.capacity(), threads));
            } finally {
                release(chain, execution);
            }
        }));
        byChain.put(chain, execution);
        return run;
    }

    /** Under the lock, so that whoever has seen the end finds the chain free. */
    private synchronized void finish(Name chain, ChainRun run, ChainExecution execution, RequestStatus outcome) {
        log.end(run, outcome);
        release(chain, execution);
    }

    private synchronized void release(Name chain, ChainExecution execution) {
        byChain.remove(chain, execution);
        execution.ended().complete(null);
    }

    synchronized void whileNoneStarts(Runnable work) {
        work.run();
    }

    /** The run cannot be launched meanwhile. */
    synchronized void unlessActive(long run, Runnable work) {
        if (find(run).isEmpty()) {
            work.run();
        }
    }

    private synchronized void requireIdle(Name chain) {
        ChainExecution running = byChain.get(chain);
        if (running != null) {
            throw new Conflict(
                    "The chain " + chain + " is running as run " + running.id() + ". Wait for it, or cancel it.");
        }
    }

    void awaitEnd(long run) {
        find(run).ifPresent(execution -> execution.ended().join());
    }

    /** Returns once the run has ended; false if it was not active. */
    boolean cancel(long run) {
        Optional<ChainExecution> found = find(run);
        found.ifPresent(execution -> {
            String user = CurrentUser.name();
            execution
                    .halt()
                    .cancel(user)
                    .forEach(request ->
                            threads.execute(() -> CurrentUser.runAs(user, Role.SUPPORT, () -> runner.cancel(request))));
            execution.ended().join();
        });
        return found.isPresent();
    }

    private Optional<ChainExecution> find(long run) {
        return byChain.values().stream()
                .filter(execution -> execution.id() == run)
                .findFirst();
    }

    @Override
    public void apply(Connection transaction, ModelChange change) {
        change.deleted().stream().filter(ChainDefinition.class::isInstance).forEach(chain -> requireIdle(chain.name()));
    }

    /** Before the loads are stopped, so that no step takes the place of one that has just ended. */
    @EventListener(ContextClosedEvent.class)
    @Order(Ordered.HIGHEST_PRECEDENCE)
    synchronized void startNoMore() {
        closed = true;
        byChain.values().forEach(execution -> execution.halt().serverStops());
    }

    /** A run that does not end in time is ended at the next start. */
    @PreDestroy
    void awaitAll() {
        CompletableFuture.allOf(
                        byChain.values().stream().map(ChainExecution::ended).toArray(CompletableFuture[]::new))
                .completeOnTimeout(null, LONGEST_SHUTDOWN.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }
}
