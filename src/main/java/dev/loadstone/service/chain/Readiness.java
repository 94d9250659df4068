package dev.loadstone.service.chain;

import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.request.RequestStatus;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Whether a chain's data is ready, and if not, why.
 *
 * @param latest the newest run; null if there has been none
 * @param data what the stores lack, whatever that run says
 * @param readyAt the end of the newest green run
 * @param missedDeadline the last deadline that was missed, unless a run has turned green since
 * @param onTime over the last {@value ChainMonitor#ON_TIME_DAYS} days
 */
public record Readiness(
        ChainDefinition chain,
        @Nullable ChainRun latest,
        ChainData data,
        @Nullable Instant readyAt,
        @Nullable Instant missedDeadline,
        @Nullable Instant nextRun,
        OnTime onTime) {

    /** The most urgent first. */
    public enum State {
        FAILED,
        LATE,
        /** The last run is green, but the stores do not hold the work of every load. */
        INCOMPLETE,
        RUNNING,
        READY,
        NOT_RUN
    }

    /** Of the deadlines that have passed, those by which the chain was green. */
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
        if (latest == null) {
            return State.NOT_RUN;
        }
        return data.gaps().isEmpty() ? State.READY : State.INCOMPLETE;
    }

    /** Whether the last run had ended by then, and some of its rows are gone. */
    boolean wasUndoneBy(Instant deadline) {
        return latest != null
                && latest.status() == RequestStatus.GREEN
                && !Objects.requireNonNull(latest.endedAt()).isAfter(deadline)
                && data.gaps().containsValue(ChainData.Gap.UNDONE);
    }

    /** The state's reason in a few sentences, without row data. */
    public String explanation() {
        return (aboutTheRun() + " " + String.join(" ", data.sentences())).strip();
    }

    private String aboutTheRun() {
        if (latest == null) {
            return "It has not run yet.";
        }
        long done = latest.steps(StepStatus.GREEN).stream()
                .filter(step -> !data.gaps().containsKey(Name.ofId(step.dtp())))
                .count();
        String progress = done + " of " + latest.steps().size() + " loads are done.";
        return switch (latest.status()) {
            case GREEN -> {
                if (missedDeadline != null) {
                    yield "No run met the deadline.";
                }
                yield !data.gaps().isEmpty()
                        ? ""
                        : latest.isLate() ? "All loads are done, but after the deadline." : "All loads are done.";
            }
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
