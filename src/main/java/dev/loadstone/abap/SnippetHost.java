package dev.loadstone.abap;

import dev.loadstone.abap.query.DataAccess;
import dev.loadstone.abap.runtime.host.Budget;
import dev.loadstone.abap.runtime.host.RoutineHost;
import dev.loadstone.abap.runtime.host.RoutineMessage;
import dev.loadstone.model.problem.Refusal;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;

/** The surroundings of a snippet, which belongs to no load. */
public record SnippetHost(String user, ZonedDateTime startedAt, DataAccess data, Budget budget) implements RoutineHost {
    public static SnippetHost of(String user, DataAccess data) {
        return new SnippetHost(user, ZonedDateTime.now(ZoneId.systemDefault()), data, Budget.SNIPPET);
    }

    /** For a snippet that is run without a database. */
    public static SnippetHost withoutStores(String user) {
        return of(user, statements -> {
            throw new Refusal("A SELECT needs the server. Run the snippet through the API.");
        });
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
