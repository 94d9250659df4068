package dev.loadstone.app.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.loadstone.model.value.Words;
import dev.loadstone.service.chain.ChainRun;
import dev.loadstone.service.chain.ChainStep;
import dev.loadstone.service.chain.StepFailure;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run of a chain in the API. */
record RunReply(
        long id,
        String chain,
        String status,
        long millis,
        @JsonProperty("started-by") String startedBy,
        Instant started,
        @JsonProperty("scheduled-for") @Nullable Instant scheduledFor,
        @Nullable Instant deadline,
        boolean late,
        int restarts,
        @JsonProperty("earlier-failures") List<FailureReply> earlierFailures,
        List<StepReply> steps,
        @JsonProperty("critical-path") List<String> criticalPath) {

    record StepReply(
            String dtp,
            String status,
            @Nullable Long request,
            List<String> after,
            @Nullable Instant started,
            long millis,
            String reason) {

        static StepReply of(ChainStep step) {
            return new StepReply(
                    step.dtp(),
                    Words.of(step.status()),
                    step.request(),
                    step.waitsFor(),
                    step.startedAt(),
                    step.millis(),
                    step.reason());
        }
    }

    record FailureReply(
            int restart,
            String dtp,
            String status,
            @Nullable Long request,
            Instant ended,
            String reason) {
        static FailureReply of(StepFailure failure) {
            return new FailureReply(
                    failure.restart(),
                    failure.dtp(),
                    Words.of(failure.status()),
                    failure.request(),
                    failure.endedAt(),
                    failure.reason());
        }
    }

    static RunReply of(ChainRun run) {
        return new RunReply(
                run.id(),
                run.chain(),
                Words.of(run.status()),
                run.millis(),
                run.startedBy(),
                run.startedAt(),
                run.scheduledFor(),
                run.deadlineAt(),
                run.isLate(),
                run.restarts(),
                run.earlierFailures().stream().map(FailureReply::of).toList(),
                run.steps().stream().map(StepReply::of).toList(),
                run.criticalPath().stream().map(ChainStep::dtp).toList());
    }
}
