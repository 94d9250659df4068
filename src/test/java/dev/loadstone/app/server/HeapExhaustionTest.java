package dev.loadstone.app.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.loadstone.platform.database.Schedulers;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;

class HeapExhaustionTest {
    private final List<String> steps = new CopyOnWriteArrayList<>();
    private final HeapExhaustion handler =
            new HeapExhaustion(reason -> steps.add(reason.getMessage()), Duration.ZERO, () -> steps.add("halt"));

    @Test
    void aTimerThatRunsOutOfMemoryStopsTheServer() {
        ThreadPoolTaskScheduler timer = Schedulers.named("test");
        var unused = timer.scheduleWithFixedDelay(
                () -> {
                    Thread.currentThread().setUncaughtExceptionHandler(handler);
                    steps.add("room for " + new long[Integer.MAX_VALUE].length);
                },
                Duration.ofHours(1));

        await().until(() -> steps.contains("halt"));

        assertThat(steps).hasSize(2).first().asString().contains("ran out of memory", "-Xmx");
        timer.shutdown();
    }

    @Test
    void anotherFailureOfAThreadDoesNot() {
        handler.uncaughtException(Thread.currentThread(), new IllegalStateException("Expected by the test"));

        assertThat(steps).isEmpty();
    }
}
