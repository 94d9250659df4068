package dev.loadstone.platform.database;

import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;

/**
 * Repairs, every few seconds, what a lost connection can leave behind. After a failure that can pass, the next round
 * tries again. Any other failure ends that repair until the server restarts.
 */
public final class RepairLoop implements AutoCloseable {
    private static final Duration PAUSE = Duration.ofSeconds(2);

    private final ThreadPoolTaskScheduler scheduler;
    private final String name;
    private final Runnable round;
    private final Set<String> givenUp = ConcurrentHashMap.newKeySet();

    public RepairLoop(String name, Runnable round) {
        scheduler = Schedulers.named(name);
        this.name = name;
        this.round = round;
    }

    public void start() {
        Schedulers.repeat(scheduler, PAUSE, this::makeRound);
    }

    void makeRound() {
        repair(name, round);
    }

    /** One part of a round. If it fails for good, the other parts go on without it. */
    public void repair(String subject, Runnable work) {
        if (givenUp.contains(subject)) {
            return;
        }
        Retries.attempt("repair " + subject, () -> {
            try {
                work.run();
            } catch (RuntimeException | Error failure) {
                // Of threads that fail for good at once, only the first has it logged.
                if (Retries.canPass(failure) || givenUp.add(subject)) {
                    throw failure;
                }
            }
        });
    }

    @Override
    public void close() {
        scheduler.initiateShutdown();
    }
}
