package dev.loadstone.platform.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.loadstone.data.sql.DatabaseFailure;
import dev.loadstone.testing.LoggedErrors;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;

class RetriesTest {
    private static final String CONNECTION_LOST = "08006";
    private static final Duration PAUSE = Duration.ofMillis(1);

    private final AtomicInteger tries = new AtomicInteger();

    private static DatabaseFailure failure(String state) {
        return new DatabaseFailure(new SQLException("Expected by the test", state));
    }

    private int failTwice(String state) {
        if (tries.incrementAndGet() <= 2) {
            throw failure(state);
        }
        return tries.get();
    }

    @ParameterizedTest
    @ValueSource(strings = {CONNECTION_LOST, "57P03", "53100", "55P03", "40P01", "40001", "57014"})
    void anOutageOrTimeoutIsTriedAgain(String state) {
        assertThat(Retries.untilDone("work", PAUSE, () -> failTwice(state))).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"42703", "23514", "22021"})
    void aFaultyStatementIsNot(String state) {
        assertThatThrownBy(() -> Retries.untilDone("work", PAUSE, () -> failTwice(state)))
                .isInstanceOf(DatabaseFailure.class);
        assertThat(tries).hasValue(1);
    }

    @Test
    void anInterruptEndsTheTriesInsteadOfThePauses() {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> Retries.untilDone("work", PAUSE, () -> failTwice(CONNECTION_LOST)))
                    .isInstanceOf(DatabaseFailure.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(tries).hasValue(1);
    }

    @Test
    void aRepairOutlastsAnOutage() {
        try (RepairLoop loop = new RepairLoop("outage", () -> failTwice(CONNECTION_LOST))) {
            assertThatThrownBy(loop::makeRound).isInstanceOf(DatabaseFailure.class);
            assertThatThrownBy(loop::makeRound).isInstanceOf(DatabaseFailure.class);
            loop.makeRound();
        }
        assertThat(tries).hasValue(3);
    }

    @Test
    void aBugEndsOnlyItsOwnRepairAndIsLoggedOnce() {
        AtomicInteger sound = new AtomicInteger();
        try (LoggedErrors errors = new LoggedErrors(Retries.class);
                RepairLoop loop = new RepairLoop("the faulty round", () -> failTwice("42703"))) {
            for (int round = 0; round < 3; round++) {
                loop.makeRound();
                loop.repair("something else", sound::incrementAndGet);
            }
            assertThat(errors.containing("the faulty round")).hasSize(1);
        }
        assertThat(tries).hasValue(1);
        assertThat(sound).hasValue(3);
    }

    @Test
    void aBugIsLoggedOnceEvenIfTwoRepairsOverlap() {
        try (LoggedErrors errors = new LoggedErrors(Retries.class);
                RepairLoop loop = new RepairLoop("unused", () -> {})) {
            loop.repair("the same thing", () -> {
                loop.repair("the same thing", () -> failTwice("42703"));
                failTwice("42703");
            });
            assertThat(errors.containing("the same thing")).hasSize(1);
        }
        assertThat(tries).hasValue(2);
    }

    @Test
    void aScheduleSurvivesFailuresAndLogsEachBugOnce() {
        ThreadPoolTaskScheduler scheduler = Schedulers.named("survivor");
        try (LoggedErrors errors = new LoggedErrors(Schedulers.class)) {
            Schedulers.repeat(scheduler, PAUSE, () -> {
                switch (tries.incrementAndGet()) {
                    case 1 -> throw failure(CONNECTION_LOST);
                    case 2, 3 -> throw new StackOverflowError("Expected by the test");
                    default -> throw new IllegalStateException("Expected by the test");
                }
            });

            await().until(() -> tries.get() > 6);
            assertThat(errors.containing("survivor")).hasSize(2);
        } finally {
            scheduler.shutdown();
        }
    }
}
