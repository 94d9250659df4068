package dev.loadstone.service.load.run;

import dev.loadstone.data.source.PackageReader;
import dev.loadstone.data.source.SourcePackage;
import dev.loadstone.engine.PackageProcessor;
import dev.loadstone.engine.errors.GroupingNeeded;
import dev.loadstone.engine.figures.Figures;
import dev.loadstone.engine.lookup.LoadReads;
import dev.loadstone.engine.program.RunContext;
import dev.loadstone.engine.steps.Sink;
import dev.loadstone.platform.database.LoadConnections;
import dev.loadstone.service.load.state.RunningRequest;
import dev.loadstone.service.load.state.StopSignal;
import dev.loadstone.service.load.state.WorkerSlots;
import dev.loadstone.service.request.RequestEvents;
import dev.loadstone.service.request.RequestStatus;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/** Takes packages from the queue until none is left. It reads in the load's snapshot and commits each package it writes. */
record Worker(
        String name,
        PackageQueue queue,
        AtomicLong errors,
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
        RunningRequest run = queue.run();
        try (Connection reading = connections.open();
                Connection writing = connections.open();
                StopSignal.Watch readingWatch = run.signal().watch(reading)) {
            run.snapshot().adopt(reading);
            PackageRecord.prepare(writing);
            RunContext context = run.context(queue.input().errors(), queue.attempt()::isAbandoned)
                    .with(run.load().facts(queue.input().wanted().filter()));
            PackageReader reader = queue.input().extraction().reader(reading);
            Sink sink = new StoreSink(queue.destination(), () -> writing, errors::addAndGet);
            PackageProcessor processor =
                    new PackageProcessor(run.load().program(), context, reader, reads.forWorker(reading), sink);
            for (SourcePackage range = first; range != null; range = queue.next()) {
                long asked = System.nanoTime();
                int shares = queue.input().extraction().sharesOf(range);
                slots.take(run.signal(), shares);
                try {
                    load(range, processor, reader, writing, Duration.ofNanos(System.nanoTime() - asked));
                } finally {
                    slots.giveBack(shares);
                }
            }
        }
    }

    private void load(
            SourcePackage range, PackageProcessor processor, PackageReader reader, Connection writing, Duration waited)
            throws SQLException {
        PackageRecord record = new PackageRecord(queue.input().wanted(), range, name, writing);
        record.begin();
        events.announce(queue.run().id());
        PackageAttempt attempt = queue.attempt();
        RequestStatus outcome = RequestStatus.CANCELLED;
        // A stop ends a write that waits for a lock, but not the recording of the package's end.
        try (StopSignal.Watch watch = queue.run().signal().watch(writing)) {
            processor.process(range);
            outcome = RequestStatus.GREEN;
        } catch (GroupingNeeded needed) {
            attempt.abandonToRegroup();
        } catch (SQLException | RuntimeException | Error failure) {
            if (!attempt.isAbandoned()) {
                record.readAgain(reader, failure);
            }
            outcome = attempt.fail(failure, range.number()) ? RequestStatus.RED : RequestStatus.CANCELLED;
        }
        if (outcome != RequestStatus.GREEN) {
            writing.rollback();
        }
        Figures figures = processor.takeFigures().afterWaiting(waited);
        record.end(outcome, figures, processor.messages());
        events.endPackage(queue.run().request(), outcome, figures);
    }
}
