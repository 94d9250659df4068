package dev.loadstone.engine;

import dev.loadstone.abap.runtime.Budget;
import dev.loadstone.abap.runtime.LoadFacts;
import java.time.LocalDateTime;
import java.util.function.BooleanSupplier;

/**
 * What all workers of one request share.
 *
 * @param startedAt the routines' date and time
 */
public record RunContext(
        long request,
        String user,
        LocalDateTime startedAt,
        Budget budget,
        ErrorPolicy errors,
        BooleanSupplier cancelled,
        LoadFacts facts) {

    /** For a run that belongs to no DTP. */
    public RunContext(
            long request,
            String user,
            LocalDateTime startedAt,
            Budget budget,
            ErrorPolicy errors,
            BooleanSupplier cancelled) {
        this(request, user, startedAt, budget, errors, cancelled, LoadFacts.NONE);
    }
}
