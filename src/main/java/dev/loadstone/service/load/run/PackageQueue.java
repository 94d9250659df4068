package dev.loadstone.service.load.run;

import dev.loadstone.data.source.SourcePackage;
import dev.loadstone.engine.PackageProcessor;
import dev.loadstone.service.load.history.RequestInput;
import dev.loadstone.service.load.state.RunningRequest;
import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The packages that one attempt of a request still has to do. */
public final class PackageQueue {
    private final RunningRequest run;
    private final RequestInput input;
    private final OpenWrite write;
    private final PackageAttempt attempt;

    public PackageQueue(RunningRequest run, RequestInput input, OpenWrite write) {
        this.run = run;
        this.input = input;
        this.write = write;
        attempt = new PackageAttempt(run.signal());
    }

    public RunningRequest run() {
        return run;
    }

    public RequestInput input() {
        return input;
    }

    public PackageAttempt attempt() {
        return attempt;
    }

    PackageDestination destination() {
        return new PackageDestination(
                run.load(),
                run.id(),
                write.store(),
                run.partition(),
                input.extraction().readAhead(),
                input.terms());
    }

    /** The next package that is not written, or null if the attempt is over. */
    public @Nullable SourcePackage next() throws SQLException {
        while (!attempt.isAbandoned()) {
            SourcePackage range = input.extraction().next();
            if (range == null || !write.written().contains(range.number())) {
                return range;
            }
        }
        return null;
    }

    /** Runs the request's workers, numbered from 1, to their end. Throws if the attempt was abandoned. */
    public void drain(IntFunction<Runnable> workers) {
        CompletableFuture.allOf(IntStream.rangeClosed(1, run.workers())
                        .mapToObj(number -> CompletableFuture.runAsync(
                                workers.apply(number),
                                task -> PackageProcessor.startWorker(task, "request-" + run.id() + "-worker")))
                        .toArray(CompletableFuture<?>[]::new))
                .join();
        attempt.check();
    }
}
