package dev.loadstone.service.chain;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What had stopped a run before it was restarted.
 *
 * @param restart the number of the restart that followed, from 1
 * @param request null if the step could not start one
 */
public record StepFailure(
        int restart,
        String dtp,
        StepStatus status,
        @Nullable Long request,
        Instant endedAt,
        String reason) {}
