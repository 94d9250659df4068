package dev.loadstone.load.run;

import dev.loadstone.abap.runtime.Budget;
import dev.loadstone.engine.ErrorPolicy;
import dev.loadstone.engine.RunContext;
import dev.loadstone.model.Name;
import dev.loadstone.monitor.RequestSettings;
import dev.loadstone.monitor.RequestSummary;
import dev.loadstone.sql.Snapshot;
import java.sql.Connection;
import java.time.InstantSource;
import java.time.ZonedDateTime;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A running request.
 *
 * @param coordinator holds the locks and the snapshot until the request has ended
 */
public record Run(
        RequestSummary request,
        PreparedLoad load,
        int workers,
        Connection coordinator,
        Snapshot snapshot,
        ZonedDateTime startedAt,
        StopSignal signal) {

    public long id() {
        return request.id();
    }

    RunContext context(ErrorPolicy errors, BooleanSupplier cancelled) {
        return new RunContext(
                id(),
                request.startedBy(),
                startedAt,
                Budget.ofPackage(workers),
                errors,
                cancelled,
                load.facts(),
                InstantSource.system());
    }

    Name dtp() {
        return load.dtp().name();
    }

    public RequestSettings settings() {
        return request.settings();
    }

    public @Nullable Name partition() {
        String partition = settings().partition();
        return partition == null ? null : Name.ofId(partition);
    }
}
