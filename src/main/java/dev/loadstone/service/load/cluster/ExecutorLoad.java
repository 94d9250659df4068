package dev.loadstone.service.load.cluster;

import dev.loadstone.abap.runtime.host.Budget;
import dev.loadstone.engine.lookup.LoadReads;
import dev.loadstone.engine.lookup.SharedBuffers;
import dev.loadstone.engine.program.ErrorPolicy;
import dev.loadstone.service.load.run.PackageRecord;
import dev.loadstone.service.load.state.PreparedLoad;
import dev.loadstone.service.load.state.StopSignal;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;

/** One job on one executor: its compiled program, its buffers, and the workers that are between two packages. */
final class ExecutorLoad {
    private final ClusterJob job;
    private final String executor;
    private final Budget budget;
    private final PreparedLoad load;
    private final ErrorPolicy policy;
    private final LoadReads reads;
    private final Deque<ExecutorWorker> idle = new ConcurrentLinkedDeque<>();
    private int running;
    private boolean closed;

    ExecutorLoad(ClusterJob job, Connection inSnapshot, SharedBuffers buffers, String executor, int cores)
            throws SQLException {
        this.job = job;
        this.executor = executor;
        budget = Budget.ofPackage(cores);
        load = job.compile();
        policy = job.policy(load, inSnapshot);
        reads = new LoadReads(
                        buffers,
                        load.model(),
                        load.plan(),
                        job.startedAt().toLocalDate(),
                        job.reading().estimatedRows(),
                        job.buffering())
                .sharingAreas(job.id(), load.plan().definition());
    }

    long id() {
        return job.id();
    }

    /** A task has its connections only while it runs, so a load holds no more of them than it has workers. */
    TaskResult run(PackageTask task, boolean isRetry, StopSignal signal) throws SQLException {
        if (!enter()) {
            return TaskResult.SHUT_OUT;
        }
        int number = task.range().number();
        try (Connection reading = job.connect(executor);
                Connection writing = job.connect(executor)) {
            if (isRetry) {
                JobTable.endEarlierTries(writing, job.id(), number);
            }
            JobTable.nameSession(reading, job.id(), number);
            JobTable.nameSession(writing, job.id(), number);
            job.snapshot().adopt(reading);
            PackageRecord.prepare(writing);
            TaskRun run = new TaskRun(job.id(), job.wanted(load), task, executor, reading, writing, signal);
            ExecutorWorker worker = Objects.requireNonNullElseGet(
                    idle.poll(), () -> new ExecutorWorker(job, load, policy, budget, reads, run));
            TaskResult result = worker.take(run);
            // After a failure, a routine's data may be half made.
            if (result.outcome() == TaskResult.Outcome.GREEN) {
                idle.push(worker);
            }
            return result;
        } finally {
            leave();
        }
    }

    private synchronized boolean enter() {
        running += closed ? 0 : 1;
        return !closed;
    }

    private synchronized void leave() {
        running--;
    }

    /** Frees the load's memory, unless a task is still running. Returns whether it did. */
    synchronized boolean closeIfIdle() {
        if (running == 0) {
            closed = true;
            reads.close();
        }
        return closed;
    }
}
