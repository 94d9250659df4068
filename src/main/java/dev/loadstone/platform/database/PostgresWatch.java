package dev.loadstone.platform.database;

import java.io.IOException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Starts the private PostgreSQL again if it dies. By itself it recovers only from the death of a child process. */
public final class PostgresWatch implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(PostgresWatch.class);
    private static final long LOOK_EVERY_SECONDS = 2;

    private final PrivatePostgres postgres;
    private final ScheduledExecutorService thread = Timers.named("postgres-watch");
    private boolean failing;

    public PostgresWatch(PrivatePostgres postgres) {
        this.postgres = postgres;
        var unused =
                thread.scheduleWithFixedDelay(this::look, LOOK_EVERY_SECONDS, LOOK_EVERY_SECONDS, TimeUnit.SECONDS);
    }

    private void look() {
        try {
            if (postgres.revive()) {
                LOG.warn("The private PostgreSQL had ended, and was started again");
            }
            failing = false;
        } catch (IOException | SetupFailure failure) {
            if (!failing) {
                LOG.error("The private PostgreSQL has ended, and cannot be started yet: {}", failure.getMessage());
            }
            failing = true;
        }
    }

    @Override
    public void close() {
        thread.shutdown();
    }
}
