package dev.loadstone.chain;

import dev.loadstone.monitor.Status;
import dev.loadstone.security.CurrentUser;
import dev.loadstone.security.Role;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** Takes one run to its end: starts each step whose predecessors are green, and skips those that cannot follow. */
final class Execution {
    private final ChainRun run;
    private final RunLog log;
    private final StepRunner runner;
    private final Halt halt = new Halt();
    private final Map<String, StepStatus> states = new HashMap<>();
    private final CompletableFuture<Void> ended = new CompletableFuture<>();

    Execution(ChainRun run, RunLog log, StepRunner runner) {
        this.run = run;
        this.log = log;
        this.runner = runner;
        run.steps().forEach(step -> states.put(step.dtp(), step.status()));
    }

    long id() {
        return run.id();
    }

    Halt halt() {
        return halt;
    }

    CompletableFuture<Void> ended() {
        return ended;
    }

    /** Returns the outcome once no step is at work. Each step runs as the user on whose thread this is called. */
    Status runSteps(int mostAtOnce, Executor threads) {
        String user = CurrentUser.name();
        Map<String, CompletableFuture<ChainStep>> atWork = new HashMap<>();
        while (true) {
            // A step comes after those that it waits for, so one pass carries a skip to the end.
            for (ChainStep step : run.steps()) {
                if (states.get(step.dtp()) == StepStatus.WAITING
                        && !skip(step)
                        && isReady(step)
                        && atWork.size() < mostAtOnce) {
                    states.put(step.dtp(), StepStatus.RUNNING);
                    atWork.put(
                            step.dtp(),
                            CompletableFuture.supplyAsync(
                                    () -> CurrentUser.callAs(user, Role.SUPPORT, () -> runner.run(run, step, halt)),
                                    threads));
                }
            }
            if (atWork.isEmpty()) {
                return outcome();
            }
            ChainStep done = (ChainStep) CompletableFuture.anyOf(atWork.values().toArray(CompletableFuture[]::new))
                    .join();
            atWork.remove(done.dtp());
            record(done);
        }
    }

    private boolean isReady(ChainStep step) {
        return step.waitsFor().stream().allMatch(earlier -> states.get(earlier) == StepStatus.GREEN);
    }

    private boolean skip(ChainStep step) {
        Optional<String> reason = halt.reason()
                .or(() -> step.waitsFor().stream()
                        .filter(earlier -> EnumSet.of(StepStatus.RED, StepStatus.CANCELLED, StepStatus.SKIPPED)
                                .contains(states.get(earlier)))
                        .findFirst()
                        .map(earlier -> "It waits for " + earlier + ", which is not green."));
        reason.ifPresent(text -> record(step.skipped(text)));
        return reason.isPresent();
    }

    private void record(ChainStep step) {
        states.put(step.dtp(), step.status());
        log.record(run, step);
    }

    private Status outcome() {
        if (states.values().stream().allMatch(StepStatus.GREEN::equals)) {
            return Status.GREEN;
        }
        return halt.isCancellation() ? Status.CANCELLED : Status.RED;
    }
}
