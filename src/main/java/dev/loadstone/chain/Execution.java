package dev.loadstone.chain;

import java.util.ArrayList;
import java.util.concurrent.CompletableFuture;
import dev.loadstone.security.CurrentUser;
import java.util.EnumSet;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import dev.loadstone.security.Role;
import dev.loadstone.monitor.Status;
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
        List<CompletableFuture<ChainStep>> atWork = new ArrayList<>();
        while (true) {
            // A step comes after those that it waits for, so one pass carries a skip to the end.
            for (ChainStep step : run.steps()) {
                if (states.get(step.dtp()) == StepStatus.WAITING && !skip(step) && isReady(step) && atWork.size() < mostAtOnce) {
                    states.put(step.dtp(), StepStatus.RUNNING);
                    atWork.add(CompletableFuture.supplyAsync(
                            () -> CurrentUser.callAs(user, Role.SUPPORT, () -> runner.run(run, step, halt)), threads));
                }
            }
            if (atWork.isEmpty()) {
                return outcome();
            }
            CompletableFuture.anyOf(atWork.toArray(CompletableFuture[]::new)).join();
            for (CompletableFuture<ChainStep> done : atWork.stream().filter(Future::isDone).toList()) {
                atWork.remove(done);
                record(done.join());
            }
        }
    }

    private boolean isReady(ChainStep step) {
        return step.waitsFor().stream().allMatch(earlier -> states.get(earlier) == StepStatus.GREEN);
    }

    private boolean skip(ChainStep step) {
        Optional<String> reason = halt.reason().or(() -> step.waitsFor().stream()
                .filter(earlier -> EnumSet.of(StepStatus.RED, StepStatus.CANCELLED, StepStatus.SKIPPED).contains(states.get(earlier)))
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
