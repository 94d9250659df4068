package dev.loadstone.service.load.run;

import dev.loadstone.engine.lookup.LoadReads;
import dev.loadstone.engine.lookup.SharedBuffers;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.platform.database.LoadConnections;
import dev.loadstone.service.load.history.RequestInput;
import dev.loadstone.service.load.state.PreparedLoad;
import dev.loadstone.service.load.state.RunningRequest;
import dev.loadstone.service.load.state.StopSignal;
import dev.loadstone.service.load.state.WorkerSlots;
import dev.loadstone.service.request.RequestEvents;
import java.util.concurrent.atomic.AtomicLong;
import org.springframework.stereotype.Component;

/** Runs a request's packages on the threads of this server. */
@Component
class EmbeddedExecutor implements PackageExecutor {
    private final LoadConnections connections;
    private final WorkerSlots slots;
    private final SharedBuffers buffers;
    private final RequestEvents events;

    EmbeddedExecutor(LoadConnections connections, WorkerSlots slots, SharedBuffers buffers, RequestEvents events) {
        this.connections = connections;
        this.slots = slots;
        this.buffers = buffers;
        this.events = events;
    }

    @Override
    public DtpDefinition.Engine engine() {
        return DtpDefinition.Engine.EMBEDDED;
    }

    @Override
    public int capacity() {
        return slots.capacity();
    }

    @Override
    public void runPackages(RunningRequest run, RequestInput input, OpenWrite write) {
        PreparedLoad load = run.load();
        try (LoadReads reads = new LoadReads(
                                buffers,
                                load.model(),
                                load.plan(),
                                run.startedAt().toLocalDate(),
                                input.extraction().estimatedRows(),
                                run.settings().buffering())
                        .sharingAreas(run.id(), load.plan().definition());
                StopSignal.Watch watch = run.signal().watch(reads::cancel)) {
            PackageQueue queue = new PackageQueue(run, input, write);
            AtomicLong errors = new AtomicLong(events.totals(run.id()).rows().errors());
            queue.drain(number -> new Worker(String.valueOf(number), queue, errors, reads, connections, slots, events));
            reads.prepareAreas(run.id());
        }
    }
}
