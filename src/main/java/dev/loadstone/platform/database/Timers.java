package dev.loadstone.platform.database;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import org.jspecify.annotations.Nullable;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;

/** Makes the threads that do something now and then. */
public final class Timers {
    private Timers() {}

    /**
     * One daemon thread. An executor keeps a task's error to itself and never repeats that task; this one passes the
     * error to the thread's handler, so that the server does not go on without the task unnoticed.
     */
    public static ScheduledExecutorService named(String name) {
        CustomizableThreadFactory threads = new CustomizableThreadFactory(name + "-");
        threads.setDaemon(true);
        return new ScheduledThreadPoolExecutor(1, threads) {
            @Override
            protected void afterExecute(Runnable task, @Nullable Throwable thrown) {
                if (task instanceof Future<?> future && future.isDone() && !future.isCancelled()) {
                    passOnError(future);
                }
            }
        };
    }

    private static void passOnError(Future<?> done) {
        try {
            done.get();
        } catch (ExecutionException failed) {
            if (failed.getCause() instanceof Error error) {
                throw error;
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
    }
}
