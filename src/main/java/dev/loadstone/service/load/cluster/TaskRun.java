package dev.loadstone.service.load.cluster;

import dev.loadstone.data.source.ExtractedRows;
import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.PackageReader;
import dev.loadstone.data.source.RemoteRead;
import dev.loadstone.data.source.SourcePackage;
import dev.loadstone.engine.PackageProcessor;
import dev.loadstone.engine.errors.GroupingNeeded;
import dev.loadstone.engine.figures.Figures;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.service.load.run.PackageRecord;
import dev.loadstone.service.load.state.StopSignal;
import dev.loadstone.service.request.PackageLog;
import dev.loadstone.service.request.RequestStatus;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;

/** One try of a task. Of several tries, the first to commit counts, and the others report its figures. */
record TaskRun(
        long job,
        ExtractionRequest wanted,
        PackageTask task,
        String executor,
        Connection reading,
        Connection writing,
        StopSignal signal)
        implements PackageReader {

    @Override
    public ExtractedRows read(SourcePackage range) throws SQLException {
        RemoteRead remote = task.read();
        return remote == null
                ? new HandedOverRows(job, wanted, range).read(writing)
                : remote.read(reading, wanted, range);
    }

    /** Throws what another try may mend. */
    TaskResult through(PackageProcessor processor) throws SQLException {
        SourcePackage range = task.range();
        // The two machines' clocks may differ.
        Duration waited = Duration.ofMillis(
                Math.max(0, Duration.between(task.submittedAt(), Instant.now()).toMillis()));
        PackageRecord record = new PackageRecord(wanted, range, "executor " + executor, writing);
        if (!JobTable.hold(writing, job)) {
            return TaskResult.SHUT_OUT;
        }
        if (!record.begin()) {
            return ofOtherTry();
        }
        try {
            processor.process(range);
        } catch (GroupingNeeded needed) {
            return TaskResult.REGROUP;
        } catch (SQLException | RuntimeException | Error failure) {
            // This also frees what the package had buffered.
            Figures figures = processor.takeFigures().afterWaiting(waited);
            if (signal.isStopped() || ExecutorFailures.mayPass(failure)) {
                throw failure;
            }
            record.readAgain(this, failure);
            writing.rollback();
            if (!JobTable.holdForFailure(writing, job, range.number())) {
                return TaskResult.SHUT_OUT;
            }
            return record.end(RequestStatus.RED, figures, processor.messages())
                    ? new TaskResult(
                            TaskResult.Outcome.RED, figures, ExecutorFailures.of(failure, range.number(), executor))
                    : ofOtherTry();
        }
        Figures figures = processor.takeFigures().afterWaiting(waited);
        if (!JobTable.hold(writing, job)) {
            return TaskResult.SHUT_OUT;
        }
        return record.end(RequestStatus.GREEN, figures, processor.messages())
                ? TaskResult.green(figures)
                : ofOtherTry();
    }

    private TaskResult ofOtherTry() throws SQLException {
        return PackageLog.find(writing, wanted.requestId(), task.range().number())
                .filter(ended -> ended.status() == RequestStatus.GREEN)
                .map(ended -> TaskResult.green(ended.figures()))
                .orElseThrow(() ->
                        new Conflict("Another try of package " + task.range().number() + " has failed."));
    }
}
