package dev.loadstone.engine.program;

import dev.loadstone.abap.query.DataAccess;
import dev.loadstone.abap.runtime.host.Budget;
import dev.loadstone.abap.runtime.host.LoadFacts;
import dev.loadstone.abap.runtime.host.RoutineFailure;
import dev.loadstone.abap.runtime.host.RoutineHost;
import dev.loadstone.abap.runtime.host.RoutineMessage;
import dev.loadstone.data.row.Row;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.model.problem.Place;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The surroundings of one worker's routines. It collects the messages of the package at work. */
public final class WorkerHost implements RoutineHost {
    private static final int MOST_MESSAGES_PER_PACKAGE = 200;

    private final RunContext context;
    private final DataAccess data;
    private final List<LoadMessage> messages = new ArrayList<>();
    private int packageNumber;
    private long omitted;
    private @Nullable List<RoutineMessage> rowErrors;
    private @Nullable ObjIntConsumer<Row> writes;

    public WorkerHost(RunContext context, DataAccess data) {
        this.context = context;
        this.data = data;
    }

    public void beginPackage(int number) {
        packageNumber = number;
        messages.clear();
        omitted = 0;
    }

    public void add(LoadMessage message) {
        boolean isError = message.isError();
        if (messages.size() < (isError ? 2 : 1) * MOST_MESSAGES_PER_PACKAGE) {
            messages.add(message);
        } else {
            omitted++;
        }
    }

    public List<LoadMessage> messages() {
        List<LoadMessage> all = new ArrayList<>(messages);
        if (omitted > 0) {
            all.add(new LoadMessage(
                    "I",
                    packageNumber,
                    0,
                    Place.NONE,
                    0,
                    omitted + " more messages of this package are not kept.",
                    false));
        }
        return all;
    }

    /** Runs a routine. The errors that it reports about single rows go to the list, and not among the messages. */
    public List<Row> collectingRowErrors(List<RoutineMessage> errors, Supplier<List<Row>> routine) {
        rowErrors = errors;
        try {
            return routine.get();
        } catch (RoutineFailure failure) {
            rowErrors = null;
            errors.forEach(this::message);
            throw failure;
        } finally {
            rowErrors = null;
        }
    }

    /** Runs a routine, and tells the listener of each field that it writes in a row like a package's. */
    public List<Row> watchingWrites(ObjIntConsumer<Row> listener, Supplier<List<Row>> routine) {
        writes = listener;
        try {
            return routine.get();
        } finally {
            writes = null;
        }
    }

    @Override
    public void written(Row row, int slot) {
        if (writes != null) {
            writes.accept(row, slot);
        }
    }

    @Override
    public void message(RoutineMessage message) {
        if (rowErrors != null && message.record() > 0 && "EAX".contains(message.type())) {
            rowErrors.add(message);
            return;
        }
        add(new LoadMessage(
                message.type(),
                packageNumber,
                message.record(),
                message.where(),
                message.line(),
                message.text(),
                true));
    }

    @Override
    public long request() {
        return context.request();
    }

    @Override
    public String user() {
        return context.user();
    }

    @Override
    public ZonedDateTime startedAt() {
        return context.startedAt();
    }

    @Override
    public Instant now() {
        return context.clock().instant();
    }

    @Override
    public boolean isCancelled() {
        return context.cancelled().getAsBoolean();
    }

    @Override
    public DataAccess data() {
        return data;
    }

    @Override
    public LoadFacts load() {
        return context.facts();
    }

    @Override
    public Budget budget() {
        return context.budget();
    }
}
