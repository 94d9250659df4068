package dev.loadstone.engine.program;

import dev.loadstone.abap.runtime.host.Budget;
import dev.loadstone.abap.runtime.host.LoadFacts;
import java.time.InstantSource;
import java.time.ZonedDateTime;
import java.util.function.BooleanSupplier;

/**
 * What all workers of one request share.
 *
 * @param startedAt the routines' date, time and time zone
 * @param clock what GET TIME and GET TIME STAMP read
 */
public record RunContext(
        long request,
        String user,
        ZonedDateTime startedAt,
        Budget budget,
        ErrorPolicy errors,
        BooleanSupplier cancelled,
        LoadFacts facts,
        InstantSource clock) {

    public RunContext with(LoadFacts other) {
        return new RunContext(request, user, startedAt, budget, errors, cancelled, other, clock);
    }

    /** For a run that belongs to no DTP. Its clock stands still, so that it can be repeated. */
    public RunContext(
            long request,
            String user,
            ZonedDateTime startedAt,
            Budget budget,
            ErrorPolicy errors,
            BooleanSupplier cancelled) {
        this(
                request,
                user,
                startedAt,
                budget,
                errors,
                cancelled,
                LoadFacts.NONE,
                InstantSource.fixed(startedAt.toInstant()));
    }
}
