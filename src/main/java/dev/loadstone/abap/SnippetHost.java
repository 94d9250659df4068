package dev.loadstone.abap;

import dev.loadstone.abap.query.DataAccess;
import dev.loadstone.abap.runtime.host.Budget;
import dev.loadstone.abap.runtime.host.RoutineHost;
import dev.loadstone.abap.runtime.host.RoutineMessage;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;

/** The surroundings of a snippet, which belongs to no load. */
public record SnippetHost(String user, ZonedDateTime startedAt, DataAccess data, Budget budget) implements RoutineHost {
    public static SnippetHost of(String user, DataAccess data) {
        return new SnippetHost(user, ZonedDateTime.now(ZoneId.systemDefault()), data, Budget.SNIPPET);
    }

    /** For a snippet that is run with an empty model, and so can have no SELECT. */
    public static SnippetHost withoutStores(String user) {
        return of(user, statements -> List.of());
    }

    @Override
    public Instant now() {
        return Instant.now();
    }

    @Override
    public long request() {
        return 0;
    }

    @Override
    public void message(RoutineMessage message) {
        // A snippet has no monitor: only what it writes is shown.
    }

    @Override
    public boolean isCancelled() {
        return Thread.currentThread().isInterrupted();
    }
}
