package dev.loadstone.platform.security;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.concurrent.TimeUnit;

/** After some free failures, each further one doubles the wait before the next attempt under the same key. */
final class SignInThrottle {
    private static final long FIRST_WAIT_SECONDS = 5;
    private static final long LONGEST_WAIT_SECONDS = 300;
    private static final Duration MEMORY = Duration.ofMinutes(15);

    private record Failures(int count, Instant last) {}

    private final int freeFailures;
    private final InstantSource clock;
    private final Cache<String, Failures> failures;

    SignInThrottle(int freeFailures, InstantSource clock) {
        this.freeFailures = freeFailures;
        this.clock = clock;
        this.failures = Caffeine.newBuilder()
                .ticker(() -> TimeUnit.MILLISECONDS.toNanos(clock.millis()))
                .expireAfterWrite(MEMORY)
                .maximumSize(100_000)
                .build();
    }

    void admit(String key) {
        Failures earlier = failures.getIfPresent(key);
        if (earlier == null || earlier.count() < freeFailures) {
            return;
        }
        int doublings = Math.min(earlier.count() - freeFailures, Short.SIZE);
        Instant allowed = earlier.last().plusSeconds(Math.min(FIRST_WAIT_SECONDS << doublings, LONGEST_WAIT_SECONDS));
        long waitMillis = Duration.between(clock.instant(), allowed).toMillis();
        if (waitMillis > 0) {
            throw new TooManyAttempts((waitMillis + 999) / 1000);
        }
    }

    void recordFailure(String key) {
        failures.asMap()
                .merge(
                        key,
                        new Failures(1, clock.instant()),
                        (earlier, latest) -> new Failures(earlier.count() + 1, latest.last()));
    }

    void forget(String key) {
        failures.invalidate(key);
    }
}
