package dev.loadstone.platform.security;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SignInThrottleTest {
    private Instant now = Instant.EPOCH;
    private final SignInThrottle throttle = new SignInThrottle(2, () -> now);

    @Test
    void theWaitDoublesUpToFiveMinutes() {
        List<Long> waits = new ArrayList<>();
        for (int failure = 0; failure < 10; failure++) {
            throttle.admit("key");
            throttle.recordFailure("key");
            waits.add(waitSeconds("key"));
            now = now.plusSeconds(waitSeconds("key"));
        }

        assertThat(waits).containsExactly(0L, 5L, 10L, 20L, 40L, 80L, 160L, 300L, 300L, 300L);
    }

    @Test
    void failuresCountPerKeyAndAreForgottenInTime() {
        throttle.recordFailure("key");
        throttle.recordFailure("other");
        assertThat(waitSeconds("key")).isZero();

        now = now.plus(Duration.ofMinutes(16));
        throttle.recordFailure("key");

        assertThat(waitSeconds("key")).isZero();
    }

    private long waitSeconds(String key) {
        try {
            throttle.admit(key);
            return 0;
        } catch (TooManyAttempts throttled) {
            return throttled.waitSeconds();
        }
    }
}
