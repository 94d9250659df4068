package dev.loadstone.platform.database;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicReference;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;

/** Sets Spring's scheduler up for work in the background. A task that fails does not end its schedule. */
public final class Schedulers {
    private static final Logger LOG = LoggerFactory.getLogger(Schedulers.class);

    private Schedulers() {}

    /** One daemon thread. Once it is shut down, it ignores new tasks. */
    public static ThreadPoolTaskScheduler named(String name) {
        ThreadPoolTaskScheduler scheduler = new ThreadPoolTaskScheduler();
        AtomicReference<String> lastLogged = new AtomicReference<>("");
        scheduler.setThreadFactory(Thread.ofPlatform().name(name).daemon().factory());
        scheduler.setRejectedExecutionHandler(new ThreadPoolExecutor.DiscardPolicy());
        scheduler.setErrorHandler(failure -> {
            if (failure instanceof Error && Outage.isOutOfMemory(failure)) {
                // The server's handler stops it.
                Thread thread = Thread.currentThread();
                thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
            } else if (scheduler.getScheduledExecutor().isShutdown() || Retries.canPass(failure)) {
                LOG.debug("A task of {} has failed for now", name, failure);
            } else if (!lastLogged.getAndSet(failure.toString()).equals(failure.toString())) {
                LOG.error("A task of {} has failed. Repeats of this failure are not logged", name, failure);
            }
        });
        scheduler.initialize();
        return scheduler;
    }

    /** Runs the task after each pause, until the scheduler is shut down. */
    public static void repeat(ThreadPoolTaskScheduler scheduler, Duration pause, Runnable task) {
        Future<?> unused = scheduler.scheduleWithFixedDelay(task, Instant.now().plus(pause), pause);
    }
}
