package dev.loadstone.service.chain;

import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.service.request.RequestStatus;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Whether a chain's data is ready, and if not, why.
 *
 * @param latest the newest run; null if there has been none
 * @param readyAt the end of the newest green run
 * @param missedDeadline the last deadline that was missed, unless a run has turned green since
 * @param onTime over the last {@value ChainMonitor#ON_TIME_DAYS} days
 */
public record Readiness(
        ChainDefinition chain,
        @Nullable ChainRun latest,
        @Nullable Instant readyAt,
        @Nullable Instant missedDeadline,
        @Nullable Instant nextRun,
        OnTime onTime) {

    /** The most urgent first. */
    public enum State {
        FAILED,
        LATE,
        RUNNING,
        READY,
        NOT_RUN
    }

    /** Of the deadlines whose outcome is known, those by which the chain was green. */
    public record OnTime(long met, long deadlines) {}

    public State state() {
        if (latest != null && latest.status().isResumable()) {
            return State.FAILED;
        }
        if (latest != null && latest.status() == RequestStatus.RUNNING) {
            return missedDeadline != null || latest.isLate() ? State.LATE : State.RUNNING;
        }
        if (missedDeadline != null) {
            return State.LATE;
        }
        return latest == null ? State.NOT_RUN : State.READY;
    }

    /** The state's reason in a sentence or two, without row data. */
    public String explanation() {
        if (latest == null || (latest.status() == RequestStatus.GREEN && missedDeadline != null)) {
            return missedDeadline == null ? "It has not run yet." : "No run was started before the deadline.";
        }
        String progress =
                latest.steps(StepStatus.GREEN).size() + " of " + latest.steps().size() + " loads are done.";
        return switch (latest.status()) {
            case GREEN -> latest.isLate() ? "All loads are done, but after the deadline." : "All loads are done.";
            case CANCELLED -> "The run was cancelled. " + progress;
            case RED ->
                named(latest.steps(StepStatus.RED), "%s failed. ")
                        + named(latest.steps(StepStatus.CANCELLED), "%s was cancelled. ")
                        + progress;
            case QUEUED, RUNNING, ROLLED_BACK -> named(latest.steps(StepStatus.RUNNING), "Loading %s. ") + progress;
        };
    }

    private static String named(List<ChainStep> steps, String sentence) {
        return steps.isEmpty()
                ? ""
                : sentence.replace("%s", steps.stream().map(ChainStep::dtp).collect(Collectors.joining(", ")));
    }
}
