package dev.loadstone.engine.spark;

import org.apache.spark.SparkEnv;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.broadcast.Broadcast;

/** The function that Spark sends to an executor. */
final class TaskFunction implements Function<byte[], byte[]> {
    private final String entryClass;
    private final long job;
    private final Broadcast<byte[]> shared;

    /** Stands for an exception whose class the driver could not load. */
    static final class Failure extends RuntimeException {
        Failure(RuntimeException original) {
            super(original.getMessage());
            setStackTrace(original.getStackTrace());
        }
    }

    TaskFunction(String entryClass, long job, Broadcast<byte[]> shared) {
        this.entryClass = entryClass;
        this.job = job;
        this.shared = shared;
    }

    @Override
    public byte[] call(byte[] task) throws ReflectiveOperationException, InterruptedException {
        SparkEnv executor = SparkEnv.get();
        int cores = executor.conf()
                .getInt("spark.executor.cores", Runtime.getRuntime().availableProcessors());
        TaskEntry entry = IsolatedEntry.get(entryClass);
        try {
            return entry.run(
                    job,
                    shared.value(),
                    task,
                    executor.executorId(),
                    cores,
                    TaskContext.get().attemptNumber() > 0);
        } catch (RuntimeException failure) {
            throw new Failure(failure);
        }
    }
}
