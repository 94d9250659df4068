package dev.loadstone.engine;

import dev.loadstone.abap.runtime.Budget;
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
        BooleanSupplier cancelled) {}
