package dev.loadstone.load.run;

import dev.loadstone.database.LoadConnections;
import dev.loadstone.engine.PackageProcessor;
import dev.loadstone.lookup.LoadReads;
import dev.loadstone.lookup.SharedBuffers;
import dev.loadstone.monitor.RequestEvents;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;

/** Runs a request's packages on the threads of this server. */
@Component
class Workforce {
    private final LoadConnections connections;
    private final WorkerSlots slots;
    private final SharedBuffers buffers;
    private final RequestEvents events;

    Workforce(LoadConnections connections, WorkerSlots slots, SharedBuffers buffers, RequestEvents events) {
        this.connections = connections;
        this.slots = slots;
        this.buffers = buffers;
        this.events = events;
    }

    /** Returns when every package is written; throws once all workers have ended if one was not. */
    void runPackages(Run run, Input input, OpenWrite write) {
        PreparedLoad load = run.load();
        try (LoadReads reads = new LoadReads(
                        buffers,
                        load.model(),
                        load.plan(),
                        run.startedAt().toLocalDate(),
                        input.extraction().estimatedRows(),
                        run.settings().buffering());
                StopSignal.Watch watch = run.signal().watch(reads::cancel)) {
            PackageQueue queue = new PackageQueue(
                    run, input, write, events.totals(run.id()).rows().errors());
            CompletableFuture.allOf(IntStream.rangeClosed(1, run.workers())
                            .mapToObj(number ->
                                    new Worker(String.valueOf(number), queue, reads, connections, slots, events))
                            .map(worker -> CompletableFuture.runAsync(
                                    worker,
                                    task -> PackageProcessor.startWorker(task, "request-" + run.id() + "-worker")))
                            .toArray(CompletableFuture<?>[]::new))
                    .join();
            run.signal().check();
            queue.checkGrouping();
        }
    }
}
