package dev.loadstone.service.alert;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An alert on its way to one destination.
 *
 * @param nextAttemptAt null once it is delivered or given up
 * @param failure of the last attempt; empty if there was none
 */
public record Delivery(
        long id,
        AlertDestination destination,
        Alert alert,
        int attempts,
        @Nullable Instant nextAttemptAt,
        @Nullable Instant deliveredAt,
        String failure) {}
