package dev.loadstone.platform.database;

import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Repairs, every few seconds, what a lost connection can leave behind. A round that fails is made up for by the next. */
public final class RepairLoop implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(RepairLoop.class);
    private static final long EVERY_SECONDS = 2;

    private final ScheduledExecutorService timer;
    private final Runnable round;

    public RepairLoop(String name, Runnable round) {
        timer = Timers.named(name);
        this.round = round;
    }

    public void start() {
        var unused = timer.scheduleWithFixedDelay(this::makeRound, EVERY_SECONDS, EVERY_SECONDS, TimeUnit.SECONDS);
    }

    private void makeRound() {
        try {
            round.run();
        } catch (RuntimeException failure) {
            if (!timer.isShutdown() && Outage.of(failure).isEmpty()) {
                LOG.warn("A repair has failed, and will be tried again", failure);
            }
        }
    }

    @Override
    public void close() {
        timer.shutdown();
    }
}
