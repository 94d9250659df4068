package dev.loadstone.abap.runtime;

import dev.loadstone.abap.query.DataAccess;
import dev.loadstone.abap.runtime.host.Budget;
import dev.loadstone.abap.runtime.host.RoutineHost;
import dev.loadstone.abap.runtime.host.RoutineMessage;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;

/** A host that keeps the messages, for routines that read no store. */
public final class RecordingHost implements RoutineHost {
    private final List<RoutineMessage> messages = new ArrayList<>();
    private final Budget budget;
    private volatile boolean cancelled;

    public RecordingHost(Budget budget) {
        this.budget = budget;
    }

    public RecordingHost() {
        this(new Budget(Duration.ofMinutes(2), 256 << 20));
    }

    public List<RoutineMessage> messages() {
        return messages;
    }

    public void cancel() {
        cancelled = true;
    }

    @Override
    public long request() {
        return 42;
    }

    @Override
    public String user() {
        return "tester";
    }

    @Override
    public ZonedDateTime startedAt() {
        return LocalDateTime.of(2024, 2, 29, 1, 2, 3).atZone(ZoneOffset.UTC);
    }

    @Override
    public Instant now() {
        return startedAt().toInstant();
    }

    @Override
    public void message(RoutineMessage message) {
        messages.add(message);
    }

    @Override
    public boolean isCancelled() {
        return cancelled;
    }

    @Override
    public Budget budget() {
        return budget;
    }

    @Override
    public DataAccess data() {
        return statements -> List.of();
    }
}
