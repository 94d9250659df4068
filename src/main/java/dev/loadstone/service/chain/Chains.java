package dev.loadstone.service.chain;

import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import dev.loadstone.platform.security.RequiresSupport;
import dev.loadstone.service.catalog.Catalog;
import dev.loadstone.service.request.RequestStatus;
import java.time.Instant;
import java.time.InstantSource;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Starting, restarting and cancelling runs of chains. */
@Service
@RequiresSupport
public class Chains {
    private final Catalog catalog;
    private final ActiveRuns active;
    private final RunLog log;
    private final AbandonedRuns abandoned;
    private final StaleSteps stale;
    private final Deadlines deadlines;

    Chains(
            Catalog catalog,
            ActiveRuns active,
            RunLog log,
            AbandonedRuns abandoned,
            StaleSteps stale,
            Deadlines deadlines) {
        this.deadlines = deadlines;
        this.stale = stale;
        this.abandoned = abandoned;
        this.catalog = catalog;
        this.active = active;
        this.log = log;
    }

    /** Returns at once. A {@link Conflict} says that the chain is running. */
    public ChainRun start(Name name) {
        return start(name, null, InstantSource.system());
    }

    /** Starts the run for a time of the schedule, unless that time has had its run. */
    void startScheduled(Name name, Instant due) {
        if (!log.hasFired(name, due)) {
            start(name, due, InstantSource.system());
        }
    }

    ChainRun start(Name name, @Nullable Instant scheduledFor, InstantSource clock) {
        abandoned.endAll();
        return active.launch(name, () -> {
            Model model = catalog.model();
            ChainDefinition chain = model.chain(name);
            Instant now = clock.instant();
            Instant deadline = deadlines.ofRun(chain, scheduledFor, now).orElse(null);
            return log.add(name, order(model, chain), scheduledFor, now, deadline);
        });
    }

    /** For short work that changes names. A run that waits to start reads the model afterwards. */
    public void whileNoRunStarts(Runnable work) {
        active.whileNoneStarts(work);
    }

    /** Runs the steps of a red or cancelled run that are not green or are stale, with the chain as it is now. */
    public ChainRun restart(long id) {
        abandoned.endAll();
        ChainRun stopped = log.get(id);
        if (stopped.chainWasDeleted()) {
            throw new Conflict("The chain of run " + id + " was deleted, so the run cannot be restarted.");
        }
        Name name = Name.ofId(stopped.chain());
        return active.launch(name, () -> {
            Model model = catalog.model();
            ChainOrder order = order(model, model.chain(name));
            ChainRun run = log.get(id);
            if (!run.status().isResumable()) {
                throw new Conflict("Run " + id + " is " + Words.of(run.status())
                        + ". Only a red or cancelled run can be restarted.");
            }
            log.checkIsLast(run);
            return log.reopen(run, order, stale.of(run, model, order));
        });
    }

    /** Cancels the running loads and skips the rest. Returns once the run has ended; green steps stay green. */
    public ChainRun cancel(long id) {
        abandoned.endAll();
        boolean wasActive = active.cancel(id);
        ChainRun run = log.get(id);
        if (!wasActive || run.status() != RequestStatus.CANCELLED) {
            throw new Conflict("Run " + id + " has ended " + Words.of(run.status()) + ", so it cannot be cancelled.");
        }
        return run;
    }

    public ChainRun awaitEnd(long id) {
        active.awaitEnd(id);
        return log.get(id);
    }

    /** The order that a chain, which may be a draft, would have in that model. */
    public ChainOrder order(Model model, ChainDefinition chain) {
        return new ChainOrder(model, catalog.checker().usage(), chain);
    }
}
