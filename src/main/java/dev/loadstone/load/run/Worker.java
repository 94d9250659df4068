package dev.loadstone.load.run;

import dev.loadstone.database.LoadConnections;
import dev.loadstone.engine.GroupingNeeded;
import dev.loadstone.engine.PackageProcessor;
import dev.loadstone.engine.RunContext;
import dev.loadstone.engine.figures.Figures;
import dev.loadstone.lookup.LoadReads;
import dev.loadstone.monitor.MessageLog;
import dev.loadstone.monitor.PackageLog;
import dev.loadstone.monitor.RequestEvents;
import dev.loadstone.monitor.Status;
import dev.loadstone.source.PackageReader;
import dev.loadstone.source.SourcePackage;
import dev.loadstone.sql.Jdbc;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;

/** Takes packages from the queue until none is left. It reads in the load's snapshot and commits each package it writes. */
record Worker(
        String name,
        PackageQueue queue,
        LoadReads reads,
        LoadConnections connections,
        WorkerSlots slots,
        RequestEvents events)
        implements Runnable {

    @Override
    public void run() {
        try {
            SourcePackage first = queue.next();
            if (first != null) {
                work(first);
            }
        } catch (SQLException | RuntimeException | Error failure) {
            queue.run().signal().fail(failure, 0);
        }
    }

    private void work(SourcePackage first) throws SQLException {
        Run run = queue.run();
        try (Connection reading = connections.open();
                Connection writing = connections.open();
                StopSignal.Watch readingWatch = run.signal().watch(reading)) {
            run.snapshot().adopt(reading);
            // Nothing counts before the request is published, and that commit flushes all earlier ones to disk.
            Jdbc.execute(writing, "SET synchronous_commit = off");
            writing.setAutoCommit(false);
            RunContext context = run.context(queue.input().errors(), queue::isAbandoned);
            PackageReader reader = queue.input().extraction().reader(reading);
            PackageProcessor processor = new PackageProcessor(
                    run.load().program(), context, reader, reads.forWorker(reading), new StoreSink(queue, writing));
            for (SourcePackage range = first; range != null; range = queue.next()) {
                long asked = System.nanoTime();
                slots.take(run.signal());
                try {
                    load(range, processor, reader, writing, Duration.ofNanos(System.nanoTime() - asked));
                } finally {
                    slots.giveBack();
                }
            }
        }
    }

    private void load(
            SourcePackage range, PackageProcessor processor, PackageReader reader, Connection writing, Duration waited)
            throws SQLException {
        long request = queue.run().id();
        PackageLog.begin(writing, request, range.number(), name);
        writing.commit();
        events.announce(request);
        FailedInput input = new FailedInput(queue, reader, range);
        Status outcome = process(range, processor, input, writing);
        if (outcome != Status.GREEN) {
            writing.rollback();
        }
        if (outcome == Status.RED) {
            input.keep(writing);
        }
        Figures figures = processor.takeFigures().afterWaiting(waited);
        PackageLog.end(writing, request, range.number(), outcome, figures);
        MessageLog.add(writing, request, outcome == Status.CANCELLED ? List.of() : processor.messages());
        writing.commit();
        events.endPackage(queue.run().request(), outcome, figures);
    }

    private Status process(SourcePackage range, PackageProcessor processor, FailedInput input, Connection writing) {
        // A stop ends a write that waits for a lock, but not the recording of the package's end.
        try (StopSignal.Watch watch = queue.run().signal().watch(writing)) {
            processor.process(range);
            return Status.GREEN;
        } catch (GroupingNeeded needed) {
            queue.abandonFor(needed);
            return Status.CANCELLED;
        } catch (SQLException | RuntimeException | Error failure) {
            input.readAgain(failure);
            return !queue.isRegrouping() && queue.run().signal().fail(failure, range.number())
                    ? Status.RED
                    : Status.CANCELLED;
        }
    }
}
