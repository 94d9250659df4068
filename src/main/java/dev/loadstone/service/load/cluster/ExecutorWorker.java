package dev.loadstone.service.load.cluster;

import dev.loadstone.abap.runtime.host.Budget;
import dev.loadstone.data.store.write.StoreWrite;
import dev.loadstone.engine.PackageProcessor;
import dev.loadstone.engine.lookup.LoadReads;
import dev.loadstone.engine.lookup.WorkerReads;
import dev.loadstone.engine.program.ErrorPolicy;
import dev.loadstone.engine.program.RunContext;
import dev.loadstone.service.load.run.PackageDestination;
import dev.loadstone.service.load.run.StoreSink;
import dev.loadstone.service.load.state.PreparedLoad;
import dev.loadstone.service.load.state.StopSignal;
import java.sql.SQLException;
import java.time.InstantSource;

/** A package processor that goes from task to task, so that its routines can keep their data while the executor lives. */
final class ExecutorWorker {
    private final WorkerReads reads;
    private final PackageProcessor processor;
    private TaskRun current;

    ExecutorWorker(
            ClusterJob job, PreparedLoad load, ErrorPolicy policy, Budget budget, LoadReads shared, TaskRun first) {
        current = first;
        long request = job.reading().request();
        reads = shared.forWorker(first.reading());
        PackageDestination destination = new PackageDestination(
                load,
                request,
                StoreWrite.join(load.target(), request, job.write()),
                job.partition(),
                job.reading().readAhead(),
                job.terms());
        processor = new PackageProcessor(
                load.program(),
                new RunContext(
                        request,
                        job.user(),
                        job.startedAt(),
                        budget,
                        policy,
                        () -> current.signal().isStopped(),
                        load.facts(job.reading().filter()),
                        InstantSource.system()),
                range -> current.read(range),
                reads,
                new StoreSink(
                        destination,
                        () -> current.writing(),
                        more -> JobTable.addErrors(current.writing(), job.id(), more)));
    }

    TaskResult take(TaskRun run) throws SQLException {
        current = run;
        reads.reconnect(run.reading());
        try (StopSignal.Watch watch = run.signal().watch(reads::cancel)) {
            return run.through(processor);
        }
    }
}
