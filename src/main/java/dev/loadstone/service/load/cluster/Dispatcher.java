package dev.loadstone.service.load.cluster;

import dev.loadstone.data.source.Extraction;
import dev.loadstone.data.source.RemoteRead;
import dev.loadstone.data.source.SourcePackage;
import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.engine.spark.DriverProcess;
import dev.loadstone.service.load.run.PackageQueue;
import dev.loadstone.service.load.state.RunningRequest;
import dev.loadstone.service.load.state.WorkerSlots;
import dev.loadstone.service.request.RequestEvents;
import dev.loadstone.service.request.RequestStatus;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Objects;
import java.util.Set;

/** Keeps one package of a job at work on the cluster, and then the next. A load has one for each of its workers. */
record Dispatcher(
        long job,
        DriverProcess.Job tasks,
        PackageQueue queue,
        ConnectionSource connections,
        WorkerSlots slots,
        RequestEvents events,
        Set<Integer> unfinished)
        implements Runnable {

    @Override
    public void run() {
        int number = 0;
        try {
            for (SourcePackage range = queue.next(); range != null; range = queue.next()) {
                number = range.number();
                unfinished.add(number);
                if (!conclude(dispatch(range))) {
                    return;
                }
                unfinished.remove(number);
                number = 0;
            }
        } catch (SQLException | RuntimeException | Error failure) {
            queue.attempt().fail(failure, number);
        }
    }

    private TaskResult dispatch(SourcePackage range) throws SQLException {
        Extraction extraction = queue.input().extraction();
        RemoteRead remote = extraction.remoteRead(range).orElse(null);
        if (remote != null) {
            return await(new PackageTask(range, remote, Instant.now()));
        }
        HandedOverRows handedOver = new HandedOverRows(job, queue.input().wanted(), range);
        // The slots bound how many packages are in the server's memory.
        int shares = extraction.sharesOf(range);
        slots.take(queue.run().signal(), shares);
        try (Connection connection = connections.open()) {
            handedOver.write(
                    connection, extraction.reader(queue.run().coordinator()).read(range));
        } finally {
            slots.giveBack(shares);
        }
        TaskResult result = await(new PackageTask(range, null, Instant.now()));
        connections.inTransaction(handedOver::delete);
        return result;
    }

    private TaskResult await(PackageTask task) {
        // The executor notes the package's start in the database, where screens find it when they look again.
        return TaskResult.unpack(TaskWait.await(
                tasks.submit(TaskSerialization.pack(task)),
                queue.attempt()::isAbandoned,
                () -> events.announce(queue.run().id())));
    }

    /** Returns whether the package is written. */
    private boolean conclude(TaskResult result) {
        RunningRequest run = queue.run();
        switch (result.outcome()) {
            case GREEN -> events.endPackage(run.request(), RequestStatus.GREEN, result.figures());
            case RED -> {
                run.signal().stop(RequestStatus.RED, Objects.requireNonNull(result.failure()));
                events.endPackage(run.request(), RequestStatus.RED, result.figures());
            }
            case REGROUP -> queue.attempt().abandonToRegroup();
            case SHUT_OUT -> {}
        }
        return result.outcome() == TaskResult.Outcome.GREEN;
    }
}
