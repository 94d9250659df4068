package dev.loadstone.service.load.cluster;

import dev.loadstone.model.problem.Refusal;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;

/** Waiting for a task. */
final class TaskWait {
    private static final int LOOK_EVERY_MILLIS = 200;

    private TaskWait() {}

    /** Throws the task's {@link Refusal}, or a {@link CancellationException} once the result is no longer wanted. */
    static byte[] await(Future<byte[]> result, BooleanSupplier abandoned, Runnable meanwhile) {
        while (!abandoned.getAsBoolean()) {
            try {
                return result.get(LOOK_EVERY_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException notYet) {
                meanwhile.run();
            } catch (ExecutionException failed) {
                throw (Refusal) Objects.requireNonNull(failed.getCause());
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
                break;
            }
        }
        throw new CancellationException();
    }
}
