package dev.loadstone.app.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.loadstone.model.value.Words;
import dev.loadstone.service.chain.ChainRun;
import dev.loadstone.service.chain.ChainStep;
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
                run.steps().stream().map(StepReply::of).toList(),
                run.criticalPath().stream().map(ChainStep::dtp).toList());
    }
}
