package dev.loadstone.service.chain;

import dev.loadstone.model.definition.ChainDefinition;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What the scheduler keeps with a chain's next run or deadline.
 *
 * @param timing the settings that it was worked out from; other settings call for another appointment
 * @param due stays as it is while the appointment is put off
 */
record Appointment(String timing, Instant due) {
    static String timingOf(ChainDefinition chain, @Nullable Object setting) {
        return setting + " " + chain.zone();
    }
}
