package dev.loadstone.service.load.state;

import dev.loadstone.abap.runtime.host.Budget;
import dev.loadstone.data.sql.Snapshot;
import dev.loadstone.engine.program.ErrorPolicy;
import dev.loadstone.engine.program.RunContext;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.request.RequestSettings;
import dev.loadstone.service.request.RequestSummary;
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
public record RunningRequest(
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

    public RunContext context(ErrorPolicy errors, BooleanSupplier cancelled) {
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

    public Name dtp() {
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
