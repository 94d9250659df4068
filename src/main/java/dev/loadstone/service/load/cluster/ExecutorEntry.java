package dev.loadstone.service.load.cluster;

import dev.loadstone.engine.PackageProcessor;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.engine.lookup.SharedBuffers;
import dev.loadstone.engine.spark.TaskEntry;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.service.load.state.StopSignal;
import dev.loadstone.service.request.RequestStatus;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Loadstone on a Spark executor. Its buffers serve all loads that come by. */
public final class ExecutorEntry implements TaskEntry {
    private static final Logger LOG = LoggerFactory.getLogger(ExecutorEntry.class);

    private final SharedBuffers buffers = SharedBuffers.ofHeap();
    private final Map<Long, ExecutorLoad> loads = new ConcurrentHashMap<>();

    @Override
    public byte[] run(long job, byte[] shared, byte[] task, String executor, int cores, boolean isRetry)
            throws InterruptedException {
        StopSignal signal = new StopSignal();
        FutureTask<byte[]> work = new FutureTask<>(() -> {
            Object order = TaskSerialization.unpack(task);
            if (order instanceof DatabaseProbe probe) {
                return probe.run(executor).getBytes(StandardCharsets.UTF_8);
            }
            return loadOf(job, shared, executor, cores)
                    .run((PackageTask) order, isRetry, signal)
                    .pack();
        });
        // Spark's own threads have too small a stack.
        PackageProcessor.startWorker(work, "loadstone-worker");
        try {
            return work.get();
        } catch (InterruptedException cancelled) {
            signal.stop(RequestStatus.CANCELLED, LoadMessage.plain("W", "Spark cancelled the task."));
            throw cancelled;
        } catch (ExecutionException wrapped) {
            Throwable failure = Objects.requireNonNull(wrapped.getCause());
            LOG.debug("A task failed, and is left to Spark to try again", failure);
            throw new Refusal(ExecutorFailures.of(failure, 0, executor).text());
        }
    }

    private ExecutorLoad loadOf(long job, byte[] shared, String executor, int cores) throws SQLException {
        ExecutorLoad load = loads.get(job);
        return load != null ? load : begin(job, (ClusterJob) TaskSerialization.unpack(shared), executor, cores);
    }

    /** Nobody tells an executor that a load has ended, so each new load clears away the ended ones. */
    private synchronized ExecutorLoad begin(long number, ClusterJob job, String executor, int cores)
            throws SQLException {
        ExecutorLoad load = loads.get(number);
        if (load == null) {
            try (Connection connection = job.connect(executor)) {
                List<Long> open = JobTable.all(connection);
                loads.values().removeIf(other -> !open.contains(other.id()) && other.closeIfIdle());
                job.snapshot().adopt(connection);
                load = new ExecutorLoad(job, connection, buffers, executor, cores);
            }
            loads.put(number, load);
        }
        return load;
    }
}
