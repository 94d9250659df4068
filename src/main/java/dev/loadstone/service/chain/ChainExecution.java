package dev.loadstone.service.chain;

import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.request.RequestStatus;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** Takes one run to its end: starts each step whose predecessors are green, and skips those that cannot follow. */
final class ChainExecution {
    private final ChainRun run;
    private final RunLog log;
    private final StepRunner runner;
    private final HaltSignal halt = new HaltSignal();
    private final Map<String, StepStatus> states = new HashMap<>();
    private final CompletableFuture<Void> ended = new CompletableFuture<>();

    ChainExecution(ChainRun run, RunLog log, StepRunner runner) {
        this.run = run;
        this.log = log;
        this.runner = runner;
        run.steps().forEach(step -> states.put(step.dtp(), step.status()));
    }

    long id() {
        return run.id();
    }

    HaltSignal halt() {
        return halt;
    }

    CompletableFuture<Void> ended() {
        return ended;
    }

    /** Returns the outcome once no step is at work. Each step runs as the user on whose thread this is called. */
    RequestStatus runSteps(int mostAtOnce, Executor threads) {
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
                        .filter(earlier ->
                                states.getOrDefault(earlier, StepStatus.WAITING).blocksLaterSteps())
                        .findFirst()
                        .map(earlier -> "It waits for " + earlier + ", which is not green."));
        reason.ifPresent(text -> record(step.skipped(text)));
        return reason.isPresent();
    }

    private void record(ChainStep step) {
        states.put(step.dtp(), step.status());
        log.record(run, step);
    }

    private RequestStatus outcome() {
        if (states.values().stream().allMatch(StepStatus.GREEN::equals)) {
            return RequestStatus.GREEN;
        }
        return halt.isCancellation() ? RequestStatus.CANCELLED : RequestStatus.RED;
    }
}
