package dev.loadstone.platform.database;

import java.io.IOException;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;

/** Starts the private PostgreSQL again if it dies. By itself it recovers only from the death of a child process. */
public final class PostgresWatch implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(PostgresWatch.class);
    private static final Duration LOOK_EVERY = Duration.ofSeconds(2);

    private final PrivatePostgres postgres;
    private final ThreadPoolTaskScheduler thread = Schedulers.named("postgres-watch");
    private boolean failing;

    public PostgresWatch(PrivatePostgres postgres) {
        this.postgres = postgres;
        Schedulers.repeat(thread, LOOK_EVERY, this::look);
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
        thread.initiateShutdown();
    }
}
