package dev.loadstone.engine.spark;

/**
 * What a task runs on an executor. The class that implements it has a public constructor without parameters, and one
 * instance per executor. It is loaded apart from Spark's classes, so it gets only values of the JDK's types.
 */
public interface TaskEntry {
    /**
     * An exception makes Spark try again, and an interruption cancels the task.
     *
     * @param job differs for each job that the executor sees
     * @param shared the same for all tasks of the job
     * @param cores how many tasks the executor runs at once
     * @param isRetry whether an earlier try has failed, or its executor was lost
     */
    byte[] run(long job, byte[] shared, byte[] task, String executor, int cores, boolean isRetry)
            throws InterruptedException;
}
