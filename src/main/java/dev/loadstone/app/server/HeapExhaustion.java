package dev.loadstone.app.server;

import dev.loadstone.platform.database.Outage;
import dev.loadstone.platform.database.SetupFailure;
import java.time.Duration;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Ends the server when a full heap has ended one of its threads. Loads and calls catch the error and fail alone. Any
 * other thread may be the one that accepts connections, and without it the process would live on and answer nothing.
 */
final class HeapExhaustion implements Thread.UncaughtExceptionHandler {
    private static final Logger LOG = LoggerFactory.getLogger(HeapExhaustion.class);

    // Made beforehand, since there may be no room for it then.
    private final SetupFailure reason =
            new SetupFailure("The server ran out of memory and has stopped. Give Java more with -Xmx in JAVA_OPTS");

    private final Consumer<SetupFailure> stop;
    private final Runnable halt;
    private final long patienceMillis;

    /** An orderly stop needs memory too, so it is followed by a halt. */
    HeapExhaustion(Consumer<SetupFailure> stop, Duration patience, Runnable halt) {
        this.stop = stop;
        this.halt = halt;
        patienceMillis = patience.toMillis();
    }

    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
        if (!Outage.isOutOfMemory(failure)) {
            LOG.error("The thread {} has failed", thread.getName(), failure);
            return;
        }
        try {
            stop.accept(reason);
            Thread.sleep(patienceMillis);
        } catch (InterruptedException stopping) {
            // The stop is under way, and has reached this thread's pool.
            Thread.currentThread().interrupt();
            return;
        } catch (OutOfMemoryError again) {
            // Then only the halt is left.
        }
        halt.run();
    }
}
