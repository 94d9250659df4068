package dev.loadstone.platform.database;

import java.sql.SQLException;
import java.time.Duration;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Tells the failures that can pass from those that would come back at every try, and repeats work only for the former. */
public final class Retries {
    private static final Logger LOG = LoggerFactory.getLogger(Retries.class);

    /** Lock timeout, deadlock, serialization failure, statement timeout, read-only after a failover, lack of memory. */
    private static final Set<String> PASSING_STATES = Set.of("55P03", "40P01", "40001", "57014", "25006", "53200");

    private Retries() {}

    public static boolean canPass(Throwable failure) {
        return Outage.of(failure).isPresent()
                || Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                        .anyMatch(cause -> cause instanceof InterruptedException
                                || (cause instanceof SQLException sql
                                        && PASSING_STATES.contains(String.valueOf(sql.getSQLState()))));
    }

    /**
     * Repeats the work for as long as it fails in a way that can pass. Any other failure is thrown, as is the last one if
     * the thread is interrupted. Spring's RetryTemplate would keep every failure of a long outage in memory.
     *
     * @param purpose completes "Cannot … yet" in the log
     */
    public static <T> T untilDone(String purpose, Duration pause, Supplier<T> work) {
        for (boolean first = true; ; first = false) {
            try {
                return work.get();
            } catch (RuntimeException failure) {
                if (!canPass(failure)) {
                    throw failure;
                }
                if (first) {
                    LOG.warn("Cannot {} yet: {}", purpose, failure.getMessage());
                }
                try {
                    Thread.sleep(pause);
                } catch (InterruptedException stopping) {
                    Thread.currentThread().interrupt();
                    throw failure;
                }
            }
        }
    }

    /**
     * For work that its caller repeats after an exception: only a failure that can pass is thrown, and any other logged.
     *
     * @param purpose completes "Cannot …" in the log
     * @return false if the work has failed for good
     */
    public static boolean attempt(String purpose, Runnable work) {
        try {
            work.run();
            return true;
        } catch (RuntimeException | Error failure) {
            if (canPass(failure)) {
                throw failure;
            }
            LOG.error("Cannot {}. It will not be tried again", purpose, failure);
            return false;
        }
    }
}
