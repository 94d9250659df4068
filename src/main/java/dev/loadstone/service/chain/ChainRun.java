package dev.loadstone.service.chain;

import dev.loadstone.model.value.Name;
import dev.loadstone.service.request.Pauses;
import dev.loadstone.service.request.RequestStatus;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A run of a chain as it stands.
 *
 * @param chainWasDeleted a chain that has the name today is another one
 * @param status running, green, red or cancelled
 * @param scheduledFor null if someone started it
 * @param steps each after those that it waits for
 */
public record ChainRun(
        long id,
        String chain,
        boolean chainWasDeleted,
        RequestStatus status,
        String startedBy,
        @Nullable Instant scheduledFor,
        Instant startedAt,
        @Nullable Instant endedAt,
        @Nullable Instant deadlineAt,
        int restarts,
        Pauses pauses,
        List<StepFailure> earlierFailures,
        List<ChainStep> steps) {

    /** From the first start until the last end, or until now, without the time that it waited for a restart. */
    public long millis() {
        return millisUntil(endOrNow());
    }

    /** How long it had run at that moment. */
    public long millisUntil(Instant moment) {
        return pauses.worked(startedAt, moment).toMillis();
    }

    public boolean belongsTo(Name activeChain) {
        return !chainWasDeleted && chain.equals(activeChain.id());
    }

    /** Whether it went on past its deadline. */
    public boolean isLate() {
        return deadlineAt != null && endOrNow().isAfter(deadlineAt);
    }

    public List<ChainStep> steps(StepStatus wanted) {
        return steps.stream().filter(step -> step.status() == wanted).toList();
    }

    /** The steps that decided the run's length: the last to end, the last to end of those it waited for, and so on. */
    public List<ChainStep> criticalPath() {
        Instant now = Instant.now();
        Comparator<ChainStep> byEnd = Comparator.comparing(step -> Objects.requireNonNullElse(step.endedAt(), now));
        List<ChainStep> started =
                steps.stream().filter(step -> step.startedAt() != null).toList();
        Deque<ChainStep> path = new ArrayDeque<>();
        Optional<ChainStep> last = started.stream().max(byEnd);
        while (last.isPresent()) {
            List<String> before = last.get().waitsFor();
            path.addFirst(last.get());
            last = started.stream().filter(step -> before.contains(step.dtp())).max(byEnd);
        }
        return List.copyOf(path);
    }

    private Instant endOrNow() {
        return endedAt == null ? Instant.now() : endedAt;
    }
}
