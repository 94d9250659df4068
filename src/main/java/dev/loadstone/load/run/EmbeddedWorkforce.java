package dev.loadstone.load.run;

import dev.loadstone.database.LoadConnections;
import dev.loadstone.lookup.LoadReads;
import dev.loadstone.lookup.SharedBuffers;
import dev.loadstone.model.DtpDefinition;
import dev.loadstone.monitor.RequestEvents;
import java.util.concurrent.atomic.AtomicLong;
import org.springframework.stereotype.Component;

/** Runs a request's packages on the threads of this server. */
@Component
class EmbeddedWorkforce implements Workforce {
    private final LoadConnections connections;
    private final WorkerSlots slots;
    private final SharedBuffers buffers;
    private final RequestEvents events;

    EmbeddedWorkforce(LoadConnections connections, WorkerSlots slots, SharedBuffers buffers, RequestEvents events) {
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
    public void runPackages(Run run, Input input, OpenWrite write) {
        PreparedLoad load = run.load();
        try (LoadReads reads = new LoadReads(
                        buffers,
                        load.model(),
                        load.plan(),
                        run.startedAt().toLocalDate(),
                        input.extraction().estimatedRows(),
                        run.settings().buffering());
                StopSignal.Watch watch = run.signal().watch(reads::cancel)) {
            PackageQueue queue = new PackageQueue(run, input, write);
            AtomicLong errors = new AtomicLong(events.totals(run.id()).rows().errors());
            queue.drain(number -> new Worker(String.valueOf(number), queue, errors, reads, connections, slots, events));
        }
    }
}
