package dev.loadstone.service.advice.trial;

import dev.loadstone.abap.query.ReadFailure;
import dev.loadstone.data.row.Row;
import dev.loadstone.data.source.Extraction;
import dev.loadstone.data.source.SourcePackage;
import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.data.sql.Snapshot;
import dev.loadstone.engine.PackageProcessor;
import dev.loadstone.engine.errors.PackageFailure;
import dev.loadstone.engine.errors.PackageOutput;
import dev.loadstone.engine.lookup.LoadReads;
import dev.loadstone.engine.program.LoadProgram;
import dev.loadstone.engine.program.RunContext;
import dev.loadstone.engine.steps.Sink;
import dev.loadstone.model.problem.Refusal;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The first rows of a full read, through all steps but the write. Every connection is in a read-only transaction. */
final class SampleRun implements Sink {
    /** A slow load is timed on fewer rows. Packages that have begun are finished. */
    private static final Duration LONGEST = Duration.ofSeconds(10);

    private final LoadProgram program;
    private final RunContext context;
    private final Extraction extraction;
    private final long wantedRows;
    private final long began = System.nanoTime();
    private final AtomicLong rows = new AtomicLong();

    SampleRun(LoadProgram program, RunContext context, Extraction extraction, long wantedRows) {
        this.program = program;
        this.context = context;
        this.extraction = extraction;
        this.wantedRows = wantedRows;
    }

    Trial time(TrialSettings settings, ConnectionSource connections, Snapshot snapshot, LoadReads reads) {
        Runnable worker = () -> connections.inTransaction(connection -> work(connection, snapshot, reads));
        try {
            CompletableFuture.allOf(Stream.generate(() -> CompletableFuture.runAsync(
                                    worker, task -> PackageProcessor.startWorker(task, "trial")))
                            .limit(settings.workers())
                            .toArray(CompletableFuture<?>[]::new))
                    .join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof PackageFailure || failure.getCause() instanceof ReadFailure
                    ? new Refusal(
                            "The sample cannot be loaded: " + failure.getCause().getMessage())
                    : failure;
        }
        return new Trial(settings, rows.get(), (System.nanoTime() - began) / 1e6);
    }

    private boolean work(Connection connection, Snapshot snapshot, LoadReads reads) throws SQLException {
        snapshot.adopt(connection);
        PackageProcessor processor = new PackageProcessor(
                program, context, extraction.reader(connection), reads.forWorker(connection), this);
        for (SourcePackage range = extraction.next(); range != null && isWanted(range); range = extraction.next()) {
            processor.process(range);
            rows.addAndGet(processor.takeFigures().rows().read());
        }
        return true;
    }

    private boolean isWanted(SourcePackage range) {
        return range.offset() < wantedRows && System.nanoTime() - began < LONGEST.toNanos();
    }

    @Override
    public @Nullable String fault(Row row) {
        return null;
    }

    @Override
    public boolean wants(Row row) {
        return true;
    }

    @Override
    public void write(PackageOutput output) {
        // The rows are dropped here.
    }
}
